#include "spatial/alignment.hpp"

#include <numeric>

#include "iva/whitening.hpp"
#include "runtime/assignment.hpp"

namespace unbraid {
namespace {

using Eigen::MatrixXf;

// Speech and most music have their clearest common rhythm in these lowest occupied hertz.
constexpr double anchor_hertz = 4000, harmonic_hertz = 2000;
// Frames overlap so much that every other one tells as much as all.
constexpr Index frame_step = 2;

// The order of `score`'s columns that suits its rows best. Returns whether that is a change.
template <class Order>
bool choose_order(const MatrixXf& score, Order&& order) {
  bool best_already = true;
  for (Index s = 0; s < score.rows(); ++s)
    best_already &= score(s, order(s)) >= score.row(s).maxCoeff();
  if (best_already) return false;
  const std::vector<Index> best = best_assignment(score.cast<double>());
  const bool changed = !std::equal(best.begin(), best.end(), order.begin());
  std::copy(best.begin(), best.end(), order.begin());
  return changed;
}

class Aligner {
 public:
  Aligner(const Field& masks, const Field& level, const Tiles<float>& power, double bin_width)
      : bin_width_(bin_width),
        bins_(masks.bins()),
        frames_(runtime::ceil_div(masks.frames(), 4 * frame_step) * 4),
        sources_(masks.rows()),
        activity_({bins_, sources_ * frames_}),
        orders_(bins_, sources_) {
    const Tiles<float> votes = voting_bins(power, bins_);
    for (Index bin = 0; bin < bins_; ++bin) {
      if (votes.tile(0)[bin] > 0) occupied_.push_back(bin);
      std::iota(orders_.row(bin).begin(), orders_.row(bin).end(), 0);
    }
    measure_activity(masks, level, votes);
  }

  const Orders& orders() const { return orders_; }

  // One common activity for each source, grown from whichever of a few seed bins fits best.
  void anchor() {
    const std::vector<Index> some = spread(lowest(anchor_hertz), 192);
    if (some.empty()) return;
    constexpr Index seeds = 6;
    std::vector<MatrixXf> centres(seeds);
    std::vector<float> fits(seeds);
    runtime::parallel_for(seeds, [&](Index seed) {
      MatrixXf &centre = centres[seed], score, next;
      centre = of(some[(2 * seed + 1) * some.size() / (2 * seeds + 2)]);
      Eigen::Array<Index, Eigen::Dynamic, 1> order = orders_.row(0);
      for (int round = 0; round < 5; ++round) {
        next.setZero(frames_, sources_);
        for (Index bin : some) {
          choose_order(scores(centre, bin, score), order);
          for (Index s = 0; s < sources_; ++s) next.col(s) += of(bin).col(order(s));
        }
        fits[seed] = next.colwise().norm().sum();
        for (Index s = 0; s < sources_; ++s) centre.col(s) = next.col(s).normalized();
      }
    });
    const MatrixXf& centre = centres[std::max_element(fits.begin(), fits.end()) - fits.begin()];
    runtime::parallel_ranges(bins_, 64, [&](Index start, Index stop) {
      MatrixXf score;
      for (Index bin = start; bin < stop; ++bin)
        choose_order(scores(centre, bin, score), orders_.row(bin));
    });
  }

