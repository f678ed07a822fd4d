// Sparse component analysis by hyperplane normals (Xiao, Xie and Fu, 2008).
// Data x is (m, samples) and a mixing matrix is (m, n).
#pragma once

#include <complex>
#include <optional>
#include <vector>

#include "unbraid/array.hpp"
#include "unbraid/execution.hpp"

namespace unbraid::sparse {

/// Unit vectors whose sign means nothing, best supported first.
struct Directions {
  Array<double> vectors;       ///< (count, m)
  std::vector<Index> support;  ///< the samples behind each
};

struct Hyperplanes {
  Array<double> normals;       ///< (count, m), best supported first
  std::vector<Index> support;  ///< the samples on each
  double noise = 0;            ///< the standard deviation of those samples across their planes
};

struct Interval {
  Index start, stop;
};

/// A rectangle of a spectrogram.
struct Patch {
  Interval bins, frames;
};

/// The unit normal of the m - 1 columns of `vectors`, from their signed minors.
/// It is zero where they are dependent.
UNBRAID_API std::vector<double> hyperplane_normal(View<double> vectors);

/// The same for a stack of (count, m, m - 1), as (count, m).
UNBRAID_API Array<double> hyperplane_normals(View<double, 3> stack, const Execution& = {});

/// Drops zero samples and merges those that point the same way up to sign, to within
/// `tolerance` radians.
UNBRAID_API Directions merge_directions(View<double> x, double tolerance = 1e-9,
                                        const Execution& = {});

/// For each row of `normals`, the non-zero samples within `tolerance` radians of its plane.
UNBRAID_API std::vector<Index> count_support(View<double> normals, View<double> x,
                                             double tolerance = 1e-9, const Execution& = {});

/// The clusters, up to sign, among the rows of `normals`. Their width follows the data.
UNBRAID_API Directions cluster_normals(View<double> normals, const Execution& = {});

/// The planes through the origin that the samples gather on. Throws if there are none, or
/// fewer than `count`.
UNBRAID_API Hyperplanes find_hyperplanes(View<double> x, std::optional<int> count = std::nullopt,
                                         const Execution& = {});

/// The unit columns where the planes meet.
UNBRAID_API Array<double> intersect_planes(View<double> normals,
                                           std::optional<int> sources = std::nullopt);

/// The stretches of at least `min_length` samples in which just `active` sources sound.
UNBRAID_API std::vector<Interval> find_intervals(View<double> x, int active, Index min_length = 64,
                                                 const Execution& = {});

/// The same test on the patches of a (channels, bins, frames) spectrogram.
UNBRAID_API std::vector<Patch> find_patches(View<std::complex<double>, 3> spectra, int active,
                                            const Execution& = {});

/// The mixing matrix, with unit columns. Throws if the data do not determine it, or do not hold
/// `sources` sources.
UNBRAID_API Array<double> estimate_mixing(View<double> x, std::optional<int> sources = std::nullopt,
                                          const Execution& = {});

/// The sources of least l1 norm with mixing * s = x. S is float, double or their complex types.
/// For complex data it is the best solution with m non-zeros, which only approximates the optimum.
template <class S>
UNBRAID_API Array<S> solve_l1(View<double> mixing, View<S> x, const Execution& = {});

/// Solves each sample on the plane that it lies on, and by l1 where it lies on none.
template <class S>
UNBRAID_API Array<S> recover(View<double> mixing, View<S> x, const Execution& = {});

}  // namespace unbraid::sparse
