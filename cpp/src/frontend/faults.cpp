#include "frontend/faults.hpp"

#include "dsp/correlation.hpp"
#include "dsp/mix.hpp"
#include "scene/mixture_kind.hpp"

namespace unbraid {
namespace {

// A shorter fault is patched from another channel, which misplaces too little sound to matter.
constexpr double patch_seconds = 0.25;
constexpr Index history_steps = 6000;

Stretch overlap_of(Stretch a, Stretch b) {
  return {std::max(a.start, b.start), std::min(a.stop, b.stop)};
}

// Several flat tops at the channel's highest level.
bool is_clipped(AudioView audio, Index c, const Eigen::ArrayXf& peaks, Index step) {
  const float top = peaks.maxCoeff();
  Index tops = 0;
  for (Index k = 0; k < peaks.size() && top > 0 && tops < 5; ++k)
    for (Index t = k * step + 2; peaks(k) == top && t < (k + 1) * step; ++t)
      if (std::abs(audio(c, t)) == top && audio(c, t - 1) == audio(c, t) &&
          audio(c, t - 2) == audio(c, t) && audio(c, k * step) != audio(c, t)) {
        ++tops;
        break;
      }
  return tops >= 5;
}

// Whether another channel holds the same sound, however faintly: then it was in the room.
bool is_heard_elsewhere(AudioView part, Index channel, Stretch time, double rate) {
  const Index length = std::min(time.stop - time.start, static_cast<Index>(2 * rate));
  if (length < 64) return false;
  const Index size = quick_size(2 * length),
              bins = static_cast<Index>(std::min(0.5, 6000 / rate) * static_cast<double>(size));
  const Eigen::ArrayXf window = sine_window(length);
  const auto spectrum = [&](Index c) -> Eigen::ArrayXcf {
    const Eigen::ArrayXf x = as_matrix(part).row(c).segment(time.start, length);
    return spectrum_of(window * x / (x.abs().maxCoeff() + 1e-37f), size).head(bins);
  };
  // A gust leaves the room's sound in the treble, so each bin counts by its share of the burst.
  const Eigen::ArrayXcf own = spectrum(channel);
  const float least = std::max(0.25f * own.abs().sum(), 6 * std::sqrt(own.abs2().sum()));
  for (Index c = 0; c < part.rows(); ++c) {
    if (c == channel) continue;
    const Eigen::ArrayXcf other = spectrum(c);
    const Eigen::ArrayXf match = signal_of(own * other.conjugate() / (other.abs() + 1e-12f), size);
    if (match.abs().maxCoeff() * static_cast<float>(size) / 2 > least) return true;
  }
  return false;
}

// Panned sources come and go in each channel as they please.
bool is_panned_between(const std::vector<Fault>& faults, AudioView part, Index start, double rate) {
  std::vector<Index> edges{0, part.cols()};
  for (const Fault& fault : faults)
    for (Index edge : {fault.time.start, fault.time.stop})
      edges.push_back(std::clamp<Index>(edge - start, 0, part.cols()));
  std::sort(edges.begin(), edges.end());
  Stretch best{0, 0};
  for (std::size_t k = 1; k < edges.size(); ++k)
    if (edges[k] - edges[k - 1] > best.stop - best.start &&
        std::none_of(faults.begin(), faults.end(), [&](const Fault& fault) {
          return fault.time.start < start + edges[k] && start + edges[k - 1] < fault.time.stop;
        }))
      best = {edges[k - 1], edges[k]};
  const Index length = std::min(best.stop - best.start, static_cast<Index>(20 * rate));
  if (static_cast<double>(length) < rate) return false;
  const Centred centred(part.middle_cols(best.start, length), all_channels(part));
  return phases_of(centred.scaled((centred.levels().array() + 1e-300).inverse()), rate) ==
         Phases::alike;
}

}  // namespace

std::vector<Spell> spells_of(const std::vector<Outage>& outages, const std::vector<Index>& channels,
                             Index length, double rate) {
  const auto shortest = static_cast<Index>(patch_seconds * rate);
  std::vector<Index> edges{0, length};
  for (const Outage& outage : outages)
    edges.insert(edges.end(), {outage.time.start, outage.time.stop});
  std::sort(edges.begin(), edges.end());
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  std::vector<Spell> spells;
  for (std::size_t k = 1; k < edges.size(); ++k) {
    Spell spell{{edges[k - 1], edges[k]}, {}};
    for (Index c = 0; c < static_cast<Index>(channels.size()); ++c)
      if (std::none_of(outages.begin(), outages.end(), [&](const Outage& outage) {
            return outage.channel == channels[c] && outage.time.start < edges[k] &&
                   edges[k - 1] < outage.time.stop;
          }))
        spell.live.push_back(c);
    if (!spells.empty()) {
      Spell& last = spells.back();
      std::vector<Index> common;
      std::set_intersection(last.live.begin(), last.live.end(), spell.live.begin(),
                            spell.live.end(), std::back_inserter(common));
      // Only a short spell may lose channels.
      const auto yields = [&](const Spell& one) {
        return one.live == common || (!common.empty() && one.time.stop - one.time.start < shortest);
      };
      if (yields(last) && yields(spell)) {
        last = {{last.time.start, spell.time.stop}, common};
        continue;
      }
    }
    spells.push_back(std::move(spell));
  }
  return spells;
}

Faults::Faults(Index channels, double rate)
    : rate_(rate), step_(std::lround(level_seconds * rate)), clipped_(channels) {}

void Faults::inspect(AudioView part, Index start) {
  if (start < inspected_) return;
  inspected_ = start + part.cols();
  // In a panned mixture, hum belongs to a source.
  if (!hum_ && (hum_ = find_hum(part, rate_)) && is_panned_between({}, part, start, rate_))
    hum_.reset();
  Levels levels(part, step_);
  if (levels.peak.rows() == 0) return;
  for (Index c = 0; c < part.rows(); ++c)
    clipped_[c] = clipped_[c] || is_clipped(part, c, levels.peak.col(c), step_);
  const Index before = history_.whole.rows(), origin = start - before * step_;
  for (const auto field : {&Levels::whole, &Levels::treble, &Levels::correlation}) {
    Eigen::ArrayXXf both(before + levels.peak.rows(), part.rows());
    if (before > 0) both.topRows(before) = history_.*field;
    both.bottomRows(levels.peak.rows()) = levels.*field;
    history_.*field = both.bottomRows(std::min(history_steps, both.rows()));
    levels.*field = std::move(both);
  }

  std::vector<Fault> known;
  for (Fault fault : faults_) {
    fault.time = {std::max<Index>(0, (fault.time.start - origin) / step_),
                  (fault.time.stop - origin) / step_};
    if (fault.time.stop > 0) known.push_back(fault);
  }
  const Index steps = levels.whole.rows();
  std::vector<Fault> found = find_faults(std::move(levels), known, before);
  for (Fault& fault : found) {
    // The steps at each end hold some of the fault.
    const Index edge = !fault.is_change();
    fault.time = {
        std::max<Index>(0, origin + (fault.time.start - edge) * step_),
        fault.time.stop + edge >= steps ? inspected_ : origin + (fault.time.stop + edge) * step_};
  }
  found.erase(std::remove_if(found.begin(), found.end(),
                             [&](const Fault& fault) {
                               return fault.kind == Fault::burst &&
                                      is_heard_elsewhere(
                                          part, fault.channel,
                                          {std::max<Index>(0, fault.time.start - start),
                                           fault.time.stop - start},
                                          rate_);
                             }),
              found.end());
  if (found.empty() || (faults_.empty() && is_panned_between(found, part, start, rate_))) return;
  for (const Fault& fault : found) add(fault);
}

void Faults::add(Fault fault) {
  // Steady noise that swells and fades is wind.
  const auto is_noise = [](const Fault& one) {
    return one.kind == Fault::stuck || one.kind == Fault::burst;
  };
  for (auto old = faults_.begin(); old != faults_.end() && !fault.is_change(); ++old)
    if ((old->kind == fault.kind || (is_noise(*old) && is_noise(fault))) &&
        old->channel == fault.channel && old->time.start <= fault.time.stop &&
        fault.time.start <= old->time.stop) {
      fault.kind = std::max(fault.kind, old->kind);
      fault.time = {std::min(old->time.start, fault.time.start),
                    std::max(old->time.stop, fault.time.stop)};
      faults_.erase(old);
      return add(fault);
    }
  faults_.push_back(fault);
}

bool Faults::is_short(const Fault& fault) const {
  return static_cast<double>(fault.time.stop - fault.time.start) < patch_seconds * rate_;
}

std::optional<Audio> Faults::repaired(AudioView audio, Index start) const {
  std::optional<Audio> result;
  const Stretch all{start, start + audio.cols()};
  const auto samples = [&](Index c, Stretch time) {
    if (!result) result = joined({audio});
    return as_matrix(*result).row(c).segment(time.start - start, time.stop - time.start);
  };
  for (const Fault& fault : faults_) {
    const Stretch time =
        overlap_of(all, {fault.time.start, fault.is_change() ? all.stop : fault.time.stop});
    if (time.start < time.stop)
      samples(fault.channel, time) *= fault.is_change() ? static_cast<float>(1 / fault.factor) : 0;
  }
  for (const Fault& fault : faults_) {
    const Stretch time = overlap_of(all, fault.time);
    if (fault.is_change() || !is_short(fault) || time.start >= time.stop) continue;
    // From the channel that was most like it just before and after.
    const Stretch near = overlap_of(all, {time.start - 50 * step_, time.stop + 50 * step_});
    const VectorXd own = samples(fault.channel, near).cast<double>();
    double most = 0;
    for (Index c = 0; c < audio.rows(); ++c) {
      const VectorXd other =
          samples(c, near).cast<double>().transpose().cwiseProduct(own.cwiseSign().cwiseAbs());
      const double product = own.dot(other), gain = product / (other.squaredNorm() + 1e-300);
      if (c != fault.channel && gain * product > most)
        most = gain * product,
        samples(fault.channel, time) = static_cast<float>(gain) * samples(c, time);
    }
  }
  if (hum_) {
    if (!result) result = joined({audio});
    remove_hum(*result, rate_, find_hum(audio, rate_).value_or(*hum_));
  }
  return result;
}

std::vector<Outage> Faults::outages(Stretch stretch) const {
  std::vector<Outage> result;
  for (const Fault& fault : faults_)
    if (const Stretch time = overlap_of(stretch, fault.time);
        !is_short(fault) && time.start < time.stop)
      result.push_back({fault.channel, {time.start - stretch.start, time.stop - stretch.start}});
  return result;
}

}  // namespace unbraid