  // Matches each bin to its neighbours, and to the bands around it. `reach` weighs the widest.
  void smooth(float reach) {
    const Orders old = orders_;
    const auto add = [&](auto&& total, Index bin, float weight) {
      for (Index s = 0; s < sources_; ++s) total.col(s) += weight * of(bin).col(old(bin, s));
    };
    MatrixXf bands = MatrixXf::Zero(frames_ * sources_, runtime::ceil_div(bins_, band_bins));
    runtime::parallel_ranges(bins_, 4 * band_bins, [&](Index start, Index stop) {
      for (Index bin = start; bin < stop; ++bin)
        add(MatrixXf::Map(&bands(0, bin / band_bins), frames_, sources_), bin, 1.f / band_bins);
    });
    MatrixXf around =
        blur_bands(bands, 30 / bin_width_) + (1 + reach) / 2 * blur_bands(bands, 125 / bin_width_);
    if (reach > 0) around += reach * blur_bands(bands, 500 / bin_width_);
    runtime::parallel_ranges(bins_, 64, [&](Index start, Index stop) {
      MatrixXf centre, score;
      for (Index bin = start; bin < stop; ++bin) {
        centre = MatrixXf::Map(&around(0, bin / band_bins), frames_, sources_);
        for (Index other : {bin - 2, bin - 1, bin + 1, bin + 2})
          if (other >= 0 && other < bins_) add(centre, other, 0.25f);
        choose_order(scores(centre, bin, score), orders_.row(bin));
      }
    });
  }

  // Matches each low bin to whichever others resemble it most, however far off. Those are mostly
  // harmonics of the same notes, which set right a whole band that is wrong together.
  void link_harmonics() {
    std::vector<Index> bins = lowest(harmonic_hertz);
    bins.resize(std::min<Index>(static_cast<Index>(bins.size()), 2048 / sources_));
    const auto count = static_cast<Index>(bins.size());
    const Array<float> affinity = affinities(bins);
    const auto pull_of = [&](Index k, Index slot) {
      return Eigen::VectorXf::Map(&affinity(k * sources_ + slot, 0), count * sources_);
    };
    // pull(k * sources + slot, s) is how much source s's members resemble that output of bin k.
    MatrixXf pull = MatrixXf::Zero(count * sources_, sources_), score;
    runtime::parallel_for(sources_, [&](Index s) {
      for (Index k = 0; k < count; ++k) pull.col(s) += pull_of(k, orders_(bins[k], s));
    });
    bool changed = true;
    for (int round = 0; round < 6 && std::exchange(changed, false); ++round)
      for (Index k = count - 1; k >= 0; --k) {
        auto order = orders_.row(bins[k]);
        const Orders old = order;
        score = pull.middleRows(k * sources_, sources_).transpose();
        if (!choose_order(score, order)) continue;
        changed = true;
        for (Index s = 0; s < sources_; ++s)
          if (order(s) != old(s)) pull.col(s) += pull_of(k, order(s)) - pull_of(k, old(s));
      }
  }

 private:
  // (frames, sources), centred and of unit length, or zero for an empty bin.
  Eigen::Map<const MatrixXf, Eigen::Aligned16> of(Index bin) const {
    return {&activity_(bin, 0), frames_, sources_};
  }

  const MatrixXf& scores(const MatrixXf& centre, Index bin, MatrixXf& score) const {
    return score = centre.transpose().lazyProduct(of(bin));
  }

  void measure_activity(const Field& masks, const Field& level, const Tiles<float>& votes) {
    const Index lanes = masks.lanes(), frames = runtime::ceil_div(masks.frames(), frame_step);
    const auto over_time = [&](const Field& field, Index i, Index row, Index lane) {
      return Eigen::ArrayXf::Map(field.row(i, 0, row) + lane, frames,
                                 Eigen::InnerStride<>(frame_step * field.rows() * lanes));
    };
    masks.for_each([&](Index i) {
      Eigen::ArrayXf audible;
      for (Index lane = 0; lane < masks.bins_in(i); ++lane) {
        // A mask means little where the bin is nearly silent.
        audible = over_time(level, i, 0, lane);
        audible *= votes.tile(i)[lane] / (audible + 0.02f);
        const float total = audible.sum() + 1e-20f;
        std::fill_n(&activity_(i * lanes + lane, 0), sources_ * frames_, 0.f);
        for (Index s = 0; s < sources_; ++s) {
          auto activity =
              Eigen::ArrayXf::MapAligned(&activity_(i * lanes + lane, s * frames_), frames);
          activity = over_time(masks, i, s, lane);
          activity = (activity - (activity * audible).sum() / total) * audible;
          activity *= 1 / std::sqrt(activity.square().sum() + 1e-9f);
        }
      }
    });
  }

