// Large real matrix products on the wide kernels. Eigen's own are built for the baseline.
#pragma once

#include "core/linear.hpp"

namespace unbraid {

template <class Matrix>
kernels::Dense<typename Matrix::Scalar> dense(const Matrix& matrix) {
  return {matrix.data(), matrix.rows(), matrix.cols(), matrix.rowStride(), matrix.colStride()};
}

/// a * b, where b is a matrix, a block of one or a transpose.
template <class Right>
Eigen::MatrixXf product(const Eigen::MatrixXf& a, const Right& b) {
  if (a.rows() < kernels_for<float>().lanes) return a.lazyProduct(b);
  Eigen::MatrixXf c(a.rows(), b.cols());
  runtime::parallel_ranges(b.cols(), 20, [&](Index start, Index stop) {
    kernels_for<float>().product(dense(a), dense(b.middleCols(start, stop - start)), &c(0, start));
  });
  return c;
}

}  // namespace unbraid
