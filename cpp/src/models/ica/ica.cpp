// From the caller's samples to whitened ones, and back to sources.
#include <numeric>

#include "core/product.hpp"
#include "models/ica/newton.hpp"
#include "runtime/finite.hpp"

namespace unbraid {
namespace {

constexpr Index run = 16 * ica_chunk;

// The samples in double precision, less their mean and times a gain for each channel.
template <class T>
struct Samples {
  View<T> data;
  VectorXd mean, gains;

  // Calls task(first sample, count, chunk) for samples `start` to `stop`. A chunk is (ica_chunk,
  // channels), with zeros past the count.
  template <class Task>
  void for_each_chunk(Index start, Index stop, const Task& task) const {
    MatrixXd chunk(ica_chunk, data.rows());
    for (Index first = start; first < stop; first += ica_chunk) {
      const Index count = std::min(ica_chunk, stop - first);
      for (Index c = 0; c < data.rows(); ++c) {
        const double middle = mean(c), gain = gains(c);
        for (Index t = 0; t < count; ++t) chunk(t, c) = (data(c, first + t) - middle) * gain;
      }
      chunk.bottomRows(ica_chunk - count).setZero();
      task(first, count, chunk);
    }
  }

  // Calls store(first sample, count, chunk) with chunks of matrix * samples.
  template <class Store>
  void transform(const MatrixXd& matrix, const Store& store) const {
    runtime::parallel_ranges(data.cols(), run, [&](Index start, Index stop) {
      MatrixXd result(ica_chunk, matrix.rows());
      for_each_chunk(start, stop, [&](Index first, Index count, const MatrixXd& chunk) {
        kernels_for<double>().product(dense(chunk), dense(matrix.transpose()), result.data());
        store(first, count, result);
      });
    });
  }

  MatrixXd covariance() const {
    const MatrixXd zero = MatrixXd::Zero(data.rows(), data.rows());
    const auto sum_of = [&](Index start, Index stop) {
      MatrixXd sum = zero;
      for_each_chunk(start, stop, [&](Index, Index, const MatrixXd& chunk) {
        kernels_for<double>().inner_products(dense(chunk), dense(chunk), sum.data());
      });
      return sum;
    };
    const Index length = run * runtime::ceil_div(data.cols(), 64 * run);
    return runtime::parallel_sum(data.cols(), length, zero, sum_of) /
           static_cast<double>(data.cols());
  }
};

// Channels may be in different units, so each is brought to a peak of 1.
template <class T>
Samples<T> centred(View<T> data) {
  Samples<T> samples{data, VectorXd(data.rows()), VectorXd(data.rows())};
  runtime::parallel_for(data.rows(), [&](Index c) {
    const auto measure = [&](const auto& row) {
      const double lowest = row.minCoeff(), highest = row.maxCoeff();
      samples.mean(c) = row.template cast<double>().mean();
      samples.gains(c) = highest > lowest ? 1 / std::max(highest, -lowest) : 0;
    };
    if (data.strides[1] == 1)
      measure(Eigen::VectorX<T>::Map(&data(c, 0), data.cols()));
    else
      measure(as_matrix(data).row(c));
  });
  return samples;
}

}  // namespace

template <class T>
IcaFit<T> ica(View<T> data, const IcaOptions& options) {
  return runtime::call(options, [&]() -> IcaFit<T> {
    const Index channels = data.rows(), length = data.cols();
    require(length > channels, "there are ", length, " samples of ", channels,
            " channels, which is too few: pass (channels, samples)");
    require_range("the number of channels", channels, 1, limits::ica_channels);
    require_range("sources", options.sources.value_or(1), 1, channels);
    require_range("iterations", options.iterations, 0, limits::iterations);
    require(options.tolerance >= 0, "tolerance must be zero or more");
    require_finite(data, "the data");

    const Samples<T> samples = centred(data);
    const MatrixXd covariance = samples.covariance();
    const VectorXd units = (samples.gains.array() > 0).select(samples.gains.cwiseInverse(), 0);
    Eigenpairs axes = symmetric_eigen(covariance);
    // A copied channel, or a reference to the channels' mean, leaves a dimension of mere rounding.
    const double rounding = std::max(1e-13 * axes.values.maxCoeff(), sizeof(T) == 4 ? 1e-14 : 0);
    const Index dimensions = (axes.values.array() > rounding).count();
    require(dimensions > 0, "the data are constant");
    const Index n = options.sources.value_or(dimensions);
    require(n <= dimensions, "the data have only ", dimensions, " dimensions, so they cannot give ",
            n, " sources: leave the number out");
    // Which components are the principal ones depends on the caller's units.
    const VectorXd scale =
        n < dimensions ? VectorXd(units / units.maxCoeff()) : VectorXd::Ones(channels);
    if (n < dimensions)
      axes = symmetric_eigen(scale.asDiagonal() * covariance * scale.asDiagonal());
    const MatrixXd whitening = axes.values.tail(n).cwiseSqrt().cwiseInverse().asDiagonal() *
                               axes.vectors.rightCols(n).transpose() * scale.asDiagonal();

    Array<float, 3> white({runtime::ceil_div(length, ica_chunk), n, ica_chunk});
    samples.transform(whitening, [&](Index first, Index, const MatrixXd& chunk) {
      Eigen::MatrixXf::Map(&white(first / ica_chunk, 0, 0), ica_chunk, n) = chunk.cast<float>();
    });
    const Unmixing found = independent_rows(white, length, options);
    white = {};

    MatrixXd demixing = found.rows * whitening;
    MatrixXd mixing =
        units.asDiagonal() * covariance * whitening.transpose() * pseudo_inverse(found.rows);
    for (Index s = 0; s < n; ++s)
      if (mixing.col(s).maxCoeff() < -mixing.col(s).minCoeff())
        mixing.col(s) *= -1, demixing.row(s) *= -1;
    const VectorXd strengths = mixing.colwise().stableNorm();
    std::vector<Index> order(n);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](Index a, Index b) { return strengths(a) > strengths(b); });
    demixing = demixing(order, Eigen::placeholders::all).eval();

    IcaFit<T> fit{Array<T>({n, length}),
                  to_array(demixing * samples.gains.asDiagonal()),
                  to_array(mixing(Eigen::placeholders::all, order)),
                  {samples.mean.begin(), samples.mean.end()},
                  found.iterations,
                  found.converged};
    samples.transform(demixing, [&](Index first, Index count, const MatrixXd& chunk) {
      for (Index s = 0; s < n; ++s)
        Eigen::VectorX<T>::Map(&fit.sources(s, first), count) = chunk.col(s).head(count).cast<T>();
    });
    return fit;
  });
}

template IcaFit<float> ica(View<float>, const IcaOptions&);
template IcaFit<double> ica(View<double>, const IcaOptions&);

}  // namespace unbraid
