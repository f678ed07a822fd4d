#include "engine/separator.hpp"

#include <limits>
#include <map>
#include <numeric>

#include "dsp/mix.hpp"
#include "engine/saved.hpp"
#include "render/close_microphones.hpp"
#include "render/gate.hpp"
#include "render/track_order.hpp"
#include "runtime/require.hpp"
#include "scene/activity.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;

// A source this much weaker in the reference channel than in its strongest is given there instead.
constexpr double faint_reference = 0.01;
constexpr float highest = std::numeric_limits<float>::max();

// All the sources as one recorded channel hears them, at the recording's own level.
class Projection {
 public:
  // `row` makes that channel from the take's, and `heard` is for that row at unit length.
  Projection(const Conditioned& take, const Unmixer& unmixer, const VectorXd& row, Audio heard)
      : audio_(take.audio),
        gain_(static_cast<float>(row.norm() * take.scale)),
        heard_(std::move(heard)),
        offsets_(unmixer.offsets(take.offset, row.normalized(), heard_).cast<float>()) {}

  void write(Index source, Index start, Eigen::Ref<ArrayXf> samples) const {
    samples = ArrayXf::Map(&heard_(source, start), samples.size());
    // An offset that goes back to its source must not fill the digital silences.
    if (offsets_(source) != 0)
      samples +=
          offsets_(source) * (ArrayXf::Map(&audio_(0, start), samples.size()) != 0).cast<float>();
    samples = (samples * gain_).min(highest).max(-highest);
  }

 private:
  const Audio& audio_;
  float gain_;
  Audio heard_;
  Eigen::VectorXf offsets_;
};

}  // namespace

Separator::Separator(Channels channels, Unmixer::Pointer unmixer, std::vector<Voices> voices,
                     double rate, const Options& options, Summary& summary)
    : rate_(rate),
      dereverb_(options.dereverb),
      channels_(std::move(channels)),
      unmixer_(std::move(unmixer)),
      voices_(std::move(voices)),
      tracks_(summary.sources) {
  while (channels_.is_dead(reference_)) ++reference_;
  if (reference_ != 0 && !options.reference)
    summary.reasons.push_back(
        text("The tracks are scaled to channel ", reference_, ", the first with sound."));
  reference_ = options.reference.value_or(reference_);
  if (unmixer_) arrange(options, summary);
  mixture_ = summary.mixture, method_ = summary.method;
  window_ = summary.window, directions_ = summary.directions;
}

Separator::Separator(ArchiveReader& in)
    : rate_(in.real(limits::lowest_rate, limits::highest_rate)),
      dereverb_(in.flag()),
      channels_(in),
      tracks_(in.whole(0, limits::sources)),
      reference_(in.whole(0, channels_.recorded() - 1)),
      order_(in.wholes(0, tracks_ - 1)),
      references_(in.wholes(0, channels_.recorded() - 1)),
      clearest_(in.wholes(0, channels_.recorded() - 1)),
      mixture_(in.text()),
      method_(in.text()),
      window_(in.whole(0, limits::window)) {
  for (Index track = 0; track < tracks_; ++track) directions_.push_back({in.real(), in.real()});
  if (tracks_ > 0) unmixer_ = Saved{in, channels_.usable(), rate_}.unmixer();
  const Index sources = unmixer_ ? unmixer_->mixing().inputs() : 0;
  for (Index c = in.flag() ? channels_.usable() : 0; c > 0; --c)
    voices_.emplace_back(in, sources, rate_);
  std::vector<Index> all(sources);
  std::iota(all.begin(), all.end(), 0);
  in.expect(in.at_end() && sources <= tracks_ && clearest_.size() == all.size() &&
            static_cast<Index>(references_.size()) == tracks_ &&
            std::is_permutation(order_.begin(), order_.end(), all.begin(), all.end()));
}

void Separator::save(ArchiveWriter& out) const {
  out(rate_, dereverb_);
  channels_.save(out);
  out(tracks_, reference_, order_, references_, clearest_, mixture_, method_, window_);
  for (const Direction& direction : directions_) out(direction.delay_ms, direction.level_db);
  if (unmixer_) unmixer_->save(out);
  out(!voices_.empty());
  for (const Voices& voices : voices_) voices.save(out);
}

