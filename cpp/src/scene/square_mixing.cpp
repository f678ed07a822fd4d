#include "scene/square_mixing.hpp"

#include "core/product.hpp"
#include "dsp/framing.hpp"
#include "unbraid/ica.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXXf;
using Eigen::MatrixXf;

// A source has one variance for both parts of four frames of a bin.
constexpr Index patch = 8, most_patches = 16384;

// (patches * patch, channels). A patch's numbers lie a `patch`th of the rows apart.
MatrixXf patches_of(AudioView audio, double rate) {
  const Framing framing = Framing::for_measuring(rate);
  const Spectrogram<float> x = analyse(audio, framing, framing.bins_to(4000, rate));
  const Index bins = x.bins() / 16 * 16, all = x.frames() * 2 / patch;
  const Index columns = std::min(all, most_patches / std::max<Index>(1, bins));
  MatrixXf values(bins * columns * patch, x.channels());
  runtime::parallel_for(x.channels(), [&](Index c) {
    float* value = values.col(c).data();
    for (Index k = 0; k < patch; ++k)
      for (Index column = 0; column < columns; ++column)
        for (Index bin = 0; bin < bins; ++bin)
          *value++ = x.at(bin, column * all / columns * patch / 2 + k / 2, 2 * c + k % 2);
  });
  return values;
}

// (patches, sources).
ArrayXXf variances_of(const MatrixXf& y) {
  const Index count = y.rows() / patch;
  ArrayXXf variances = ArrayXXf::Constant(count, y.cols(), 1e-11f);
  for (Index k = 0; k < patch; ++k) variances += y.middleRows(k * count, count).array().square();
  return variances / patch;
}

// A relative Newton step, on the 2x2 blocks of the Hessian.
MatrixXd step_for(const MatrixXf& y) {
  const Index n = y.cols();
  const ArrayXXf variances = variances_of(y), weights = variances.inverse();
  const MatrixXf scores = y.array() * weights.replicate(patch, 1);
  MatrixXd g = MatrixXd::Zero(n, n), a = g;
  kernels_for<float>().inner_products(dense(scores), dense(y), g.data());
  kernels_for<float>().inner_products(dense(weights), dense(variances), a.data());
  g /= static_cast<double>(y.rows()), a /= static_cast<double>(variances.rows());
  return MatrixXd::NullaryExpr(n, n, [&](Index i, Index j) {
    return i == j ? 1 : (g(j, i) - a(j, i) * g(i, j)) / std::max(0.1, a(i, j) * a(j, i) - 1);
  });
}

}  // namespace

MatrixXd square_mixing(AudioView audio, double rate) {
  const MatrixXf x = patches_of(audio, rate);
  const Index bins = Framing::for_measuring(rate).bins_to(4000, rate) / 16 * 16;
  if (x.rows() < 1000 * x.cols() || x.isZero(0)) return {};
  IcaOptions start;
  start.iterations = 30;
  const IcaFit<float> fit = ica(View<float>(x.data(), x.cols(), x.rows()), start);
  MatrixXd rows = as_matrix(fit.demixing);
  const auto sources = [&] { return product(x, MatrixXf(rows.transpose().cast<float>())); };
  for (int round = 0; round < 40; ++round) {
    const MatrixXd step = step_for(sources());
    rows = step * rows;
    if (step.isIdentity(1e-7)) break;
  }
  if (!rows.allFinite()) return {};

  // How each source's level swings about its mean in each bin.
  ArrayXXf swings = variances_of(sources()).log();
  std::vector<Index> kept;
  for (Index s = 0; s < swings.cols(); ++s) {
    auto own = ArrayXXf::Map(&swings(0, s), bins, swings.rows() / bins);
    own.colwise() -= Eigen::ArrayXf(own.rowwise().mean());
    if (own.square().mean() > 1) kept.push_back(s);  // Steady noise gives 0.3.
    // Sources may well start and stop together.
    own.rowwise() -= Eigen::Array<float, 1, Eigen::Dynamic>(own.colwise().mean());
  }
  if (kept.size() < 2) return {};
  const MatrixXf units = swings(Eigen::placeholders::all, kept).matrix().colwise().normalized();
  MatrixXf alike = units.transpose() * units;
  alike.diagonal().setZero();
  // Reverberation, or a source too many, shows in several outputs at once.
  if (alike.maxCoeff() > 0.4f) return {};
  return pseudo_inverse(rows)(Eigen::placeholders::all, kept).colwise().normalized();
}

}  // namespace unbraid
