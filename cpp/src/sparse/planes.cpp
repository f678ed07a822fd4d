#include "sparse/planes.hpp"

#include <numeric>

#include "maths/random.hpp"
#include "runtime/require.hpp"
#include "unbraid/sparse.hpp"

namespace unbraid::sparse {
namespace {

// Spreads the directions evenly, so that only real planes stand out.
MatrixXd whitening_of(const Cloud& cloud) {
  const auto [values, vectors] = symmetric_eigen(cloud.points * cloud.points.transpose());
  const Index m = values.size();
  if (values(0) < 1e-5 * values(m - 1)) return MatrixXd::Identity(m, m);
  return vectors * (values(m - 1) / values.array()).sqrt().matrix().asDiagonal() *
         vectors.transpose();
}

Directions by_support(const MatrixXd& columns, const std::vector<Index>& support) {
  std::vector<Index> order(support.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](Index a, Index b) { return support[a] > support[b]; });
  MatrixXd sorted = columns(Eigen::placeholders::all, order);
  fix_signs(sorted);
  Directions result{to_array(sorted.transpose()), {}};
  for (Index j : order) result.support.push_back(support[j]);
  return result;
}

Index count_held(const Crowding& crowd, const VectorXd& angles, const VectorXd& weights) {
  Index count = 0;
  for (Index i = 0; i < angles.size(); ++i) count += crowd.holds(angles(i), weights(i));
  return count;
}

}  // namespace

void require_samples(View<double> x) {
  require_channels(x.rows(), x.cols());
  require(x.cols() > x.rows(), "there are ", x.cols(), " samples of ", x.rows(),
          " channels, which is too few: pass (channels, samples)");
  require_finite(x, "the data");
}

Subspaces find_subspaces(View<double> x) {
  const Index m = x.rows();
  const Cloud plain = cloud_of(x, searched_samples);
  require(plain.size() > 0, "the data are all zeros");
  std::vector<Cluster> lines = find_clusters(plain, Shape::line);
  if (m == 2) {
    const MatrixXd columns = directions_of(lines, m);
    return {columns, planes_of(columns).normals, lines.empty() ? Crowding{} : lines[0].crowding};
  }
  const MatrixXd whitening = whitening_of(plain);
  while (true) {
    // Samples of a single source lie on every plane through its column, so they are left out.
    Cloud rest = without(plain, lines, Shape::line);
    rest.points = whitening * rest.points;
    rest.weights.array() *= rest.points.colwise().squaredNorm().transpose().array();
    rest.points.colwise().normalize();
    const auto planes = find_clusters(rest, Shape::plane);
    if (planes.empty() && lines.empty()) return {MatrixXd(m, 0), MatrixXd(m, 0)};
    const Crowding best = (planes.empty() ? lines : planes)[0].crowding;
    // Planes that cross can look like a line, but a much looser one than they are.
    const auto loose = std::remove_if(lines.begin(), lines.end(), [&](const Cluster& line) {
      return line.crowding.typical_angle > 10 * best.typical_angle + 1e-12;
    });
    if (loose == lines.end())
      return {directions_of(lines, m),
              (whitening * directions_of(planes, m)).colwise().normalized(), best};
    lines.erase(loose, lines.end());
  }
}

Directions merge_directions(View<double> x, double tolerance) {
  require_samples(x);
  require(tolerance >= 0 && tolerance < 1, "tolerance must be an angle from 0 to 1");
  const Cloud cloud = cloud_of(x, x.cols());
  // Equal directions are neighbours when sorted by their length along any one axis.
  Random random;
  VectorXd axis(x.rows());
  for (double& value : axis) value = 0.1 + random.uniform();
  const VectorXd keys = angles_to(axis.normalized(), Shape::plane, cloud.points);
  std::vector<Index> order(cloud.size()), leaders, counts;
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return keys(a) < keys(b); });
  for (Index i : order) {
    const auto point = cloud.points.col(i);
    bool merged = false;
    for (auto k = leaders.size();
         !merged && k-- > 0 && keys(i) - keys(leaders[k]) <= 2 * tolerance;) {
      const auto leader = cloud.points.col(leaders[k]);
      merged = std::min((point - leader).norm(), (point + leader).norm()) <= tolerance;
      counts[k] += merged;
    }
    if (!merged) leaders.push_back(i), counts.push_back(1);
  }
  return by_support(cloud.points(Eigen::placeholders::all, leaders), counts);
}

