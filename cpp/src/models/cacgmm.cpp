#include "models/cacgmm.hpp"

#include "core/random.hpp"
#include "models/alignment.hpp"

namespace unbraid {
namespace {

Cacgmm empty_cacgmm(const Spectrogram<float>& x, Field masks) {
  return {{x.bins(), masks.sources(), x.channels()}, std::move(masks)};
}

void fit_covariances(const Spectrogram<float>& x, Index i, const float* masks, Cacgmm& fit) {
  const Index n = fit.masks.sources();
  spatial_kernels().covariances_from_masks(mixture_of(x, i, n), masks, fit.covariances.tile(i),
                                           scratch_for(mixture_of(x, i, n)));
}

void run_em(const Spectrogram<float>& x, Index i, const float* priors, Index rounds, Cacgmm& fit) {
  const Index n = fit.masks.sources();
  spatial_kernels().cacgmm(mixture_of(x, i, n), priors, nullptr, rounds, fit.covariances.tile(i),
                           fit.masks.tile(i), scratch_for(mixture_of(x, i, n)));
}

// One tile, in which each frame goes mostly to one source, chosen arbitrarily.
Field arbitrary_masks(Index frames, Index sources) {
  Random random;
  Field masks(1, frames, sources);
  for (Index k = 0; k < frames * sources; ++k)
    std::fill_n(masks.tile(0) + k * masks.lanes(), masks.lanes(),
                static_cast<float>(std::pow(random.uniform(), 4)));
  return masks;
}

// A row for each band, of the field's [frame][source] means under a bell `width` bins wide.
Array<float> around_bands(const Field& field, double width) {
  const Index size = field.frames() * field.sources(),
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

  const auto reach = static_cast<Index>(2.5 * width / band_bins + 0.5);
  const auto edge = static_cast<float>(static_cast<double>(reach * band_bins) / width);
  Eigen::ArrayXf taps =
      (-0.5f * Eigen::ArrayXf::LinSpaced(2 * reach + 1, -edge, edge).square()).exp();
  taps /= taps.sum() * band_bins;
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

// Low down, microphones can hardly tell directions apart, yet that is where voices are loudest.
// Whoever holds a bin's harmonics probably holds the bin too.
void borrow_from_harmonics(Field& masks, Index top) {
  constexpr float own_weight = 0.3f;
  const Index size = masks.frames() * masks.sources();
  const auto mask_of = [&](Index bin) {
    return Eigen::ArrayXf::Map(&masks.at(bin, 0, 0), size, Eigen::InnerStride<>(masks.lanes()));
  };
  top = std::min(top, (masks.bins() - 3) / 4);
  Eigen::ArrayXXf low(size, 4 * top + 3);
  for (Index bin = 0; bin < low.cols(); ++bin) low.col(bin) = mask_of(bin);
  for (Index bin = top; bin > 1; --bin) {
    low.col(bin) *= own_weight;
    for (Index harmonic = 2; harmonic <= 4; ++harmonic) {
      const Index reach = harmonic / 2;
      for (Index other = harmonic * bin - reach; other <= harmonic * bin + reach; ++other)
        low.col(bin) += (1 - own_weight) / static_cast<float>(3 * (2 * reach + 1)) * low.col(other);
    }
    mask_of(bin) = low.col(bin);
  }
}

}  // namespace

Cacgmm fit_cacgmm(const Observation& seen, Index sources) {
  const Spectrogram<float>& x = seen.x();
  Cacgmm fit = empty_cacgmm(x, {x.bins(), x.frames(), sources});
  const Field start = arbitrary_masks(x.frames(), sources);
  x.for_each([&](Index i) {
    fit_covariances(x, i, start.tile(0), fit);
    run_em(x, i, nullptr, 12, fit);
  });
  const Permutations permutations =
      align_permutations(fit.masks, x, seen.white.power, seen.bin_width);
  reorder_rows(fit.masks, permutations);
  reorder_groups(fit.covariances, permutations);
  for (int round = 0; round < 3; ++round) {
    // How active each source is in each frame around each band.
    Array<float> priors = around_bands(fit.masks, 130 / seen.bin_width);
    as_matrix(priors).array() += 0.02f;
    x.for_each([&](Index i) { run_em(x, i, &priors(i * x.lanes() / band_bins, 0), 2, fit); });
  }
  return fit;
}

Cacgmm cacgmm_under(const Spectrogram<float>& x, Field masks) {
  Cacgmm fit = empty_cacgmm(x, std::move(masks));
  x.for_each([&](Index i) { fit_covariances(x, i, fit.masks.tile(i), fit); });
  return fit;
}

void refit_cacgmm(const Spectrogram<float>& x, const Eigen::ArrayXXf& priors, Index rounds,
                  Cacgmm& fit) {
  x.for_each([&](Index i) { run_em(x, i, priors.data(), rounds, fit); });
}

Cacgmm cacgmm_like(const Observation& seen, AudioView estimates) {
  const Index bins = seen.x().bins();
  Field masks = masks_of(analyse(estimates, seen.framing, bins), bins);
  borrow_from_harmonics(masks, seen.bins_in(350));
  return cacgmm_under(seen.x(), std::move(masks));
}

}  // namespace unbraid
