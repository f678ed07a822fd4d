#include "spatial/clustering.hpp"

#include "runtime/random.hpp"
#include "spatial/alignment.hpp"

namespace unbraid {
namespace {

Clustering from_masks(const Tiles<float>& x, Field masks) {
  Tiles<float> shapes(x.bins(), masks.rows(), x.channels() * x.channels());
  for_each_mixture(x, masks.rows(), [&](Index i, auto mixture, float* scratch) {
    kernel_table().spatial.shapes_from_masks(mixture, masks.tile(i), shapes.tile(i), scratch);
  });
  return {std::move(shapes), std::move(masks)};
}

// Each frame goes mostly to one source, chosen arbitrarily but alike in all bins.
Field arbitrary_masks(const Tiles<float>& x, Index sources) {
  Random random;
  Field masks(x.bins(), x.frames(), sources);
  for (Index k = 0; k < x.frames() * sources; ++k)
    std::fill_n(masks.tile(0) + k * x.lanes(), x.lanes(),
                static_cast<float>(std::pow(random.uniform(), 4)));
  masks.for_each([&](Index i) {
    if (i > 0) values_of(masks, i) = values_of(masks, 0);
  });
  return masks;
}

// `priors` has a column for each band, or is empty.
void run_em(const Tiles<float>& x, Clustering& fit, Index rounds,
            const Eigen::MatrixXf& priors = {}) {
  for_each_mixture(x, fit.masks.rows(), [&](Index i, auto mixture, float* scratch) {
    const float* prior = priors.size() > 0 ? &priors(0, i * x.lanes() / band_bins) : nullptr;
    kernel_table().spatial.cluster(mixture, prior, rounds, fit.shapes.tile(i), fit.masks.tile(i),
                                   scratch);
  });
}

// How active each source is in each frame around each band.
Eigen::MatrixXf band_priors(const Observation& seen, const Field& masks) {
  const Index size = masks.frames() * masks.rows(), tiles_per_band = band_bins / masks.lanes();
  Eigen::MatrixXf bands = Eigen::MatrixXf::Zero(size, runtime::ceil_div(masks.bins(), band_bins));
  runtime::parallel_ranges(masks.count(), 4 * tiles_per_band, [&](Index start, Index stop) {
    float* sums = runtime::scratch<float>(size);
    for (Index i = start; i < stop; ++i) {
      kernels_for<float>().sum_lanes(masks.tile(i), size, sums);
      bands.col(i / tiles_per_band) += Eigen::VectorXf::Map(sums, size) / band_bins;
    }
  });
  return blur_bands(bands, 130 / seen.bin_width).array() + 0.02f;
}

// Low down, microphones can hardly tell directions apart, yet that is where voices are loudest.
// Whoever holds a bin's harmonics probably holds the bin too.
void borrow_from_harmonics(Field& masks, Index top) {
  constexpr float own_weight = 0.3f;
  const Index size = masks.frames() * masks.rows();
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

Clustering cluster_directions(const Observation& seen, Index sources) {
  const Tiles<float>& x = seen.x();
  Clustering fit = from_masks(x, arbitrary_masks(x, sources));
  run_em(x, fit, 8);
  const Orders orders = align_bins(fit.masks, level_of(x), seen.white.power, seen.bin_width);
  reorder_rows(fit.masks, orders);
  reorder_frames(fit.shapes, orders);
  for (int round = 0; round < 3; ++round) run_em(x, fit, 2, band_priors(seen, fit.masks));
  return fit;
}

Clustering clusters_like(const Observation& seen, AudioView estimates) {
  Field masks = masks_of(analyse(estimates, seen.framing, seen.x().bins()));
  borrow_from_harmonics(masks, seen.bins_in(350));
  return from_masks(seen.x(), std::move(masks));
}

}  // namespace unbraid
