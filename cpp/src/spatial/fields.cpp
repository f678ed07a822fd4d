#include "spatial/fields.hpp"

namespace unbraid {
namespace {

// The weights of the bands on both sides of one.
Eigen::ArrayXf taps_of(std::initializer_list<Bell> bells) {
  const auto reach_of = [](Bell bell) {
    return static_cast<Index>(2.5 * bell.width / band_bins + 0.5);
  };
  Index most = 0;
  for (Bell bell : bells) most = std::max(most, reach_of(bell));
  Eigen::ArrayXd taps = Eigen::ArrayXd::Zero(2 * most + 1);
  for (Bell bell : bells) {
    const Index reach = reach_of(bell);
    const double edge = static_cast<double>(reach * band_bins) / bell.width;
    const Eigen::ArrayXd curve =
        (-0.5 * Eigen::ArrayXd::LinSpaced(2 * reach + 1, -edge, edge).square()).exp();
    taps.segment(most - reach, curve.size()) += curve * (bell.weight / curve.sum());
  }
  return taps.cast<float>();
}

}  // namespace

Field power_of(const Tiles<float>& spectra) {
  Field power(spectra.bins(), spectra.frames(), spectra.channels());
  spectra.for_each([&](Index i) {
    kernels_for<float>().tally(spectra.tile(i), spectra.frames() * spectra.channels(),
                               {power.tile(i)});
  });
  return power;
}

Field masks_of(const Tiles<float>& spectra, Index bins) {
  Field masks(bins, spectra.frames(), spectra.channels());
  masks.for_each([&](Index i) {
    spatial_kernels().masks(spectra.tile(i), masks.rows(), masks.frames(), masks.tile(i));
  });
  return masks;
}

Field level_of(const Tiles<float>& spectra) {
  Field level(spectra.bins(), spectra.frames(), 1);
  level.for_each([&](Index i) {
    spatial_kernels().share_level(mixture_of(spectra, i, 1), nullptr, 0, level.tile(i));
  });
  return level;
}

void blur_tile(const Field& field, Index i, Blur blur, float* result, bool divide) {
  spatial_kernels().blur(field.tile(i), i > 0 ? field.tile(i - 1) : nullptr,
                         i + 1 < field.count() ? field.tile(i + 1) : nullptr, field.frames(),
                         field.rows(), blur, divide, result);
}

Array<float> around_bands(const Field& field, std::initializer_list<Bell> bells) {
  const Index size = field.frames() * field.rows(),
              count = runtime::ceil_div(field.bins(), band_bins);
  const Index lanes = field.lanes(), tiles_per_band = band_bins / lanes;
  // A row is a whole number of lanes, so that a kernel can smooth many of its numbers at once.
  Array<float> sums({count, runtime::ceil_div(size, lanes) * lanes});
  runtime::parallel_ranges(count, 8, [&](Index start, Index stop) {
    float* own = runtime::scratch<float>(size);
    as_matrix(sums).middleRows(start, stop - start).setZero();
    for (Index i = start * tiles_per_band; i < std::min(field.count(), stop * tiles_per_band);
         ++i) {
      kernels_for<float>().sum_lanes(field.tile(i), size, own);
      as_matrix(sums).row(i / tiles_per_band).head(size) += Eigen::RowVectorXf::Map(own, size);
    }
  });

  const Eigen::ArrayXf taps = taps_of(bells) / band_bins;
  const Index reach = taps.size() / 2;
  Array<float> around(sums.shape());
  runtime::parallel_ranges(count, 16, [&](Index start, Index stop) {
    for (Index band = start; band < stop; ++band) {
      const Index first = std::max<Index>(0, band - reach),
                  last = std::min(count - 1, band + reach);
      spatial_kernels().correlate({&taps(first - band + reach), 1, 0, 1}, &sums(first, 0),
                                  last - first + 1, sums.cols() / lanes, false, &around(band, 0));
    }
  });
  return around;
}

}  // namespace unbraid
