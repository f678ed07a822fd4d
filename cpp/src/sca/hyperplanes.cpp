// The public steps from samples to hyperplanes.
#include <numeric>

#include "core/random.hpp"
#include "runtime/finite.hpp"
#include "sca/patches.hpp"
#include "sca/settle.hpp"
#include "unbraid/sparse.hpp"

namespace unbraid::sparse {
namespace {

// `which` names the columns that `support` counts for, if they are not all.
Directions by_support(const MatrixXd& columns, const std::vector<Index>& support,
                      const std::vector<Index>& which = {}) {
  std::vector<Index> order(support.size());
  std::iota(order.begin(), order.end(), 0);
  // Of a million directions nearly all have the least support, and need no sorting.
  const Index least = support.empty() ? 0 : *std::min_element(support.begin(), support.end());
  const auto rest = std::stable_partition(order.begin(), order.end(),
                                          [&](Index k) { return support[k] > least; });
  std::stable_sort(order.begin(), rest, [&](Index a, Index b) { return support[a] > support[b]; });

  const auto count = static_cast<Index>(order.size());
  Directions result{Array<double>({count, columns.rows()}), std::vector<Index>(count)};
  runtime::parallel_ranges(count, 4096, [&](Index start, Index stop) {
    MatrixXd part(columns.rows(), stop - start);
    for (Index k = start; k < stop; ++k) {
      part.col(k - start) = columns.col(which.empty() ? order[k] : which[order[k]]);
      result.support[k] = support[order[k]];
    }
    fix_signs(part);
    std::copy_n(part.data(), part.size(), &result.vectors(start, 0));
  });
  return result;
}

// The points in order of their length along some axis, which makes equal directions neighbours.
std::vector<std::pair<double, Index>> sorted_along_an_axis(const MatrixXd& points) {
  Random random;
  VectorXd axis(points.rows());
  for (double& value : axis) value = 0.1 + random.uniform();
  const VectorXd lengths = angles_to(axis.normalized(), Shape::plane, points);

  // Buckets small enough for the cache, which the threads then sort apart.
  const Index buckets = 1 + lengths.size() / 512;
  const auto bucket_of = [&](Index i) {
    return std::min(buckets - 1, static_cast<Index>(lengths(i) * static_cast<double>(buckets)));
  };
  std::vector<Index> starts(buckets + 1);
  for (Index i = 0; i < lengths.size(); ++i) ++starts[bucket_of(i)];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::pair<double, Index>> keyed(lengths.size());
  for (Index i = 0; i < lengths.size(); ++i) keyed[--starts[bucket_of(i)]] = {lengths(i), i};
  runtime::parallel_for(buckets, [&](Index k) {
    std::sort(keyed.begin() + starts[k], keyed.begin() + starts[k + 1]);
  });
  return keyed;
}

}  // namespace

Directions merge_directions(View<double> x, double tolerance, const Execution& execution) {
  return runtime::call(execution, [&]() -> Directions {
    require_samples(x);
    require(tolerance >= 0 && tolerance < 1, "tolerance must be an angle from 0 to 1");
    const Cloud cloud = cloud_of(x, x.cols());
    std::vector<Index> leaders, counts;
    std::vector<double> keys;
    for (const auto& [key, i] : sorted_along_an_axis(cloud.points)) {
      const auto point = cloud.points.col(i);
      bool merged = false;
      for (auto k = leaders.size(); !merged && k-- > 0 && key - keys[k] <= 2 * tolerance;) {
        const auto leader = cloud.points.col(leaders[k]);
        merged = std::min((point - leader).norm(), (point + leader).norm()) <= tolerance;
        counts[k] += merged;
      }
      if (!merged) leaders.push_back(i), keys.push_back(key), counts.push_back(1);
    }
    return by_support(cloud.points, counts, leaders);
  });
}

std::vector<Index> count_support(View<double> normals, View<double> x, double tolerance,
                                 const Execution& execution) {
  return runtime::call(execution, [&]() -> std::vector<Index> {
    require_samples(x);
    require(normals.cols() == x.rows(), "the normals must be (count, ", x.rows(), ")");
    require_finite(normals, "the array of normals");
    require(tolerance >= 0, "tolerance must be an angle of 0 or more");
    MatrixXd units = as_matrix(normals).transpose();
    for (auto normal : units.colwise()) normal.normalize();
    return count_within(units, Shape::plane, x, VectorXd::Constant(units.cols(), tolerance));
  });
}

Directions cluster_normals(View<double> normals, const Execution& execution) {
  return runtime::call(execution, [&]() -> Directions {
    const View<double> columns{normals.data, normals.cols(), normals.rows(), normals.strides[1],
                               normals.strides[0]};
    require_range("the length of a normal", columns.rows(), 2, limits::channels);
    require_finite(normals, "the array of normals");
    const Cloud cloud = cloud_of(columns, searched_samples);
    // The caller has picked these out already, so a handful in one place is no accident.
    const auto clusters = find_clusters(cloud, Shape::line,
                                        {cloud.size() < 200 ? 3 : least_evidence, HUGE_VAL, false});
    const MatrixXd directions = directions_of(clusters, columns.rows());
    const VectorXd radii = VectorXd::NullaryExpr(
        directions.cols(), [&](Index k) { return clusters[k].crowding.radius; });
    return by_support(directions, count_within(directions, Shape::line, columns, radii));
  });
}

Hyperplanes find_hyperplanes(View<double> x, std::optional<int> count, const Execution& execution) {
  return runtime::call(execution, [&]() -> Hyperplanes {
    require_samples(x);
    require_range("count", count.value_or(1), 1, limits::subsets);
    const Subspaces found = find_subspaces(x);
    MatrixXd normals = found.normals;
    // Single samples of sound only lean towards their planes, which patches show clearly.
    bool leaning = false;
    if (normals.cols() < count.value_or(x.rows()) || found.best.contrast < 0.9 || is_smooth(x)) {
      const PatchColumns patches = columns_from_patches(x, 0);
      const double planes = choose(patches.clear, x.rows() - 1);
      leaning = patches.clear >= x.rows() && planes <= limits::subsets &&
                (planes > static_cast<double>(normals.cols()) || found.best.contrast < 0.9);
      if (leaning) normals = planes_of(patches.mixing.leftCols(patches.clear)).normals;
    }
    require(normals.cols() > 0,
            "the samples lie on no hyperplanes: too many sources are active at "
            "once, or the noise is too strong");

    const Cloud cloud = cloud_of(x, searched_samples);
    // If the planes meet in columns, those give each plane more exactly, and any that were missed.
    if (const MatrixXd mixing = leaning || x.rows() == 2 ? MatrixXd() : settle(found, x);
        mixing.cols() >= x.rows()) {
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

    const Crowding crowd = crowding_on(normals, cloud);
    const double noise = crowd.noise * cloud.scale;
    const VectorXd angles =
        VectorXd::Constant(normals.cols(), crowd.evidence > 0 ? crowd.widest_angle() : 0.01);
    Directions sorted =
        by_support(normals, count_within(normals, Shape::plane, x, angles, 3 * noise));
    sorted.support.resize(count.value_or(normals.cols()));
    return {to_array(as_matrix(sorted.vectors).topRows(sorted.support.size())), sorted.support,
            noise};
  });
}

}  // namespace unbraid::sparse
