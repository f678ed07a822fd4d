// Finding the lines and planes that directions gather on, at whatever width the noise gives them.
#pragma once

#include "sparse/geometry.hpp"

namespace unbraid::sparse {

/// Unit vectors, each with a weight that is inversely proportional to its angle's variance.
struct Cloud {
  MatrixXd points;
  VectorXd weights;
  double scale = 1;  ///< what the samples were divided by

  Index size() const { return points.cols(); }
  Cloud subset(const std::vector<Index>& kept) const {
    return {points(Eigen::placeholders::all, kept), weights(kept), scale};
  }
};

/// At most `most` of the non-zero samples, spread evenly, weighted by their squared length.
Cloud cloud_of(View<double> x, Index most);

/// How much a set of angles crowds near zero, at the radius where it does so most.
struct Crowding {
  double evidence = 0;  ///< the log likelihood ratio against angles spread evenly
  double contrast = 0;  ///< the share, of those within three radii, that is within one
  double radius = 0;
  double typical_angle = 0;
  double noise = 0;  ///< the standard deviation of angle * sqrt(weight)

  double widest_angle() const { return std::min(radius, 30 * typical_angle + 1e-11); }
  bool holds(double angle, double weight) const {
    return angle <= widest_angle() || angle * angle * weight <= 9 * noise * noise;
  }
};

/// `weights` repeats if there are more angles.
Crowding crowding_of(const VectorXd& angles, const VectorXd& weights);

/// The same for the cloud's angles to all of these planes together.
Crowding crowding_on(const MatrixXd& normals, const Cloud& cloud);

struct Cluster {
  VectorXd direction;
  Crowding crowding;
};

/// Clusters with less are taken for chance.
inline constexpr double least_evidence = 18;

struct Demands {
  double evidence = least_evidence;
  double noise = HUGE_VAL;
  bool shared_noise = true;
};

/// Best supported first.
std::vector<Cluster> find_clusters(const Cloud& cloud, Shape shape, Demands demands = {});

/// The points that lie on none of these planes.
Cloud off_planes(const Cloud& cloud, const MatrixXd& normals, const Crowding& crowding);

/// The points that none of the clusters holds.
Cloud without(const Cloud& cloud, const std::vector<Cluster>& clusters, Shape shape);

MatrixXd directions_of(const std::vector<Cluster>& clusters, Index rows);

}  // namespace unbraid::sparse