  std::vector<Index> lowest(double hertz) const {
    return {occupied_.begin(),
            occupied_.begin() + std::min(static_cast<Index>(occupied_.size()),
                                         1 + static_cast<Index>(hertz / bin_width_))};
  }

  static std::vector<Index> spread(std::vector<Index> items, std::size_t most) {
    for (std::size_t k = 0; k < most && items.size() > most; ++k)
      items[k] = items[k * items.size() / most];
    items.resize(std::min(most, items.size()));
    return items;
  }

  // The squared positive correlations between all outputs of these bins.
  Array<float> affinities(const std::vector<Index>& bins) const {
    const Index lanes = kernels_for<float>().lanes,
                size = static_cast<Index>(bins.size()) * sources_;
    const Index tiles = runtime::ceil_div(size, lanes);
    Array<float> rows({size, frames_}), affinity({size, tiles * lanes});
    for (Index r = 0; r < size; r += sources_)
      std::copy_n(of(bins[r / sources_]).data(), sources_ * frames_, &rows(r, 0));
    runtime::parallel_ranges(size, 128, [&](Index start, Index stop) {
      float* tile = runtime::scratch<float>(frames_ * lanes);
      for (Index first = start; first < stop; first += lanes) {
        for (Index t = 0; t < frames_; ++t)
          for (Index lane = 0; lane < lanes; ++lane)
            tile[t * lanes + lane] = rows(std::min(first + lane, size - 1), t);
        kernel_table().spatial.affinities(rows.data(), size, tile, frames_, &affinity(0, first),
                                          affinity.cols());
      }
    });
    // Close bins share their samples, so they would only confirm each other.
    for (Index r = 0; r < size; ++r) {
      const Index bin = r / sources_;
      std::fill(&affinity(r, std::max<Index>(0, bin - 3) * sources_),
                &affinity(r, 0) + std::min(size, (bin + 4) * sources_), 0.f);
    }
    return affinity;
  }

  double bin_width_;
  Index bins_, frames_, sources_;
  Array<float> activity_;
  std::vector<Index> occupied_;
  Orders orders_;
};

// A tile is `groups` runs, each of all the sources, each of those a run of rows.
void reorder(Tiles<float>& tiles, const Orders& orders, Index groups) {
  const Index lanes = tiles.lanes(), sources = orders.cols(),
              step = tiles.tile_size() / groups / sources;
  runtime::parallel_for(runtime::ceil_div(orders.rows(), lanes), [&](Index i) {
    for (Index lane = 0; lane < std::min(lanes, orders.rows() - i * lanes); ++lane) {
      const Index* order = &orders(i * lanes + lane, 0);
      if (std::is_sorted(order, order + sources)) continue;
      float old[kernels::max_channels];
      for (Index group = 0; group < groups; ++group)
        for (Index row = 0; row < step; row += lanes) {
          float* values = tiles.tile(i) + group * sources * step + row + lane;
          for (Index s = 0; s < sources; ++s) old[s] = values[order[s] * step];
          for (Index s = 0; s < sources; ++s) values[s * step] = old[s];
        }
    }
  });
}

}  // namespace

Orders align_bins(const Field& masks, const Field& level, const Tiles<float>& power,
                  double bin_width) {
  Aligner aligner(masks, level, power, bin_width);
  aligner.anchor();
  aligner.smooth(1);
  aligner.link_harmonics();
  aligner.smooth(0);
  return aligner.orders();
}

void reorder_rows(Tiles<float>& tiles, const Orders& orders) {
  reorder(tiles, orders, tiles.frames());
}

void reorder_frames(Tiles<float>& tiles, const Orders& orders) { reorder(tiles, orders, 1); }

}  // namespace unbraid
