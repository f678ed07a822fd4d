#include "scene/activity.hpp"

#include "core/quantile.hpp"
#include "models/background.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXXf;

constexpr int prior_rounds = 8;
// These were chosen for the least diarization error on simulated and measured meetings.
// The most evidence that steady noise gives.
constexpr float most_chance = 0.012f;
// A lone source with this much evidence has a share of one half.
constexpr float faint_evidence = 0.018f;
// A turn lasts while its source's share is above the first, if it is long enough above the second.
constexpr float lasting_share = 0.06f, sure_share = 0.15f;
constexpr double shortest_seconds = 0.1;

// Weights for telling who is there. Noise seldom reaches them, and echoes count for little.
Field sharpened(const Field& loud, const Field& rising) {
  Field weights(loud.bins(), loud.frames(), 1);
  weights.for_each([&](Index i) {
    values_of(weights, i) =
        values_of(loud, i) * (values_of(loud, i) / 6 + values_of(rising, i) / 2);
  });
  return weights;
}

// Each source's masks under these priors, summed over the bins with their weights.
ArrayXXf mask_sums(const Field& likelihoods, const Field& weights, const ArrayXXf& priors) {
  ArrayXXf sums(priors.rows(), priors.cols());
  runtime::parallel_ranges(priors.cols(), 64, [&](Index start, Index stop) {
    spatial_kernels().mask_sums(likelihoods.tile(0), weights.tile(0), likelihoods.count(),
                                likelihoods.frames(), likelihoods.sources(), start, stop,
                                priors.data(), sums.data());
  });
  return sums / static_cast<float>(likelihoods.bins());
}

}  // namespace

ArrayXXf smoothed(const ArrayXXf& values, Index reach) {
  ArrayXXf sum = values * static_cast<float>(reach + 1);
  for (Index k = 1, rest = values.cols() - 1; k <= reach && rest > 0; ++k, --rest) {
    sum.rightCols(rest) += values.leftCols(rest) * static_cast<float>(reach + 1 - k);
    sum.leftCols(rest) += values.rightCols(rest) * static_cast<float>(reach + 1 - k);
  }
  return sum / static_cast<float>((reach + 1) * (reach + 1));
}

FramePriors::FramePriors(const Onsets& onsets, const std::vector<Covariances>& sources)
    : onsets_(onsets),
      covariances_(onsets.x.bins(), static_cast<Index>(sources.size()) + 1, onsets.x.channels(),
                   0.f),
      masks_(onsets.x.bins(), onsets.frames(), covariances_.sources()) {
  for (Index s = 0; s + 1 < covariances_.sources(); ++s)
    add_covariance(covariances_, s, sources[s]);
  add_covariance(covariances_, covariances_.sources() - 1, onsets.background);
}

Evidence FramePriors::evidence(const ArrayXXf& allowed) {
  const Index classes = covariances_.sources();
  masks_.for_each([&](Index i) {
    const auto mixture = mixture_of(onsets_.x, i, classes);
    spatial_kernels().likelihoods(mixture, covariances_.tile(i), masks_.tile(i),
                                  scratch_for(mixture));
  });
  priors_.setOnes(classes, onsets_.frames());
  ArrayXXf sums;
  const Field weights = sharpened(onsets_.loud, onsets_.rising);
  for (int round = 0; round < prior_rounds; ++round) {
    if (allowed.size() > 0) priors_.topRows(classes - 1) *= allowed;
    sums = mask_sums(masks_, weights, priors_);
    priors_ = smoothed(sums, 2) + 1e-9f;
    priors_ = priors_.rowwise() / priors_.colwise().sum().eval() + 1e-4f;
  }
  return sums.topRows(classes - 1);
}

std::vector<Covariances> FramePriors::refitted() {
  const Index classes = covariances_.sources(), m = covariances_.channels();
  std::vector<Covariances> sources(classes - 1, Covariances(masks_.bins(), 1, m));
  masks_.for_each([&](Index i) {
    const auto mixture = mixture_of(onsets_.x, i, classes);
    spatial_kernels().cacgmm(mixture, priors_.data(), onsets_.loud.tile(i), 1, covariances_.tile(i),
                             masks_.tile(i), scratch_for(mixture));
    for (Index s = 0; s + 1 < classes; ++s)
      std::copy_n(covariances_.matrix(i, s), covariances_.matrix_size(), sources[s].tile(i));
  });
  return sources;
}

std::vector<Turn> turns_of(const Evidence& evidence, double frame_seconds) {
  ArrayXXf near = smoothed(evidence, 3);
  // Even steady noise stands above its own floor now and then.
  const Eigen::ArrayXf total = near.colwise().sum();
  const float chance =
      std::min(most_chance, 2.5f * static_cast<float>(quantile({total.begin(), total.end()}, 0.1)));
  near.rowwise() *= ((total - chance).max(0) / (total + 1e-20f)).transpose();
  const ArrayXXf shares = near.rowwise() / (near.colwise().sum() + faint_evidence).eval();
  std::vector<Turn> turns;
  for (Index s = 0; s < shares.rows(); ++s)
    for (Index start = 0, stop = 0; start < shares.cols(); start = ++stop) {
      double sure = 0;
      for (; stop < shares.cols() && shares(s, stop) > lasting_share; ++stop)
        if (shares(s, stop) > sure_share) sure += frame_seconds;
      if (sure >= shortest_seconds)
        turns.push_back({static_cast<int>(s), static_cast<double>(start) * frame_seconds,
                         static_cast<double>(stop) * frame_seconds});
    }
  join_turns(turns, longest_pause);
  return turns;
}

std::optional<Index> blend_in(const Evidence& evidence, double frame_seconds) {
  ArrayXXf active = ArrayXXf::Zero(evidence.rows(), evidence.cols());
  for (const auto& [source, start, stop] : turns_of(evidence, frame_seconds))
    active.row(source).segment(std::lround(start / frame_seconds),
                               std::lround((stop - start) / frame_seconds)) = 1;
  const Eigen::ArrayXf all = active.colwise().sum(), crowded = (all > 2).cast<float>();
  for (Index s = active.rows(); s-- > 0;) {
    const Eigen::ArrayXf own = active.row(s);
    if ((own * crowded).sum() > 0.75f * own.sum() &&
        3 * own.sum() < static_cast<float>(((all - own) == 1).count()))
      return s;
  }
  return std::nullopt;
}

std::vector<Turn> turns_of_tracks(AudioView tracks, double rate) {
  const Framing framing = Framing::for_measuring(rate);
  const Spectrogram<float> spectra = analyse(tracks, framing, voice_bins(framing, rate));
  const Field level = level_of(spectra);
  // Squared, so that a track which only leaks another holds nothing.
  Field masks = masks_of(spectra, spectra.bins());
  masks.for_each([&](Index i) { values_of(masks, i) = values_of(masks, i).square(); });
  const Field loud = loudness_of(level, NoiseFloor(level, 2).level());
  const Field rising = sharpened(loud, rising_of(level, loud));
  return turns_of(mask_sums(masks, rising, ArrayXXf::Ones(tracks.rows(), spectra.frames())),
                  static_cast<double>(framing.hop) / rate);
}

}  // namespace unbraid
