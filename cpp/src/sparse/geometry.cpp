#include "sparse/geometry.hpp"

#include <numeric>

#include "runtime/require.hpp"
#include "unbraid/sparse.hpp"

namespace unbraid::sparse {

bool normal_of(MatrixXd& vectors, VectorXd& normal) {
  // Gram-Schmidt, twice over for full precision: m^3 work, where m minors would take m^4.
  const auto orthogonalise = [&](auto&& vector, Index count) {
    for (int pass = 0; pass < 2; ++pass)
      for (Index j = 0; j < count; ++j) vector -= vectors.col(j).dot(vector) * vectors.col(j);
  };
  for (Index k = 0; k < vectors.cols(); ++k) {
    const double before = vectors.col(k).norm();
    orthogonalise(vectors.col(k), k);
    const double after = vectors.col(k).norm();
    if (!(after > 1e-13 * before)) return false;
    vectors.col(k) /= after;
  }
  Index freest_axis = 0;
  vectors.rowwise().squaredNorm().minCoeff(&freest_axis);
  normal.setZero(vectors.rows());
  normal(freest_axis) = 1;
  orthogonalise(normal, vectors.cols());
  normal.normalize();
  return true;
}

std::vector<double> hyperplane_normal(View<double> vectors) {
  const Index m = vectors.rows();
  require(m >= 2 && vectors.cols() == m - 1, "a hyperplane needs m - 1 vectors as the columns of ",
          "an (m, m - 1) array, not (", m, ", ", vectors.cols(), ")");
  require_finite(vectors, "the array of vectors");
  MatrixXd basis = as_matrix(vectors), frame(m, m);
  for (auto column : basis.colwise()) column.stableNormalize();
  VectorXd normal;
  if (!normal_of(basis, normal)) return std::vector<double>(m, 0.0);
  // The signed minors are the cofactors of a column put in front, so they make this positive.
  frame << normal, basis;
  if (determinant(frame) < 0) normal = -normal;
  return {normal.begin(), normal.end()};
}

VectorXd angles_to(const VectorXd& direction, Shape shape, const MatrixXd& points) {
  const Index m = points.rows();
  VectorXd angles(points.cols());
  const double *point = points.data(), *axis = direction.data();
  for (Index i = 0; i < points.cols(); ++i, point += m) {
    double along = 0, across = 0;
    for (Index c = 0; c < m; ++c) along += axis[c] * point[c];
    if (shape == Shape::line)
      for (Index c = 0; c < m; ++c)
        across += (point[c] - along * axis[c]) * (point[c] - along * axis[c]);
    angles(i) = shape == Shape::line ? std::sqrt(across) : std::abs(along);
  }
  return angles;
}

void fix_signs(MatrixXd& columns) {
  for (auto column : columns.colwise())
    if (column.maxCoeff() < -column.minCoeff()) column = -column;
}

double choose(Index n, Index k) {
  double count = 1;
  for (Index i = 0; i < k; ++i) count *= static_cast<double>(n - i) / static_cast<double>(i + 1);
  return std::round(count);
}

std::vector<std::vector<int>> subsets_of(Index n, Index k) {
  require(choose(n, k) <= limits::subsets, n, " columns make ", choose(n, k), " sets of ", k,
          ", past the limit of ", limits::subsets, ": use fewer sources");
  std::vector<std::vector<int>> subsets;
  std::vector<int> members(k);
  std::iota(members.begin(), members.end(), 0);
  for (Index moved = n >= k ? 0 : -1; moved >= 0;) {
    subsets.push_back(members);
    for (moved = k - 1; moved >= 0 && members[moved] == n - k + moved;) --moved;
    if (moved >= 0) std::iota(members.begin() + moved, members.end(), members[moved] + 1);
  }
  return subsets;
}

Planes planes_of(const MatrixXd& mixing) {
  const auto subsets = subsets_of(mixing.cols(), mixing.rows() - 1);
  Planes planes{{}, MatrixXd(mixing.rows(), subsets.size())};
  VectorXd normal;
  for (const auto& members : subsets) {
    MatrixXd basis = mixing(Eigen::placeholders::all, members);
    if (!normal_of(basis, normal)) continue;
    planes.normals.col(static_cast<Index>(planes.members.size())) = normal;
    planes.members.push_back(members);
  }
  planes.normals.conservativeResize(Eigen::NoChange, static_cast<Index>(planes.members.size()));
  return planes;
}

}  // namespace unbraid::sparse
