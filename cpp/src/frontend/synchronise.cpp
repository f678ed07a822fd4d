#include "unbraid/synchronise.hpp"

#include "dsp/mix.hpp"
#include "dsp/resampler.hpp"
#include "frontend/drift.hpp"
#include "frontend/reading.hpp"

namespace unbraid {
namespace {

// The files of one recorder stop up to a buffer apart, and sound takes a while to cross a room.
constexpr double length_tolerance = 0.1, crossing_seconds = 0.02, start_tolerance = 0.003;
// The far end of a call comes back in the near end's file up to this much later.
constexpr double leak_seconds = 0.5;
// Less is too little to compare.
constexpr double shortest_seconds = 1;

std::optional<Clock> clock_of(const Recorder& other, const Recorder& own) {
  const double seconds = seconds_of(own.recording);
  const bool alike = own.recording.rate == other.recording.rate &&
                     std::abs(seconds - seconds_of(other.recording)) <= length_tolerance;
  if (alike && seconds < shortest_seconds) return Clock{};
  std::optional<Clock> clock = fine_clock(other, own, rough_clock(other.envelope, own.envelope));
  // Steady sound has no rises to match.
  if (!clock) clock = fine_clock(other, own, {});
  if (!clock) return alike && own.envelope.is_flat() ? std::optional(Clock{}) : std::nullopt;
  const double tolerance = !alike                                           ? start_tolerance
                           : Deafness(other.envelope, own.envelope).clean() ? leak_seconds
                                                                            : crossing_seconds;
  return clock->drift == 0 && std::abs(clock->offset) <= tolerance ? Clock{} : clock;
}

std::string name_of(const std::vector<Recording>& recordings, std::size_t k) {
  const std::vector<Device>& devices = recordings[k].devices;
  return devices.empty() || devices[0].name.empty() ? text("recording ", k + 1) : devices[0].name;
}

// A recorder that missed the first may still overlap another.
std::vector<Clock> clocks_of(const std::vector<Recording>& recordings) {
  std::vector<Recorder> recorders;
  for (const Recording& recording : recordings)
    recorders.push_back({recording, Envelope(recording)});
  std::vector<std::optional<Clock>> clocks(recorders.size());
  clocks[0] = Clock{};
  std::vector<std::size_t> placed{0};
  for (std::size_t p = 0; p < placed.size(); ++p)
    for (std::size_t k = 1; k < recorders.size(); ++k) {
      if (clocks[k]) continue;
      const Recorder& anchor = recorders[placed[p]];
      std::optional<Clock> own = clock_of(anchor, recorders[k]);
      // A first file with nothing plugged in says nothing, so the next one stands for it.
      if (!own && placed.size() == 1 && anchor.envelope.is_flat())
        own = clock_of(recorders[k], anchor) ? std::optional(Clock{}) : std::nullopt;
      if (!own) continue;
      const Clock via = *clocks[placed[p]];
      clocks[k] = {via.offset + own->offset / (1 + via.drift),
                   via.drift + own->drift + via.drift * own->drift};
      placed.push_back(k);
    }
  std::vector<Clock> result;
  for (std::size_t k = 0; k < clocks.size(); ++k) {
    require(clocks[k].has_value(), name_of(recordings, k), " and ", name_of(recordings, 0),
            " share no sound, so they are not one take: for separate recordings use batch");
    result.push_back(*clocks[k]);
  }
  return result;
}

// One recorder on the common clock.
class Retimed {
 public:
  Retimed(Recording recording, Clock clock, double rate)
      : recording_(std::move(recording)),
        step_(recording_.rate / rate * (1 + clock.drift)),
        first_(std::max<Index>(0, std::llround(clock.offset * rate))),
        skipped_(std::max<Index>(0, std::llround(clock.own_time(0) * recording_.rate))),
        stop_(first_ + std::llround(static_cast<double>(recording_.samples - skipped_) / step_)) {}

  Index stop() const { return stop_; }
  Index channels() const { return recording_.channels; }

  // Fills rows of `audio`, which starts at sample `start`, for the time that the recorder ran.
  void read(Index start, Audio& audio, Index row) {
    const Index from = std::max(start, first_), to = std::min(start + audio.cols(), stop_);
    if (from >= to) return;
    if (step_ == 1) {
      as_matrix(audio).block(row, from - start, channels(), to - from) =
          as_matrix(read_checked(recording_, skipped_ + from - first_, to - from));
      return;
    }
    if (from != written_) restart(from);
    while (written_ < to) {
      if (used_ == pending_.cols()) fetch();
      std::vector<Resampler::Done> done(channels());
      runtime::parallel_for(channels(), [&](Index c) {
        done[c] = resamplers_[c].process(&pending_(c, used_), pending_.cols() - used_,
                                         &audio(row + c, written_ - start), to - written_);
      });
      used_ += done[0].read, written_ += done[0].written;
    }
  }

 private:
  void restart(Index from) {
    resamplers_.clear();
    for (Index c = 0; c < channels(); ++c) resamplers_.emplace_back(step_);
    written_ = from, used_ = pending_.cols();
    next_ = skipped_ + std::llround(static_cast<double>(from - first_) * step_);
  }

  // Zeros after the end flush the filter.
  void fetch() {
    const Index count = std::min<Index>(1 << 16, recording_.samples - next_);
    pending_ = count > 0
                   ? joined({read_checked(recording_, std::exchange(next_, next_ + count), count)})
                   : Audio({channels(), 1024}, 0.f);
    used_ = 0;
  }

  Recording recording_;
  double step_;
  Index first_, skipped_, stop_;
  std::vector<Resampler> resamplers_;
  Audio pending_;
  Index written_ = -1, next_ = 0, used_ = 0;
};

}  // namespace

Recording synchronise(const std::vector<Recording>& recorders, const Execution& execution) {
  require(!recorders.empty(), "there is no recording to synchronise");
  if (recorders.size() == 1) return recorders[0];
  Recording all;
  all.rate = recorders[0].rate;
  for (std::size_t k = 0; k < recorders.size(); ++k) {
    require(recorders[k].samples > 0 && recorders[k].channels > 0, name_of(recorders, k),
            " has no samples");
    require_rate(recorders[k].rate);
    if (recorders[k].channels > 1) require_channels(recorders[k].channels, recorders[k].samples);
    all.channels += recorders[k].channels;
  }
  require_range("the number of channels", all.channels, 1, limits::channels);
  const std::vector<Clock> clocks = runtime::call(execution, [&] { return clocks_of(recorders); });

  const auto parts = std::make_shared<std::vector<Retimed>>();
  for (std::size_t k = 0; k < recorders.size(); ++k) {
    all.samples =
        std::max(all.samples, parts->emplace_back(recorders[k], clocks[k], all.rate).stop());
    all.devices.push_back(
        {name_of(recorders, k), recorders[k].channels, clocks[k].offset, 1e6 * clocks[k].drift});
  }
  all.read = [parts, channels = all.channels, audio = std::make_shared<Audio>()](Index start,
                                                                                 Index count) {
    *audio = Audio({channels, count}, 0.f);
    return runtime::call({}, [&] {
      Index row = 0;
      for (Retimed& part : *parts)
        part.read(start, *audio, std::exchange(row, row + part.channels()));
      return audio->view();
    });
  };
  return all;
}

}  // namespace unbraid
