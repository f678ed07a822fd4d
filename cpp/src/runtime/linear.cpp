#include "runtime/linear.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>

namespace unbraid {
namespace {

Eigen::CompleteOrthogonalDecomposition<MatrixXd> decompose(const MatrixXd& matrix,
                                                           double tolerance) {
  Eigen::CompleteOrthogonalDecomposition<MatrixXd> parts;
  parts.setThreshold(tolerance).compute(matrix);
  return parts;
}

}  // namespace

Eigenpairs symmetric_eigen(const MatrixXd& symmetric) {
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(symmetric);
  return {solver.eigenvalues(), solver.eigenvectors()};
}

Index rank(const MatrixXd& matrix, double tolerance) { return decompose(matrix, tolerance).rank(); }

MatrixXd pseudo_inverse(const MatrixXd& matrix, double tolerance) {
  return decompose(matrix, tolerance).pseudoInverse();
}

double determinant(const MatrixXd& square) { return square.determinant(); }

bool solve_positive(const MatrixXcd& a, const MatrixXcd& b, MatrixXcd& x) {
  const Eigen::LLT<MatrixXcd> factors(a);
  if (factors.info() != Eigen::Success) return false;
  x = factors.solve(b);
  return true;
}

double log_det_squared(const MatrixXcd& square) {
  const Eigen::PartialPivLU<MatrixXcd> factors(square);
  return factors.matrixLU().diagonal().array().abs2().log().sum();
}

}  // namespace unbraid
