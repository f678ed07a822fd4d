// solve_l1 and recover on plain arrays.
#include <atomic>
#include <cstring>

#include "runtime/finite.hpp"
#include "sca/clusters.hpp"
#include "sca/simplex.hpp"
#include "sca/subsets.hpp"
#include "unbraid/sparse.hpp"

namespace unbraid::sparse {
namespace {

// Past this many subsets, walking them is quicker than trying them all in vector lanes.
constexpr double most_listed = 250;
constexpr Index batch = 256;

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

// Runs solve(samples, frames of lanes, sources) over all the samples, a batch at a time.
template <class S, class Solve>
Array<S> solve_all(Index n, View<S> x, const Solve& solve) {
  using T = Real<S>;
  constexpr Index p = parts<S>;
  const Index m = x.rows(), lanes = kernels_for<T>().lanes;
  Array<S> s({n, x.cols()});
  std::atomic<bool> finite{true};
  // Long ranges, so that two threads seldom fault in the same huge page.
  const Index range = batch * (1 + x.cols() / (16 * batch));
  runtime::parallel_ranges(x.cols(), range, [&](Index first, Index last) {
    Array<T, 1> memory({p * (m + n) * batch});
    T *in = memory.data(), *out = in + p * m * batch;
    for (Index start = first; start < last && finite; start += batch) {
      runtime::checkpoint();
      const Index count = std::min(batch, last - start);
      if (count < batch) std::fill_n(in, p * m * batch, T(0));
      for (Index c = 0; c < m; ++c)
        copy_lanes<true, p>(reinterpret_cast<const T*>(&x(c, start)), p * x.strides[1], count,
                            in + c * p * lanes, lanes, p * m * lanes);
      if (!all_finite(in, p * m * batch)) return void(finite = false);
      solve(in, runtime::ceil_div(count, lanes), out);
      for (Index j = 0; j < n; ++j)
        copy_lanes<false, p>(reinterpret_cast<T*>(&s(j, start)), p, count, out + j * p * lanes,
                             lanes, p * n * lanes);
    }
  });
  if (!finite) require_finite(x, "the data");
  return s;
}

// The sources of least l1 norm, for frames of lanes.
template <class S>
class LeastL1 {
 public:
  using T = Real<S>;

  explicit LeastL1(const MatrixXd& mixing) : m_(mixing.rows()), n_(mixing.cols()) {
    if (parts<S> == 1 && choose(n_, rank(mixing, dependence)) > most_listed)
      walk_.emplace(mixing);
    else
      listed_ = SubsetSolver<T>::l1(mixing);
  }

  void operator()(const T* x, Index frames, T* s) const {
    if (listed_) return void(listed_->solve(x, parts<S>, frames, s));
    using Column = Eigen::VectorX<T>;
    const Eigen::InnerStride<> lanes(kernels_for<T>().lanes);
    SubsetWalk walk = *walk_;
    VectorXd sample, solution;
    for (Index t = 0; t < frames; ++t, x += m_ * lanes.inner(), s += n_ * lanes.inner())
      for (Index lane = 0; lane < lanes.inner(); ++lane) {
        sample = Column::Map(x + lane, m_, lanes).template cast<double>();
        walk.solve(sample, solution);
        Column::Map(s + lane, n_, lanes) = solution.cast<T>();
      }
  }

 private:
  Index m_, n_;
  std::optional<SubsetSolver<T>> listed_;
  std::optional<SubsetWalk> walk_;
};

// How near to a plane counts as on it, which follows from how the samples crowd there.
struct Nearness {
  double distance, angle;

  template <class S>
  static Nearness of(const MatrixXd& mixing, View<S> x) {
    using T = Real<S>;
    const View<T> real(reinterpret_cast<const T*>(x.data), x.rows(), x.cols(),
                       parts<S> * x.strides[0], parts<S> * x.strides[1]);
    const MatrixXd normals = planes_of(mixing).normals;
    const Cloud cloud = cloud_of(real, 200 + 100'000 / normals.cols());
    Crowding crowd = crowding_on(normals, cloud);
    if (crowd.evidence < least_evidence || crowd.contrast < 0.45) crowd = {};
    const bool exact = crowd.radius > 0 && crowd.widest_angle() < 1e-3;
    return {3.5 * crowd.noise * cloud.scale * std::sqrt(parts<S>),
            std::max(exact ? std::max(1e-9, crowd.widest_angle()) : 0,
                     100.0 * std::numeric_limits<T>::epsilon())};
  }
};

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
Array<S> solve_l1(View<double> mixing, View<S> x, const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<S> {
    const MatrixXd matrix = checked_mixing(mixing, x);
    if (const Index found = rank(matrix, dependence); found < matrix.rows()) {
      const MatrixXcd some =
          as_matrix(x)(Eigen::placeholders::all, Eigen::seq(0, x.cols() - 1, 1 + x.cols() / 1000))
              .template cast<std::complex<double>>();
      require(!((some - matrix * pseudo_inverse(matrix) * some).norm() > 1e-4 * some.norm()),
              "the mixing matrix has rank ", found, ", not its full row rank of ", matrix.rows(),
              ", and no sources give these data: drop dependent rows, or use recover for least "
              "squares");
    }
    return solve_all(mixing.cols(), x, LeastL1<S>(matrix));
  });
}

template <class S>
Array<S> recover(View<double> mixing_view, View<S> x, const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<S> {
    using T = Real<S>;
    const MatrixXd mixing = checked_mixing(mixing_view, x);
    const Index m = mixing.rows(), n = mixing.cols();
    const LeastL1<S> least_l1(mixing);
    if (n <= m || m < 2 || rank(mixing, dependence) < m || x.cols() == 0)
      return solve_all(n, x, least_l1);

    require_finite(x, "the data");
    const auto [distance, angle] = Nearness::of(mixing, x);
    const auto planes = SubsetSolver<T>::planes(mixing, distance, angle);
    return solve_all(n, x, [&](const T* samples, Index frames, T* s) {
      // Samples that are all on planes never need l1.
      if (planes.solve(samples, parts<S>, frames, s)) return;
      least_l1(samples, frames, s);
      planes.solve(samples, parts<S>, frames, s, true);
    });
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
