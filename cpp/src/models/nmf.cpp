#include "models/nmf.hpp"

#include "models/source_model.hpp"
#include "runtime/scratch.hpp"

namespace unbraid {

template <class T>
Nmf<T>::Nmf(Index bins, Index frames, Index sources, Index components, Pace pace, Random random)
    : frames_(frames),
      sources_(sources),
      components_(components),
      bold_(pace == Pace::bold),
      patterns_(bins, sources, components),
      gains_(frames * sources * components) {
  const auto jitter = [&] { return static_cast<T>(0.5 + random.uniform()); };
  for (T& gain : gains_) gain = jitter();
  for (Index bin = 0; bin < bins; ++bin) {
    T* pattern = &patterns_.at(bin, 0, 0);
    for (Index k = 0; k < sources * components; ++k)
      pattern[k * patterns_.lanes()] = jitter() / static_cast<T>(components);
  }
}

template <class T>
void Nmf<T>::match_level(Index tile, const T* power) {
  const Index lanes = patterns_.lanes();
  Array<T, 1> means({sources_ * lanes});
  kernels_for<T>().mean_frame(power, frames_, sources_, means.data());
  for (Index s = 0; s < sources_; ++s)
    for (Index k = 0; k < components_ * lanes; ++k)
      patterns_.row(tile, s, 0)[k] *= means.data()[s * lanes + k % lanes];
}

template <class T>
void Nmf<T>::update_patterns(Index tile, const T* power) {
  kernels_for<T>().nmf_patterns(power, sources_, frames_, components_, gains_.data(), bold_,
                                patterns_.tile(tile),
                                runtime::scratch<T>(2 * frames_ * patterns_.lanes()));
}

template <class T>
void Nmf<T>::update_gains(const Tiles<T>& power, const Tiles<T>& votes) {
  // As many frames at a time as keep their running sums in cache.
  const Index chunk = 4 * std::clamp<Index>(96 / (sources_ * components_), 2, 5);
  // Groups of tiles are summed apart, so that a thread reads mostly the tiles that it wrote.
  const Index tiles = power.count(), groups = tiles < 96 ? 1 + (tiles >= 48) : 4;
  const Index chunks = runtime::ceil_div(frames_, chunk), size = static_cast<Index>(gains_.size());
  Array<T, 3> sums({groups, 2, size});
  runtime::parallel_for(groups * chunks, [&](Index task) {
    const Index group = task / chunks, first = group * tiles / groups,
                start = task % chunks * chunk;
    kernels_for<T>().nmf_gain_sums(
        power.tile(first), (group + 1) * tiles / groups - first, sources_, frames_, components_,
        patterns_.tile(first), votes.tile(first), start, std::min(frames_, start + chunk),
        gains_.data(), &sums(group, 0, 0), &sums(group, 1, 0),
        runtime::scratch<T>(2 * chunk * sources_ * components_ * power.lanes()));
  });

  runtime::parallel_ranges(size, 4096, [&](Index start, Index stop) {
    T *rises = &sums(0, 0, 0), *falls = &sums(0, 1, 0);
    for (Index group = 1; group < groups; ++group)
      for (Index side = 0; side < 2; ++side)
        for (Index i = start; i < stop; ++i) sums(0, side, i) += sums(group, side, i);
    for (Index i = start; i < stop; ++i) rises[i] /= std::max(falls[i], T(1e-30));
    for (Index i = start; i < stop; ++i) gains_[i] *= bold_ ? rises[i] : std::sqrt(rises[i]);
  });
}

template <class T>
void Nmf<T>::weigh(Index tile, T* power, T* cost) const {
  kernels_for<T>().nmf_weights(power, sources_, frames_, components_, patterns_.tile(tile),
                               gains_.data(), cost);
}

namespace {

template <class T>
class LowRank final : public SourceModel<T> {
 public:
  LowRank(Index components, const Tiles<T>& y, const Tiles<T>& votes)
      : votes_(votes),
        field_(y.bins(), y.frames(), y.channels()),
        costs_(y.bins(), 1, 1),
        nmf_(y.bins(), y.frames(), y.channels(), components, Pace::steady) {}

  using Place = typename SourceModel<T>::Place;

  kernels::Tally<T> tally(Place place) override { return {field_.tile(place.tile)}; }

  void observe(Place place) override {
    lift(place.tile);
    nmf_.update_patterns(place.tile, field_.tile(place.tile));
  }

  double update() override {
    nmf_.update_gains(field_, votes_);
    field_.for_each([&](Index i) {
      nmf_.weigh(i, field_.tile(i), costs_.tile(i));
      lift(i);  // The floor follows the estimate, so it has a gradient too.
    });
    return voted_sum(costs_, votes_) / static_cast<double>(field_.frames());
  }

  kernels::Weights<T> weights(Index tile) const override { return {field_.tile(tile), true}; }

 private:
  void lift(Index tile) {
    kernels_for<T>().lift(field_.tile(tile), field_.rows(), field_.frames(), variance_floor<T>);
  }

  const Tiles<T>& votes_;
  Tiles<T> field_;  // the estimates' power, until update() turns it into weights
  Tiles<T> costs_;
  Nmf<T> nmf_;
};

}  // namespace

template <class T>
std::unique_ptr<SourceModel<T>> nmf_model(Index components, const Tiles<T>& y,
                                          const Tiles<T>& votes) {
  return std::make_unique<LowRank<T>>(components, y, votes);
}

template class Nmf<float>;
template std::unique_ptr<SourceModel<float>> nmf_model(Index, const Tiles<float>&,
                                                       const Tiles<float>&);
template std::unique_ptr<SourceModel<double>> nmf_model(Index, const Tiles<double>&,
                                                        const Tiles<double>&);

}  // namespace unbraid
