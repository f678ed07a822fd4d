#include "engine/survey.hpp"

#include <map>

#include "dsp/mix.hpp"
#include "frontend/envelope.hpp"
#include "scene/mixture_kind.hpp"
#include "scene/players.hpp"

namespace unbraid {
namespace {

// A window this long holds most of the echo of a meeting room.
constexpr double full_seconds = 0.32;
constexpr double start_seconds = 30, start_values = 12e6;
constexpr Index most_examples = 8;
// Fewer seconds with a channel missing would add more false sources than true ones.
constexpr double shortest_partial = 10;
constexpr std::size_t most_partials = 3;

Framing full_framing(const Recording& recording, const Options& options) {
  const double seconds = seconds_of(recording);
  return options.window ? Framing::of(*options.window)
                        : Framing::lasting(std::min(full_seconds, seconds / 14), recording.rate);
}

// The first sample of the loudest stretch of this length, and the sum of its amplitudes.
std::pair<Index, double> loudest_stretch(const Conditioned& take, Index length) {
  constexpr Index steps = 30;
  const Index step = std::max<Index>(1, length / steps);
  Eigen::ArrayXd levels(take.audio.cols() / step);
  for (Index k = 0; k < levels.size(); ++k)
    levels(k) = as_matrix(take.audio).row(0).segment(k * step, step).cwiseAbs().sum();
  const Index count = std::min(steps, levels.size());
  Index best = 0;
  for (Index k = 0; k * step + length <= take.audio.cols() && k + count <= levels.size(); ++k)
    if (levels.segment(k, count).sum() > levels.segment(best, count).sum()) best = k;
  return {best * step, take.scale * levels.segment(best, count).sum()};
}

bool are_spread(const sparse::PatchColumns& found) {
  const MatrixXd clear = found.mixing.leftCols(found.clear);
  return found.clear > 1 && (clear.transpose() * clear).cwiseAbs().minCoeff() < std::cos(0.3);
}

class Surveyor {
 public:
  Surveyor(const Recording& recording, const Options& options)
      : options_(options),
        rate_(recording.rate),
        wanted_(options.sources.value_or(0)),
        start_length_(
            static_cast<Index>(std::clamp(start_values / static_cast<double>(recording.channels),
                                          5 * rate_, start_seconds * rate_))),
        fits_start_(recording.samples <= start_length_),
        statistics_(recording.channels),
        discovery_(rate_, std::min(wanted_, limits::room_sources),
                   full_framing(recording, options)) {}

  // The time in which every channel works is looked at as if it were all of the part.
  void add(AudioView audio, const std::vector<Outage>& outages, const Guide& guide) {
    if (outages.empty()) return add(audio, guide);
    std::map<std::vector<Index>, std::vector<Stretch>> groups;
    for (const auto& [time, live] : spells_of(outages, all_channels(audio), audio.cols(), rate_))
      groups[live].push_back(time);
    for (const auto& [live, times] : groups) {
      std::vector<AudioView> pieces;
      for (const auto& [start, stop] : times)
        pieces.push_back(audio.middle_cols(start, stop - start));
      const Guide own = guide_within(guide, times, rate_);
      outages_ = true, alone_ = alone_ || live.size() == 1;
      Audio group = joined(pieces);
      if (static_cast<Index>(live.size()) == audio.rows())
        add(group, own);
      else if (live.size() > 1 && static_cast<double>(group.cols()) > shortest_partial * rate_)
        partials_.push_back({live, std::move(group), own});
    }
    // They wait for a stretch with every channel. If too many would, the missing ones are given up.
    if (channels_ || partials_.size() > most_partials) add_partials();
  }

  void add(AudioView audio, const Guide& guide) {
    const Centred centred(audio, all_channels(audio), true);
    if (centred.levels().maxCoeff() == 0) return;
    statistics_.add(centred, rate_);
    use(Channels(statistics_));
    Conditioned take = channels_->prepare(centred);
    take.guide = guide;
    if (auto shorter = without_silence(take, rate_)) take = std::move(*shorter);
    if (static_cast<double>(take.audio.cols()) >= limits::shortest_seconds * rate_ &&
        take.audio.rows() > 1)
      look_at(take.audio, take.guide);
    offer_start(std::move(take));
  }

  Survey finish() {
    add_partials();
    require(channels_.has_value(),
            "the audio is silent throughout: check that it is the right recording");
    const bool whole = sound_ == start_.audio.cols();
    if (!whole && !options_.turns) add_examples();
    const bool panned = 2 * panned_ >= looked_at_;
    return {std::move(*channels_),
            panned,
            panning_.columns(),
            std::move(discovery_),
            std::move(start_),
            whole,
            outages_ && (panned || options_.method != Method::automatic || alone_),
            deafness_.clean(),
            steady_ / static_cast<double>(std::max<Index>(1, looked_at_))};
  }