void Separator::describe(Summary& summary) const {
  summary.mixture = mixture_, summary.method = method_;
  summary.sources = static_cast<int>(tracks_), summary.window = static_cast<int>(window_);
  summary.references.assign(references_.begin(), references_.end());
  summary.directions = directions_;
}

void Separator::arrange(const Options& options, Summary& summary) {
  std::vector<Index> live;
  for (Index c = 0; c < channels_.recorded(); ++c)
    if (!channels_.is_dead(c)) live.push_back(c);
  const MatrixXd to_live = channels_.expansion()(live, Eigen::placeholders::all);
  const Matrices<float> mixing = multiply(to_live, unmixer_->mixing());
  const MatrixXd powers = channel_powers(mixing);
  const std::vector<Direction> directions = directions_of(mixing, powers, rate_);
  order_ = order_of(directions);
  // Panned sources lie between the channels, and plain methods keep a common reference.
  std::vector<Index> microphones;
  if (summary.mixture == "room" && options.method == Method::automatic)
    microphones = own_microphones(
        options.turns ? multiply(to_live, unmixer_->mixing_of_all()) : mixing, rate_);
  if (options.turns) {
    std::iota(order_.begin(), order_.end(), 0);
  } else if (!microphones.empty()) {
    std::stable_sort(order_.begin(), order_.end(),
                     [&](Index a, Index b) { return microphones[a] < microphones[b]; });
    summary.reasons.push_back(
        text("The sources have microphones of their own, so the tracks follow their order",
             options.reference ? "." : ", and each is as its own microphone hears it."));
  }

  references_.assign(tracks_, reference_);
  clearest_.assign(order_.size(), reference_);
  summary.directions.resize(tracks_);
  for (std::size_t track = 0; track < order_.size(); ++track) {
    const Index s = order_[track];
    summary.directions[track] = directions[s];
    if (!microphones.empty()) {
      clearest_[s] = live[microphones[s]];
      if (!options.reference) references_[track] = clearest_[s];
      continue;
    }
    Index strongest = 0;
    const Index own = std::find(live.begin(), live.end(), reference_) - live.begin();
    if (powers(own, s) >= faint_reference * powers.col(s).maxCoeff(&strongest)) continue;
    clearest_[s] = live[strongest];
    if (options.reference) continue;
    references_[track] = live[strongest];
    summary.reasons.push_back(text("Source ", track + 1, " is over 20 dB weaker in channel ",
                                   reference_, ", so it is given as channel ", live[strongest],
                                   " hears it."));
  }
  summary.references.assign(references_.begin(), references_.end());
}

// A source that the reference channel hardly hears is judged at the channel that hears it best.
std::vector<Turn> Separator::find_turns(const Audio& usual,
                                        const std::function<Audio(Index)>& heard_at) const {
  std::optional<Audio> best;
  for (Index channel = 0; channel < channels_.recorded(); ++channel) {
    if (channel == reference_ || std::count(clearest_.begin(), clearest_.end(), channel) == 0)
      continue;
    if (!best) best = usual;
    const Audio heard = heard_at(channel);
    for (Index s = 0; s < heard.rows(); ++s)
      if (clearest_[s] == channel) as_matrix(*best).row(s) = as_matrix(heard).row(s);
  }
  return turns_of_tracks(best ? *best : usual, rate_);
}

