#include "spatial/fields.hpp"

namespace unbraid {

Field power_of(const Tiles<float>& spectra) {
  Field power(spectra.bins(), spectra.frames(), spectra.channels());
  spectra.for_each([&](Index i) {
    kernels_for<float>().power(spectra.tile(i), spectra.frames() * spectra.channels(),
                               power.tile(i));
  });
  return power;
}

Field masks_of(const Tiles<float>& spectra) {
  Field masks = power_of(spectra);
  const Index lanes = masks.lanes(), sources = masks.rows();
  masks.for_each([&](Index i) {
    for (Index t = 0; t < masks.frames(); ++t)
      for (Index lane = 0; lane < lanes; lane += 4) {
        const auto of = [&](Index s) {
          return Eigen::Array4f::MapAligned(masks.row(i, t, s) + lane);
        };
        Eigen::Array4f total = Eigen::Array4f::Zero();
        for (Index s = 0; s < sources; ++s) total += of(s) += 1e-20f;
        for (Index s = 0; s < sources; ++s) of(s) /= total;
      }
  });
  return masks;
}

Field level_of(const Tiles<float>& spectra) {
  Field level(spectra.bins(), spectra.frames(), 1);
  const float mean = 1 / static_cast<float>(spectra.channels());
  level.for_each([&](Index i) {
    for (Index t = 0; t < level.frames(); ++t)
      for (Index lane = 0; lane < level.lanes(); lane += 4) {
        Eigen::Array4f total = Eigen::Array4f::Zero();
        for (Index r = 0; r < spectra.rows(); ++r)
          total += Eigen::Array4f::MapAligned(spectra.row(i, t, r) + lane).square();
        Eigen::Array4f::MapAligned(level.row(i, t, 0) + lane) = total * mean;
      }
  });
  return level;
}

void blur_tile(const Field& field, Index i, Blur blur, float* result) {
  kernel_table().spatial.blur(
      field.tile(i), i > 0 ? field.tile(i - 1) : nullptr,
      i + 1 < field.count() ? field.tile(i + 1) : nullptr, field.frames(), field.rows(), blur,
      result, runtime::scratch<float>(field.tile_size() + 2 * field.rows() * field.lanes()));
}

Eigen::MatrixXf blur_bands(const Eigen::MatrixXf& bands, double width) {
  const double sigma = width / band_bins;
  const auto reach = static_cast<Index>(2.5 * sigma + 0.5);
  Eigen::ArrayXf taps(reach + 1);
  for (Index k = 0; k <= reach; ++k)
    taps(k) = static_cast<float>(std::exp(-0.5 * std::pow(static_cast<double>(k) / sigma, 2)));
  taps /= 2 * taps.sum() - taps(0);
  Eigen::MatrixXf blurred(bands.rows(), bands.cols());
  runtime::parallel_ranges(bands.cols(), 16, [&](Index start, Index stop) {
    for (Index band = start; band < stop; ++band) {
      blurred.col(band).setZero();
      for (Index k = std::max<Index>(0, band - reach);
           k <= std::min(bands.cols() - 1, band + reach); ++k)
        blurred.col(band) += taps(std::abs(k - band)) * bands.col(k);
    }
  });
  return blurred;
}

}  // namespace unbraid