 private:
  // Time in which only some channels work.
  struct Partial {
    std::vector<Index> live;
    Audio audio;
    Guide guide;
  };

  void add_partials() {
    for (const auto& [live, audio, guide] : std::exchange(partials_, {})) {
      if (!channels_) {
        add(audio, guide);
        continue;
      }
      std::vector<Index> rows;
      for (Index row = 0; row < channels_->usable(); ++row)
        if (std::count(live.begin(), live.end(), channels_->kept()[row])) rows.push_back(row);
      if (rows.size() < 2 || options_.method != Method::automatic) continue;
      const MatrixXd selection = selection_of(rows, channels_->usable());
      discovery_.add_subset(mix(selection, channels_->prepare(audio).audio), selection, guide);
    }
  }

  // What is known of the channels grows with each part.
  void use(Channels channels) {
    if (channels_) {
      const MatrixXd change = channels.selection() * channels_->expansion();
      discovery_.change_channels(change);
      panning_.change_channels(change);
      start_ = {mix(change, start_.audio), change * start_.offset, start_.scale, start_.guide};
    }
    channels_ = std::move(channels);
  }

  void look_at(const Audio& audio, const Guide& guide) {
    const Phases phases = phases_of(audio, rate_);
    bool panned = false, pure = false;
    if (phases != Phases::delayed || options_.method == Method::sparse) {
      const sparse::PatchColumns found = find_panning(audio, rate_, wanted_);
      // Talkers straight ahead of two microphones show no delay either, but have one direction.
      panned = phases == Phases::alike || (phases == Phases::scattered && are_spread(found));
      if (panned || options_.method == Method::sparse) panning_.add(found, audio.cols());
      pure = panned && found.impurity <= most_impurity;
    }
    looked_at_ += audio.cols(), panned_ += panned ? audio.cols() : 0;
    if (!panned && options_.method == Method::automatic)
      steady_ += steadiness(audio, rate_) * static_cast<double>(audio.cols());
    if (audio.rows() == 2 && !pure && options_.method == Method::automatic) {
      const auto envelope = [&](Index c) {
        return Envelope(recording_of({&audio(c, 0), 1, audio.cols()}, rate_));
      };
      deafness_.add(envelope(0), envelope(1));
    }
    // IVA needs the sources only if the start cannot hold them all.
    if (options_.method == Method::iva ? !fits_start_
                                       : options_.method == Method::automatic && !pure)
      discovery_.add(audio, guide);
  }

  void offer_start(Conditioned take) {
    sound_ += take.audio.cols();
    const Index length = std::min(take.audio.cols(), start_length_);
    const auto [first, loudness] = loudest_stretch(take, length);
    if (loudness <= loudest_) return;
    loudest_ = loudness;
    if (length < take.audio.cols())
      take.audio = joined({take.audio.view().middle_cols(first, length)});
    take.guide = guide_within(take.guide, {{first, first + length}}, rate_);
    start_ = std::move(take);
  }

  void add_examples() {
    std::vector<AudioView> pieces{start_.audio};
    for (Index s = 0; s < std::min(most_examples, discovery_.places()); ++s)
      pieces.push_back(discovery_.example(s));
    start_.audio = joined(pieces);
  }

  const Options& options_;
  double rate_;
  Index wanted_, start_length_;
  bool fits_start_;
  ChannelStatistics statistics_;
  std::optional<Channels> channels_;
  Discovery discovery_;
  PanningTally panning_;
  Deafness deafness_;
  std::vector<Partial> partials_;
  bool outages_ = false, alone_ = false;
  Conditioned start_;
  double loudest_ = -1, steady_ = 0;
  Index sound_ = 0, looked_at_ = 0, panned_ = 0;  // in samples
};

}  // namespace

Survey survey(Input& input, const Options& options) {
  const Recording& recording = input.recording();
  Surveyor surveyor(recording, options);
  const Parts parts = input.parts();
  for (Index part = 0; part < parts.count; ++part) {
    const auto stage = runtime::Stage::step(part, parts.count);
    const AudioView audio = input.read(parts.start(part), parts.length(part)).prepared;
    const Stretch time{parts.start(part), parts.start(part + 1)};
    surveyor.add(audio, input.faults().outages(time),
                 guide_within(options.turns, {time}, recording.rate));
  }
  return surveyor.finish();
}

}  // namespace unbraid
