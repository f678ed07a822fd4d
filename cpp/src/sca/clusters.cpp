#include "sca/clusters.hpp"

#include <cmath>

#include "core/random.hpp"

namespace unbraid::sparse {
namespace {

// An even spread has a contrast of 1 / shell. Lines need more, as planes cross on them.
constexpr double least_contrast(Shape shape) { return shape == Shape::line ? 0.55 : 0.43; }

// Reweighted least squares. The weights' scale is the crowd's own, so exact data end exact.
// Returns false if the crowd does not span the shape.
bool refit(Cluster& cluster, Shape shape, const Cloud& cloud) {
  const Index m = cloud.points.rows();
  bool spanned = false;
  for (int round = 0; round < 20; ++round) {
    const VectorXd angles = angles_to(cluster.direction, shape, cloud.points);
    const Crowding& crowd = cluster.crowding = crowding_of(angles, cloud.weights);
    if (crowd.evidence <= 0) return false;
    const double scale = 2 * crowd.noise + 1e-16 * std::sqrt(cloud.weights.maxCoeff());
    MatrixXd scatter = MatrixXd::Zero(m, m);
    for (Index i = 0; i < cloud.size(); ++i) {
      if (angles(i) > 1.5 * crowd.radius) continue;
      const double misfit = angles(i) * angles(i) * cloud.weights(i) / (scale * scale);
      const double weight = cloud.weights(i) / (1 + misfit);
      for (Index j = 0; j < m; ++j)
        for (Index k = j; k < m; ++k)
          scatter(k, j) += weight * cloud.points(j, i) * cloud.points(k, i);
    }
    const auto [values, vectors] = symmetric_eigen(scatter);
    // Noise is round. A crowd that is flat is part of a plane, or of something thinner.
    spanned = shape == Shape::line ? values(m - 2) < 8 * values(0) + 1e-9 * values(m - 1)
                                   : values(1) > 8 * values(0) + 1e-8 * values(m - 1);
    const VectorXd next = vectors.col(shape == Shape::line ? m - 1 : 0);
    const double moved = angle_between(next, cluster.direction);
    cluster.direction = next;
    if (moved < 0.01 * crowd.typical_angle + 1e-15) break;
  }
  return spanned;
}

// Proposes local through a few of the points, and returns those that the most points crowd on.
class Proposer {
 public:
  Proposer(const Cloud& cloud, Shape shape, Random& random)
      : cloud_(cloud), shape_(shape), random_(random) {
    const Index m = cloud.points.rows(), lanes = kernels_.lanes;
    // Padding is NaN, which is never near anything.
    lanes_ = Array<float, 3>({runtime::ceil_div(cloud.size(), lanes), m, lanes}, NAN);
    for (Index i = 0; i < cloud.size(); ++i)
      for (Index c = 0; c < m; ++c)
        lanes_(i / lanes, c, i % lanes) = static_cast<float>(cloud.points(c, i));
  }

  std::vector<Cluster> best_of(Index count, double widest) {
    constexpr Index groups = 8;
    const Index needed = shape_ == Shape::line ? 1 : cloud_.points.rows() - 1;
    std::vector<Index> picks(count * needed);
    for (Index k = 0; k < count; ++k)
      for (Index j = 0; j < needed; ++j) {
        // Neighbours in time often share their sources.
        const bool neighbour = j > 0 && k % 4 == 0;
        picks[k * needed + j] =
            neighbour ? (picks[k * needed + j - 1] + 1 + random_.below(4)) % cloud_.size()
                      : random_.below(cloud_.size());
      }
    const MatrixXd directions = shape_ == Shape::line
                                    ? MatrixXd(cloud_.points(Eigen::placeholders::all, picks))
                                    : normals_through(cloud_.points, picks);
    std::vector<Cluster> best(groups);
    runtime::parallel_for(groups, [&](Index group) {
      for (Index k = group; k < count; k += groups) {
        if (directions.col(k).isZero(0)) continue;
        const double evidence = rough_evidence(directions.col(k), needed, widest);
        if (evidence > best[group].crowding.evidence) best[group] = {directions.col(k), {evidence}};
      }
    });
    std::stable_sort(best.begin(), best.end(), [](const Cluster& a, const Cluster& b) {
      return a.crowding.evidence > b.crowding.evidence;
    });
    return best;
  }

 private:
  double rough_evidence(Eigen::Ref<const VectorXd> direction, Index own_points,
                        double widest) const {
    constexpr float radii[kernels::count_levels] = {0.36f,   0.12f,  0.04f, 0.0133f,
                                                    0.0044f, 0.001f, 2e-6f};
    float single[kernels::max_channels], limits[kernels::count_levels],
        counts[kernels::count_levels];
    for (Index c = 0; c < direction.size(); ++c) single[c] = static_cast<float>(direction(c));
    // A line's distance comes from a cosine, which float32 resolves no finer than this.
    const float finest = shape_ == Shape::line ? 1e-6f : 0;
    for (Index k = 0; k < kernels::count_levels; ++k)
      limits[k] = std::max(finest, radii[k] * radii[k]);
    kernels_.count_near(single, shape_ == Shape::line, lanes_.data(), direction.size(),
                        lanes_.rows(), limits, counts);
    double most = 0;
    const auto own = static_cast<double>(own_points);
    for (Index k = 1; k < kernels::count_levels; ++k)
      if (radii[k] <= 2.1 * widest && counts[k] - own > 0.42 * (counts[k - 1] - own))
        most = std::max(most, evidence_of(counts[k] - own, counts[0] - own, radii[k] / radii[0]));
    return most;
  }