std::vector<Index> count_support(View<double> normals, View<double> x, double tolerance) {
  require_samples(x);
  require(normals.cols() == x.rows(), "the normals must be (count, ", x.rows(), ")");
  require_finite(normals, "the array of normals");
  const Cloud cloud = cloud_of(x, x.cols());
  std::vector<Index> support;
  for (Index q = 0; q < normals.rows(); ++q) {
    const VectorXd normal = as_matrix(normals).row(q).normalized();
    support.push_back((angles_to(normal, Shape::plane, cloud.points).array() <= tolerance).count());
  }
  return support;
}

Directions cluster_normals(View<double> normals, const Execution& execution) {
  return runtime::call(execution, [&]() -> Directions {
    const View<double> columns{normals.data, normals.cols(), normals.rows(), normals.strides[1],
                               normals.strides[0]};
    require_range("the length of a normal", columns.rows(), 2, limits::channels);
    require_finite(normals, "the array of normals");
    const Cloud all = cloud_of(columns, columns.cols());
    // The caller has picked these out already, so a handful in one place is no accident.
    const auto clusters = find_clusters(cloud_of(columns, searched_samples), Shape::line,
                                        {all.size() < 200 ? 3 : least_evidence, HUGE_VAL, false});
    std::vector<Index> support;
    for (const Cluster& cluster : clusters)
      support.push_back(
          (angles_to(cluster.direction, Shape::line, all.points).array() <= cluster.crowding.radius)
              .count());
    return by_support(directions_of(clusters, columns.rows()), support);
  });
}

Hyperplanes find_hyperplanes(View<double> x, std::optional<int> count, const Execution& execution) {
  return runtime::call(execution, [&]() -> Hyperplanes {
    require_samples(x);
    require_range("count", count.value_or(1), 1, limits::subsets);
    const Subspaces found = find_subspaces(x);
    MatrixXd normals = found.normals;
    require(normals.cols() > 0,
            "the samples lie on no hyperplanes: too many sources are active at "
            "once, or the noise is too strong");

    // If the planes meet in columns, those give each plane more exactly, and any that were missed.
    if (const MatrixXd mixing = settle(found, x); mixing.cols() >= x.rows() && x.rows() > 2) {
      const Cloud cloud = cloud_of(x, searched_samples);
      const Cloud rest = without(cloud, find_clusters(cloud, Shape::line), Shape::line);
      const MatrixXd implied = planes_of(mixing).normals;
      std::vector<Index> occupied;
      for (Index q = 0; q < implied.cols(); ++q)
        if (crowding_on(implied.col(q), rest).evidence > least_evidence / 3) occupied.push_back(q);
      if (static_cast<Index>(occupied.size()) >= normals.cols())
        normals = implied(Eigen::placeholders::all, occupied);
    }
    require(normals.cols() >= count.value_or(1), "the samples lie on ", normals.cols(),
            " hyperplanes, not ", count.value_or(1), ": leave the count out, or pass more samples");

    const Cloud all = cloud_of(x, x.cols());
    const Index stride = runtime::ceil_div(all.size(), searched_samples);
    const auto some = Eigen::seq(0, all.size() - 1, stride);
    const Crowding crowd =
        crowding_on(normals, {all.points(Eigen::placeholders::all, some), all.weights(some)});
    std::vector<Index> support(normals.cols());
    runtime::parallel_for(normals.cols(), [&](Index q) {
      support[q] =
          count_held(crowd, angles_to(normals.col(q), Shape::plane, all.points), all.weights);
    });
    Directions sorted = by_support(normals, support);
    sorted.support.resize(count.value_or(normals.cols()));
    return {to_array(as_matrix(sorted.vectors).topRows(sorted.support.size())), sorted.support,
            crowd.noise * all.scale};
  });
}

}  // namespace unbraid::sparse
