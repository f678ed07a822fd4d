// The full-rank spatial covariance model, and its Wiener filter. Source s is Gaussian, with
// covariance variance(s, bin, frame) * spatial covariance(s, bin).
//
// Duong, Vincent and Gribonval, "Under-determined reverberant audio source separation using a
// full-rank spatial covariance model", IEEE TASLP 18(7), 2010.
#pragma once

#include "core/fields.hpp"

namespace unbraid {

/// In a room, a variance is shared by five bins and three frames.
inline constexpr Blur speech_neighbourhood{1, 1.2f, 0.6f};

/// The variances are never stored. Each tile of them is made when it is needed, from what the
/// last round found in and next to it, which halves the traffic to memory.
class FullRankModel {
 public:
  /// Starts with the mixture's level shared out by `masks`, or equally. A variance is the one
  /// that fits its `neighbourhood` best.
  FullRankModel(const Spectrogram<float>& x, Covariances start, Blur neighbourhood,
                Field masks = {});
  FullRankModel(FullRankModel&&) = default;
  virtual ~FullRankModel() = default;

  /// Improves the variances, and with `learn` the covariances. Any `costs` is given the negative
  /// log likelihood of a point before each round.
  void fit(Index rounds, bool learn, std::vector<double>* costs = nullptr);
  /// Later rounds fit only this share of the bins, those with most `power`. One round must have
  /// been run.
  void narrow(const PerBin<float>& power, double share);

  /// The Wiener estimates of the sources, as heard through a 1 x channels matrix in each bin.
  Spectrogram<float> estimates(const Matrices<float>& reference_row) const {
    return estimates(reference_row, numerators_.sources());
  }

  /// Each source's mean variance in each bin.
  Field mean_variances() const;

  Covariances covariances;

 protected:
  /// The fields get one row for each of the schedule's, which must outlive the model.
  FullRankModel(const Spectrogram<float>& x, Covariances start, Blur neighbourhood, Field masks,
                kernels::SpatialKernels::Schedule schedule, Index rows);
  /// Of the first `outputs` rows.
  Spectrogram<float> estimates(const Matrices<float>& reference_row, Index outputs) const;
  bool is_fitted(Index tile) const {
    return std::binary_search(tiles_.begin(), tiles_.end(), tile);
  }
  virtual kernels::SpatialKernels::Prior prior(Index /*tile*/) const { return {}; }

  /// It may read `numerators_` and `denominators_` in tile i and the two next to it.
  virtual void make_variances(Index i, float* variances) const;
  /// Called on each tile of new powers while it is still in cache.
  virtual void observe(Index) {}

  const Spectrogram<float>& x_;
  Blur neighbourhood_;
  Field numerators_, denominators_;
  /// Whether a round gives each source's expected power, and no denominators.
  bool expects_ = false;

 private:
  kernels::SpatialKernels::Mixture mixture(Index tile) const;
  double examine(bool learn, bool costed);
  template <class Task>
  void for_each_variances(const Task& task) const;

  kernels::SpatialKernels::Schedule schedule_;
  std::vector<Index> tiles_;  // those that a round fits, in order
  PerBin<float> costs_;
  bool examined_ = false;
};

}  // namespace unbraid
