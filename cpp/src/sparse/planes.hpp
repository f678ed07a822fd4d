// The mixing matrix from single samples, by way of the planes that they lie on.
#pragma once

#include "sparse/clusters.hpp"

namespace unbraid::sparse {

/// The search reads a fixed number of samples, so only the passes over all of them grow.
inline constexpr Index searched_samples = 6000;

struct Subspaces {
  MatrixXd lines, normals;  ///< unit columns, best supported first
  Crowding best{};          ///< of the samples on the best plane
};

Subspaces find_subspaces(View<double> x);

/// The lines, then the columns where planes meet that the lines do not account for.
/// A column may miss a plane by `loosest` radians at most.
MatrixXd columns_from(const Subspaces& subspaces, double loosest = 0.05);

/// The columns that the subspaces suggest, fitted to the samples, less those that no sample needs
/// and with those that the rest call for. It is empty unless they account for every plane.
MatrixXd settle(const Subspaces& subspaces, View<double> x);

/// How the samples crowd on the planes of a mixing matrix.
Crowding crowding_on_planes(const MatrixXd& mixing, View<double> x);

}  // namespace unbraid::sparse