Rendered Separator::render(AudioView audio, const Conditioned& take,
                           const std::vector<Outage>& outages, Unmixer::Pointer& unmixer,
                           bool images, std::vector<double>* cost) const {
  const Index length = audio.cols(), width = images ? channels_.recorded() : 1;
  const Index sources = take.scale > 0 ? static_cast<Index>(order_.size()) : 0;
  Rendered result{Array<float, 3>({tracks_, width, length}), {}, {}};
  std::fill(result.tracks.data() + sources * width * length,
            result.tracks.data() + result.tracks.size(), 0.f);
  const AudioView kept{&audio(images ? 0 : reference_, 0), {width, length}, audio.strides};
  result.background = joined({kept}).reshaped<3>({1, width, length});
  if (sources == 0) return result;

  const std::vector<Spell> spells = spells_of(outages, channels_.kept(), length, rate_);
  const bool intact = spells.size() == 1 && spells[0].live.size() == channels_.kept().size();
  const Unmixer::Unmixed unmixed =
      intact ? unmixer->unmix(take, cost)
             : unmix_spells(*unmixer, take, spells, voices_, sources, rate_);
  const auto heard_at = [&](Index channel) {
    return unmixed.images_at(channels_.expansion().row(channel).normalized());
  };
  Audio usual = heard_at(reference_);
  result.turns = unmixed.turns ? *unmixed.turns : find_turns(usual, heard_at);
  for (Index channel = 0; channel < channels_.recorded(); ++channel) {
    const bool whole = images || channel == reference_;
    if (!whole && std::count(references_.begin(), references_.end(), channel) == 0) continue;
    Audio heard = channel == reference_ ? std::move(usual) : heard_at(channel);
    if (!unmixed.turns && unmixer->gates()) gate(heard, result.turns, rate_);
    const Projection projection(take, *unmixer, channels_.expansion().row(channel),
                                std::move(heard));
    runtime::parallel_ranges(length, 4096, [&](Index start, Index stop) {
      const Index place = images ? channel : 0;
      auto rest = ArrayXf::Map(&result.background(0, place, start), stop - start);
      for (Index track = 0; track < sources; ++track) {
        const bool own = images || references_[track] == channel;
        auto samples = ArrayXf::Map(
            own ? &result.tracks(track, place, start) : runtime::scratch<float>(rest.size()),
            rest.size());
        projection.write(order_[track], start, samples);
        if (whole) rest = (rest - samples).min(highest).max(-highest);
      }
    });
  }
  // While a channel is out, its background is that of one that works.
  std::map<Index, Eigen::RowVectorXf> rests;
  for (const auto& [channel, time] : outages) {
    if (channels_.is_dead(channel) || (!images && channel != reference_)) continue;
    for (const Spell& spell : spells) {
      const Index start = std::max(time.start, spell.time.start),
                  count = std::min(time.stop, spell.time.stop) - start;
      if (count <= 0 || spell.live.empty()) continue;
      Eigen::RowVectorXf& rest = rests[spell.live[0]];
      if (rest.size() == 0) {
        const Audio heard = unmixed.images_at(VectorXd::Unit(channels_.usable(), spell.live[0]));
        rest = as_matrix(take.audio).row(spell.live[0]) - as_matrix(heard).colwise().sum();
      }
      Eigen::RowVectorXf::Map(&result.background(0, images ? channel : 0, start), count) =
          rest.segment(start, count) *
          static_cast<float>(channels_.expansion().row(channel).norm() * take.scale);
    }
  }
  for (Turn& turn : result.turns)
    turn.source =
        static_cast<int>(std::find(order_.begin(), order_.end(), turn.source) - order_.begin());
  if (unmixed.next) unmixer = unmixed.next;
  return result;
}

Array<std::complex<float>, 3> Separator::mixing() const {
  if (!unmixer_) return Array<std::complex<float>, 3>({1, channels_.recorded(), 0});
  const Matrices<float> mixing = recorded_mixing();
  Array<std::complex<float>, 3> result({mixing.bins(), mixing.outputs(), tracks_}, 0.f);
  for (Index bin = 0; bin < mixing.bins(); ++bin)
    for (Index track = 0; track < mixing.inputs(); ++track) {
      const std::complex<double> reference = mixing.entry(bin, references_[track], order_[track]);
      for (Index c = 0; c < mixing.outputs() && std::abs(reference) > 1e-25; ++c)
        result(bin, c, track) =
            std::complex<double>(mixing.entry(bin, c, order_[track])) / reference;
    }
  return result;
}

Array<std::complex<float>, 3> Separator::demixing() const {
  if (!unmixer_) return Array<std::complex<float>, 3>({1, channels_.recorded(), 0});
  const Matrices<float> own = unmixer_->demixing();
  if (own.bins() == 0) return {};
  const Matrices<float> mixing = recorded_mixing();
  const Matrices<float> demixing = multiply(own, in_every_bin(channels_.selection(), own.bins()));
  Array<std::complex<float>, 3> result({own.bins(), tracks_, demixing.inputs()}, 0.f);
  for (Index bin = 0; bin < own.bins(); ++bin)
    for (Index track = 0; track < own.outputs(); ++track)
      for (Index c = 0; c < demixing.inputs(); ++c)
        result(bin, track, c) = mixing.entry(bin, references_[track], order_[track]) *
                                demixing.entry(bin, order_[track], c);
  return result;
}

}  // namespace unbraid
