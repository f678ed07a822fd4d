#include <cmath>
#include <vector>

#include "models/source_model.hpp"

namespace unbraid {
namespace {

template <class T>
class Spherical final : public SourceModel<T> {
 public:
  Spherical(Model model, const Tiles<T>& y, const Tiles<T>& votes)
      : gauss_(model == Model::gauss),
        sources_(y.channels()),
        frames_(y.frames()),
        votes_(votes),
        voters_(voted_sum(votes, votes)),
        run_powers_({std::min(tile_runs, y.count()), frames_ * sources_}),
        weights_(frames_ * sources_),
        curvature_(frames_ * sources_) {}

  using Place = typename SourceModel<T>::Place;

  kernels::Tally<T> tally(Place place) override {
    return {running_sum(), place.first, votes_.tile(place.tile)};
  }

  void observe(Place place) override {
    if (place.last)
      kernels_for<T>().sum_lanes(running_sum(), frames_ * sources_, &run_powers_(place.run, 0));
  }

  double update() override {
    T* power = run_powers_.data();
    for (Index run = 1; run < run_powers_.rows(); ++run)
      for (Index i = 0; i < frames_ * sources_; ++i) power[i] += run_powers_(run, i);
    double cost = 0;
    for (Index n = 0; n < sources_; ++n) cost += update_source(power, n);
    return cost;
  }

  kernels::Weights<T> weights(Index) const override {
    return {weights_.data(), false, curvature_.data()};
  }

 private:
  // One thread does a whole run, so the running sum can live in its cache.
  T* running_sum() const {
    thread_local Array<T, 1> lanes;
    if (const Index size = frames_ * sources_ * votes_.lanes(); lanes.size() < size)
      lanes = Array<T, 1>({size});
    return lanes.data();
  }

  // G is K log(r / K) + K or 2 sqrt(K r), where r includes the floor.
  double update_source(const T* power, Index n) {
    const auto frames = static_cast<double>(frames_);
    double total = 0;
    for (Index i = n; i < frames_ * sources_; i += sources_) total += power[i];
    const double floor = total > 0 ? variance_floor<T> * total / frames : voters_;
    double contrast = 0, weight_sum = 0, product = 1;
    for (Index i = n; i < frames_ * sources_; i += sources_) {
      const double r = power[i] + floor, weight = gauss_ ? voters_ / r : std::sqrt(voters_ / r);
      // One logarithm serves many frames, since this runs while the other threads wait.
      if (gauss_ && ((product *= weight) > 1e100 || product < 1e-100))
        contrast -= voters_ * std::log(std::exchange(product, 1));
      contrast += gauss_ ? voters_ : 2 * weight * r;
      weights_[i] = static_cast<T>(weight);
      curvature_[i] = static_cast<T>(-weight / (gauss_ ? r : 2 * r));
      weight_sum += weight;
    }
    // The floor follows the estimate, so it has a gradient too.
    for (Index i = n; i < frames_ * sources_; i += sources_)
      weights_[i] += static_cast<T>(variance_floor<T> * weight_sum / frames);
    return (contrast - voters_ * std::log(product)) / frames;
  }

  bool gauss_;
  Index sources_, frames_;
  const Tiles<T>& votes_;
  double voters_;
  Array<T> run_powers_;
  std::vector<T> weights_, curvature_;
};

}  // namespace

template <class T>
std::unique_ptr<SourceModel<T>> spherical_model(Model model, const Tiles<T>& y,
                                                const Tiles<T>& votes) {
  return std::make_unique<Spherical<T>>(model, y, votes);
}

template std::unique_ptr<SourceModel<float>> spherical_model(Model, const Tiles<float>&,
                                                             const Tiles<float>&);
template std::unique_ptr<SourceModel<double>> spherical_model(Model, const Tiles<double>&,
                                                              const Tiles<double>&);

}  // namespace unbraid
