#include "models/covariance_root.hpp"

#include "dsp/whitening.hpp"

namespace unbraid {
namespace {

// The share of a covariance that is spread over all directions.
constexpr float diagonal_loading = 1e-4f;

}  // namespace

Root root_of(const Covariances& whitened, Index source, const Matrices<float>& backward) {
  const Index m = whitened.channels();
  Matrices<float> factor(whitened.bins(), m, m);
  factor.for_each(
      [&](Index i) { spatial_kernels().root(whitened.matrix(i, source), m, factor.tile(i)); });
  return multiply(backward, factor);
}

Covariances whitened_covariance(const Root& root, const Matrices<float>& forward) {
  const Matrices<float> columns = multiply(forward, root);
  Covariances result(root.bins(), 1, forward.outputs());
  result.for_each([&](Index i) {
    kernels_for<float>().covariances(columns.tile(i), columns.outputs(), columns.inputs(), {}, 1,
                                     result.tile(i));
    spatial_kernels().normalise(result.tile(i), result.channels(), diagonal_loading);
  });
  return result;
}

PerBin<float> trace_of(const Covariances& covariance) {
  PerBin<float> trace(covariance.bins(), 0.f);
  for (Index i = 0; i < trace.count(); ++i)
    for (Index c = 0; c < covariance.channels(); ++c)
      values_of(trace, i) += lanes_of(covariance, i).col(c * (covariance.channels() + 1));
  return trace;
}

void normalise(Covariances& covariances) {
  covariances.for_each([&](Index i) {
    for (Index s = 0; s < covariances.sources(); ++s)
      spatial_kernels().normalise(covariances.matrix(i, s), covariances.channels(),
                                  diagonal_loading);
  });
}

void add_covariance(Covariances& total, Index source, const Covariances& one, float weight) {
  total.for_each([&](Index i) {
    Eigen::ArrayXf::MapAligned(total.matrix(i, source), total.matrix_size()) +=
        weight * values_of(one, i);
  });
}

Matrices<float> regression(const Root& root, const MatrixXd& selection, const VectorXd& weights) {
  const Root known = multiply(selection, root), wanted = multiply(weights.transpose(), root);
  Matrices<float> filter(root.bins(), 1, selection.rows(), 0.f);
  runtime::parallel_ranges(root.bins(), 256, [&](Index start, Index stop) {
    for (Index bin = start; bin < stop; ++bin) {
      const MatrixXcd own = bin_matrix(known, bin);
      MatrixXcd covariance = own * own.adjoint(), solution;
      covariance.diagonal().array() += 1e-4 * own.squaredNorm();
      if (solve_positive(covariance, own * bin_matrix(wanted, bin).adjoint(), solution))
        set_bin_matrix(filter, bin, solution.adjoint());
    }
  });
  return filter;
}

Matrices<float> steering_vector(const Root& root) {
  Spectrogram<float> columns(root.bins(), root.inputs(), root.outputs());
  root.for_each([&](Index i) { values_of(columns, i) = values_of(root, i); });
  return whiten(columns, 1).backward;
}

}  // namespace unbraid