  const kernels::Kernels<float>& kernels_ = kernels_for<float>();
  const Cloud& cloud_;
  Shape shape_;
  Random& random_;
  Array<float, 3> lanes_;
};

}  // namespace

Cloud without(const Cloud& cloud, const std::vector<Cluster>& clusters, Shape shape) {
  std::vector<bool> held(cloud.size());
  for (const Cluster& cluster : clusters) {
    const VectorXd angles = angles_to(cluster.direction, shape, cloud.points);
    for (Index i = 0; i < cloud.size(); ++i)
      if (angles(i) < shell * widest_radius && cluster.crowding.holds(angles(i), cloud.weights(i)))
        held[i] = true;
  }
  std::vector<Index> kept;
  for (Index i = 0; i < cloud.size(); ++i)
    if (!held[i]) kept.push_back(i);
  return cloud.subset(kept);
}

Cloud off_planes(const Cloud& cloud, const MatrixXd& normals, const Crowding& crowding) {
  std::vector<Cluster> planes;
  for (auto normal : normals.colwise()) planes.push_back({normal, crowding});
  return without(cloud, planes, Shape::plane);
}

std::vector<Cluster> find_clusters(const Cloud& cloud, Shape shape, Demands demands) {
  const Index m = cloud.points.rows();
  // A proposal must pick all its points from one cluster, which gets rarer with each dimension.
  const bool single_point = shape == Shape::line || m == 2;
  const Index largest_batch = single_point ? 256 : 2048;
  const double most_proposals = single_point ? 512 : m == 3 ? 16'384 : 98'304;
  // With these, a crowd of 8 points is all but sure to be hit.
  const auto enough = [&](Index points) {
    const double odds = static_cast<double>(points) / 8;
    return static_cast<Index>(
        std::clamp(8 * std::pow(odds, single_point ? 1 : m - 1), 32.0, most_proposals));
  };
  std::vector<Cluster> found;
  Random random;
  Cloud rest = cloud;
  // Tight crowds go first, or two of them side by side could pass for a loose one.
  for (const double widest : {1e-6, 1e-3, 0.02, 1.0}) {
    const auto convincing = [&](const Crowding& crowd) {
      return crowd.evidence >= demands.evidence && crowd.contrast >= least_contrast(shape) &&
             crowd.typical_angle < widest && crowd.noise <= demands.noise;
    };
    for (Index failures = 0;
         failures < enough(rest.size()) && rest.size() > m && found.size() < 1000;) {
      const Index before = rest.size(), batch = std::min(largest_batch, enough(before));
      for (Cluster& cluster : Proposer(rest, shape, random).best_of(batch, widest)) {
        if (cluster.crowding.evidence < demands.evidence / 2 || rest.size() <= m) break;
        const auto is_known = [&](const Cluster& other) {
          return angle_between(other.direction, cluster.direction) < other.crowding.radius;
        };
        if (std::any_of(found.begin(), found.end(), is_known)) continue;
        const Crowding first =
            crowding_of(angles_to(cluster.direction, shape, rest.points), rest.weights);
        if (first.evidence < demands.evidence / 2 || first.typical_angle > 10 * widest) continue;
        const bool spanned = refit(cluster, shape, rest);
        if (!convincing(cluster.crowding)) continue;
        // A crowd too thin to place a plane is taken out too, or it would be proposed for ever.
        rest = without(rest, {cluster}, shape);
        // The rim of a crowd that has been taken out stands out from the rest, but not from all.
        const Crowding among_all =
            crowding_of(angles_to(cluster.direction, shape, cloud.points), cloud.weights);
        if (spanned && among_all.evidence >= demands.evidence / 2 &&
            std::none_of(found.begin(), found.end(), is_known))
          found.push_back(cluster);
      }
      failures = rest.size() < before ? 0 : failures + batch;
    }
    // Noise that all the samples share leaves no room for much looser crowds.
    if (demands.shared_noise && found.size() > 1 && found[0].crowding.typical_angle < widest / 10)
      break;
  }
  std::stable_sort(found.begin(), found.end(), [](const Cluster& a, const Cluster& b) {
    return a.crowding.evidence > b.crowding.evidence;
  });
  return found;
}

MatrixXd directions_of(const std::vector<Cluster>& clusters, Index rows) {
  MatrixXd directions(rows, clusters.size());
  for (Index j = 0; j < directions.cols(); ++j) directions.col(j) = clusters[j].direction;
  return directions;
}

}  // namespace unbraid::sparse
