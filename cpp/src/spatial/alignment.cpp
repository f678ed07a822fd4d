#include "spatial/alignment.hpp"

#include "iva/whitening.hpp"
#include "spatial/harmonics.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;

// Speech and most music have their clearest common rhythm in these lowest occupied hertz.
constexpr double anchor_hertz = 4000, harmonic_hertz = 2000;
// Frames overlap so much that every other one tells as much as all.
constexpr Index frame_step = 2;

// How the sources of some bins rise and fall, kept in the best order found so far.
struct Activity {
  Field swings;  // centred and of unit length, or zero for an empty bin
  Orders orders = unchanged_orders(swings.bins(), swings.rows());

  Index sources() const { return swings.rows(); }
  Index scores_size() const { return sources() * sources() * swings.lanes(); }

  // The [source][output] products of tile i with a [frame][source] pattern.
  void score(Index i, const float* pattern, bool per_bin, float* scores) const {
    spatial_kernels().correlate({pattern, sources(), 1, sources(), per_bin}, swings.tile(i),
                                swings.frames(), sources(), false, scores);
  }

  void reorder(Index i, const float* order) {
    spatial_kernels().reorder(order, swings.frames(), sources(), 1, swings.tile(i));
    spatial_kernels().reorder(order, 1, sources(), 1, orders.tile(i));
  }

  void choose(const float* scores, float* order) const {
    for (Index lane = 0; lane < swings.lanes(); ++lane)
      choose_order(scores + lane, sources(), swings.lanes(), order + lane);
  }

  // Puts tile i in the order of a pattern that all bins share.
  void follow(Index i, const float* pattern) {
    float* scores = runtime::scratch<float>(scores_size() + orders.tile_size());
    score(i, pattern, false, scores);
    choose(scores, scores + scores_size());
    reorder(i, scores + scores_size());
  }

  // The [frame][source] numbers of one bin.
  auto of(Index bin) const {
    return ArrayXf::Map(swings.tile(bin / swings.lanes()) + bin % swings.lanes(),
                        swings.frames() * sources(), Eigen::InnerStride<>(swings.lanes()));
  }

  Activity gather(const std::vector<Index>& bins) const {
    Field some(static_cast<Index>(bins.size()), swings.frames(), sources());
    some.for_each([&](Index i) {
      for (Index lane = 0; lane < some.bins_in(i); ++lane)
        ArrayXf::Map(some.tile(i) + lane, some.frames() * sources(),
                     Eigen::InnerStride<>(some.lanes())) = of(bins[i * some.lanes() + lane]);
    });
    return {std::move(some)};
  }
};

// One common pattern for each source, grown from whichever of a few seed bins fits best.
ArrayXf common_pattern(const Activity& some) {
  constexpr Index seeds = 6, rounds = 5;
  std::vector<ArrayXf> patterns(seeds);
  ArrayXf fits(seeds);
  runtime::parallel_for(seeds, [&](Index seed) {
    Activity own = some;
    ArrayXf& pattern = patterns[seed] =
        some.of((2 * seed + 1) * some.swings.bins() / (2 * seeds + 2));
    Array<float, 1> total({some.swings.tile_size()});
    auto lanes = ArrayXf::MapAligned(total.data(), total.size());
    for (Index round = 0; round < rounds; ++round) {
      lanes.setZero();
      for (Index i = 0; i < own.swings.count(); ++i) {
        own.follow(i, pattern.data());
        lanes += values_of(own.swings, i);
      }
      kernels_for<float>().sum_lanes(total.data(), pattern.size(), pattern.data());
      auto sources = Eigen::MatrixXf::Map(pattern.data(), some.sources(), some.swings.frames());
      fits(seed) = sources.rowwise().norm().sum();
      for (auto source : sources.rowwise()) source.normalize();
    }
  });
  return patterns[std::max_element(fits.begin(), fits.end()) - fits.begin()];
}

// Matches each bin to its neighbours, and to the bands around it.
void smooth(Activity& activity, std::initializer_list<Bell> bells) {
  const Field& swings = activity.swings;
  const Array<float> bands = around_bands(swings, bells);
  Orders changes(swings.bins(), 1, activity.sources());
  swings.for_each([&](Index i) {
    const Index size = activity.scores_size();
    float *far = runtime::scratch<float>(2 * size + swings.tile_size()), *near = far + size;
    blur_tile(swings, i, {0, 1, 1, 0}, near + size);
    activity.score(i, near + size, true, near);
    activity.score(i, &bands(i * swings.lanes() / band_bins, 0), false, far);
    ArrayXf::Map(far, size) += ArrayXf::Map(near, size);
    activity.choose(far, changes.tile(i));
  });
  swings.for_each([&](Index i) { activity.reorder(i, changes.tile(i)); });
}

}  // namespace

Orders align_bins(const Field& masks, const Tiles<float>& x, const Tiles<float>& power,
                  double bin_width) {
  const Index n = masks.rows();
  const Tiles<float> votes = voting_bins(power, power.bins());
  Activity activity{{masks.bins(), runtime::ceil_div(masks.frames(), frame_step), n}};
  masks.for_each([&](Index i) {
    spatial_kernels().activity(mixture_of(x, i, n), masks.tile(i), frame_step, votes.tile(i),
                               activity.swings.tile(i));
  });
  const auto occupied = [&](double hertz) {
    std::vector<Index> bins;
    for (Index bin = 0; bin < masks.bins() && static_cast<double>(bins.size()) * bin_width <= hertz;
         ++bin)
      if (votes.tile(0)[bin] > 0) bins.push_back(bin);
    return bins;
  };

  std::vector<Index> bins = occupied(anchor_hertz);
  if (bins.empty()) return std::move(activity.orders);
  const std::size_t sampled = std::min<std::size_t>(bins.size(), 192);
  for (std::size_t k = 0; k < sampled; ++k) bins[k] = bins[k * bins.size() / sampled];
  bins.resize(sampled);
  const ArrayXf pattern = common_pattern(activity.gather(bins));
  masks.for_each([&](Index i) { activity.follow(i, pattern.data()); });
  smooth(activity, {{30 / bin_width}, {125 / bin_width}, {500 / bin_width}});

  bins = occupied(harmonic_hertz);
  bins.resize(std::min<std::size_t>(bins.size(), 2048 / n));
  const Orders links = link_harmonics(activity.gather(bins).swings);
  Orders changes = unchanged_orders(bins.back() + 1, n);
  for (Index k = 0; k < links.bins(); ++k)
    for (Index s = 0; s < n; ++s) changes.at(bins[k], 0, s) = links.at(k, 0, s);
  changes.for_each([&](Index i) { activity.reorder(i, changes.tile(i)); });
  smooth(activity, {{30 / bin_width}, {125 / bin_width, 0.5}});
  return std::move(activity.orders);
}

}  // namespace unbraid
