// solve_l1 and recover on plain arrays.
#include <atomic>
#include <cstring>

#include "runtime/require.hpp"
#include "runtime/scratch.hpp"
#include "sparse/planes.hpp"
#include "sparse/simplex.hpp"
#include "sparse/subsets.hpp"
#include "unbraid/sparse.hpp"

namespace unbraid::sparse {
namespace {

// Past this many subsets, walking them is quicker than trying them all in vector lanes.
constexpr double most_listed = 250;

template <class S>
using Real = decltype(std::abs(S{}));
template <class S>
constexpr Index parts = std::is_same_v<S, Real<S>> ? 1 : 2;

// Copies one channel between an array, where a sample is `step` numbers on from the last, and
// lanes.
template <bool ToLanes, Index Parts, class T, class Plain>
void copy_lanes(Plain* plain, Index step, Index count, T* lane, Index lanes, Index frame_size) {
  const auto copy = [](Plain* value, T* in_lane, auto bytes) {
    if constexpr (ToLanes)
      std::memcpy(in_lane, value, bytes);
    else
      std::memcpy(value, in_lane, bytes);
  };
  for (; count > 0; count -= lanes, plain += lanes * step, lane += frame_size) {
    if (Parts == 1 && step == 1 && count >= lanes) {
      for (Index i = 0; i < lanes; i += 16 / sizeof(T)) copy(plain + i, lane + i, 16);
      continue;
    }
    for (Index i = 0; i < std::min(lanes, count); ++i)
      for (Index part = 0; part < Parts; ++part)
        copy(plain + i * step + part, lane + part * lanes + i, sizeof(T));
  }
}

// Runs the solver over all samples. `costs` may be null.
template <class S>
Array<S> solve_all(const SubsetSolver<Real<S>>& solver, Index n, View<S> x, Real<S>* costs) {
  using T = Real<S>;
  constexpr Index batch = 256, p = parts<S>;
  const Index m = x.rows(), lanes = kernels_for<T>().lanes;
  Array<S> s({n, x.cols()});
  std::atomic<bool> finite{true};
  // Long ranges, so that two threads seldom fault in the same huge page.
  runtime::parallel_ranges(
      x.cols(), std::max<Index>(batch, x.cols() / 16), [&](Index first, Index last) {
        T* in = runtime::scratch<T>((p * (m + n) + 1) * batch);
        T *out = in + p * m * batch, *cost = out + p * n * batch;
        for (Index start = first; start < last; start += batch) {
          const Index count = std::min(batch, last - start),
                      frames = runtime::ceil_div(count, lanes);
          if (count < batch) std::fill_n(in, p * m * batch, T(0));
          for (Index c = 0; c < m; ++c)
            copy_lanes<true, p>(reinterpret_cast<const T*>(&x(c, start)), p * x.strides[1], count,
                                in + c * p * lanes, lanes, p * m * lanes);
          if (!all_finite(in, p * m * batch)) finite = false;
          solver.solve(in, p, frames, out, costs ? cost : nullptr);
          for (Index j = 0; j < n; ++j)
            copy_lanes<false, p>(reinterpret_cast<T*>(&s(j, start)), p, count, out + j * p * lanes,
                                 lanes, p * n * lanes);
          if (costs) std::copy_n(cost, count, costs + start);
        }
      });
  if (!finite) require_finite(x, "the data");
  return s;
}

template <class T>
Array<T> walk_all(const MatrixXd& mixing, View<T> x) {
  require_finite(x, "the data");
  const SubsetWalk start(mixing);
  Array<T> s({mixing.cols(), x.cols()});
  runtime::parallel_ranges(x.cols(), 512, [&](Index first, Index last) {
    SubsetWalk walk = start;
    VectorXd sample, solution;
    for (Index t = first; t < last; ++t) {
      sample = as_matrix(x).col(t).template cast<double>();
      walk.solve(sample, solution);
      as_matrix(s).col(t) = solution.cast<T>();
    }
  });
  return s;
}

template <class S>
MatrixXd checked_mixing(View<double> mixing, View<S> x) {
  require(mixing.rows() == x.rows(), "the mixing matrix has ", mixing.rows(), " rows and the data ",
          x.rows(), ": pass (m, n) and (m, samples)");
  require_range("the number of channels", mixing.rows(), 1, limits::channels);
  require_range("the number of sources", mixing.cols(), 1, 16 * limits::sources);
  require_finite(mixing, "the mixing matrix");
  const MatrixXd matrix = as_matrix(mixing);
  require(!matrix.isZero(0), "the mixing matrix is all zeros");
  return matrix;
}

}  // namespace

template <class S>
Array<S> solve_l1(View<double> mixing_view, View<S> x, const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<S> {
    const MatrixXd mixing = checked_mixing(mixing_view, x);
    if constexpr (parts<S> == 1)
      if (choose(mixing.cols(), rank(mixing, dependence)) > most_listed) return walk_all(mixing, x);
    return solve_all(SubsetSolver<Real<S>>::l1(mixing), mixing.cols(), x, nullptr);
  });
}

template <class S>
Array<S> recover(View<double> mixing_view, View<S> x, const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<S> {
    const MatrixXd mixing = checked_mixing(mixing_view, x);
    const Index m = mixing.rows(), n = mixing.cols();
    if (n <= m || m < 2 || rank(mixing, dependence) < m || x.cols() == 0)
      return solve_l1(mixing_view, x);

    std::vector<Real<S>> distances(x.cols());
    const Array<S> on_planes =
        solve_all(SubsetSolver<Real<S>>::planes(mixing), n, x, distances.data());
    Array<S> s = solve_l1(mixing_view, x);

    // How near counts as on a plane follows from how the samples crowd there.
    const MatrixXd real = as_matrix(x).real().template cast<double>();
    const MatrixXd normals = planes_of(mixing).normals;
    const Cloud cloud = cloud_of(as_view(real), 200 + 100'000 / normals.cols());
    Crowding crowd = crowding_on(normals, cloud);
    if (crowd.evidence < least_evidence || crowd.contrast < 0.45) crowd = {};
    const double noise = crowd.noise * cloud.scale * std::sqrt(parts<S>);
    const double angle = std::max(
        crowd.radius > 0 && crowd.widest_angle() < 1e-3 ? std::max(1e-9, crowd.widest_angle()) : 0,
        100.0 * std::numeric_limits<Real<S>>::epsilon());
    runtime::parallel_ranges(x.cols(), 4096, [&](Index first, Index last) {
      for (Index t = first; t < last; ++t) {
        double size = 0;
        for (Index c = 0; c < m; ++c)
          size += std::abs(std::real(x(c, t))) + std::abs(std::imag(x(c, t)));
        if (distances[t] > std::max(3.5 * noise, angle * size)) continue;
        for (Index j = 0; j < n; ++j) s(j, t) = on_planes(j, t);
      }
    });
    return s;
  });
}

#define UNBRAID_INSTANTIATE(S)                                         \
  template Array<S> solve_l1(View<double>, View<S>, const Execution&); \
  template Array<S> recover(View<double>, View<S>, const Execution&);
UNBRAID_INSTANTIATE(float)
UNBRAID_INSTANTIATE(double)
UNBRAID_INSTANTIATE(std::complex<float>)
UNBRAID_INSTANTIATE(std::complex<double>)

}  // namespace unbraid::sparse
