// The Gaussian model of a mixture: source s has covariance variance(s, bin, frame) * shape(s, bin).
#pragma once

#include "spatial/observation.hpp"

namespace unbraid {

class GaussianMixture {
 public:
  /// Starts with the mixture's level shared out by `masks`, or equally.
  GaussianMixture(const Tiles<float>& x, Tiles<float> start_shapes, const Field* masks = nullptr);

  /// Fills `powers` and `claims` for the present variances, and with `learn` improves the shapes.
  /// Returns the negative log likelihood of a point.
  double examine(bool learn);

  /// Rounds of examine, each followed by the variances that fit a neighbourhood best.
  /// Returns the cost before each.
  std::vector<double> fit(Index rounds, bool learn, Blur neighbourhood);

  /// The Wiener estimates of the sources, as heard through a 1 x channels matrix in each bin.
  Tiles<float> estimates(const Tiles<float>& ear) const;

  Tiles<float> shapes;
  Field variances, powers, claims;

 private:
  const Tiles<float>& x_;
};

/// The 1 x n matrices weights^T * matrices.
Tiles<float> combine_rows(const VectorXd& weights, const Tiles<float>& matrices);

/// The same real matrix in every bin.
Tiles<float> in_every_bin(const MatrixXd& matrix, Index bins);

}  // namespace unbraid
