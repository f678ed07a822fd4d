#include "spatial/wiener.hpp"

namespace unbraid {

GaussianMixture::GaussianMixture(const Tiles<float>& x, Tiles<float> start_shapes,
                                 const Field* masks)
    : shapes(std::move(start_shapes)),
      variances(x.bins(), x.frames(), shapes.frames()),
      powers(x.bins(), x.frames(), shapes.frames()),
      claims(x.bins(), x.frames(), shapes.frames()),
      x_(x) {
  const Field level = level_of(x);
  x.for_each([&](Index i) {
    for (Index t = 0; t < x.frames(); ++t)
      for (Index s = 0; s < powers.rows(); ++s)
        for (Index lane = 0; lane < x.lanes(); lane += 4)
          std::copy_n(level.row(i, t, 0) + lane, 4, powers.row(i, t, s) + lane);
    if (masks) values_of(powers, i) *= values_of(*masks, i) + 0.01f;
  });
  x.for_each([&](Index i) { blur_tile(powers, i, {1, 0, 1}, variances.tile(i)); });
}

double GaussianMixture::examine(bool learn) {
  Tiles<float> costs(x_.bins(), 1, 1);
  for_each_mixture(x_, variances.rows(), [&](Index i, auto mixture, float* scratch) {
    kernel_table().spatial.fit(mixture, variances.tile(i), learn, shapes.tile(i), powers.tile(i),
                               claims.tile(i), costs.tile(i), scratch);
  });
  return Eigen::ArrayXf::Map(costs.tile(0), x_.bins()).cast<double>().mean();
}

std::vector<double> GaussianMixture::fit(Index rounds, bool learn, Blur neighbourhood) {
  std::vector<double> costs;
  for (Index round = 0; round < rounds; ++round) {
    const auto stage = runtime::Stage::step(round, rounds);
    costs.push_back(examine(learn));
    runtime::parallel_ranges(
        x_.count(), runtime::ceil_div(x_.count(), 16), [&](Index start, Index stop) {
          Array<float, 1> claim({claims.tile_size()});
          for (Index i = start; i < stop; ++i) {
            blur_tile(powers, i, neighbourhood, variances.tile(i));
            blur_tile(claims, i, neighbourhood, claim.data());
            values_of(variances, i) /= Eigen::ArrayXf::MapAligned(claim.data(), claim.size());
          }
        });
  }
  return costs;
}

Tiles<float> GaussianMixture::estimates(const Tiles<float>& ear) const {
  Tiles<float> result(x_.bins(), x_.frames(), 2 * variances.rows());
  for_each_mixture(x_, variances.rows(), [&](Index i, auto mixture, float* scratch) {
    kernel_table().spatial.filter(mixture, shapes.tile(i), variances.tile(i), ear.tile(i),
                                  result.tile(i), scratch);
  });
  return result;
}

Tiles<float> in_every_bin(const MatrixXd& matrix, Index bins) {
  Tiles<float> matrices(bins, matrix.cols(), 2 * matrix.rows(), 0.f);
  for (Index i = 0; i < matrices.count(); ++i)
    for (Index c = 0; c < matrix.cols(); ++c)
      for (Index r = 0; r < matrix.rows(); ++r)
        std::fill_n(matrices.row(i, c, 2 * r), matrices.lanes(), static_cast<float>(matrix(r, c)));
  return matrices;
}

Tiles<float> combine_rows(const VectorXd& weights, const Tiles<float>& matrices) {
  return multiply(in_every_bin(weights.transpose(), matrices.bins()), matrices);
}

}  // namespace unbraid
