// The chain for rooms, with any number of microphones and sources. docs/rooms.md describes it.
#include "pipeline/room.hpp"

#include "pipeline/unmixer.hpp"
#include "runtime/assignment.hpp"
#include "runtime/require.hpp"
#include "spatial/clustering.hpp"
#include "spatial/wiener.hpp"

namespace unbraid {
namespace {

// A variance is shared by five bins and three frames.
constexpr Blur neighbourhood{1, 1, 0.7f};

// Each source's mean variance in each bin.
Tiles<float> mean_variances(const Field& variances) {
  Tiles<float> means(variances.bins(), 1, variances.rows());
  variances.for_each([&](Index i) {
    values_of(means, i) =
        values_of(variances, i).reshaped(means.tile_size(), variances.frames()).rowwise().mean();
  });
  return means;
}

class RoomUnmixer final : public Unmixer {
 public:
  RoomUnmixer(const Observation& seen, const GaussianMixture& model)
      : framing_(seen.framing),
        forward_(seen.white.forward),
        backward_(seen.white.backward),
        shapes_(model.shapes),
        strengths_(mean_variances(model.variances)) {}

  Listener unmix(const Take& take, std::vector<double>*) const override {
    const auto x = std::make_shared<Tiles<float>>(whitened(take));
    const auto model = std::make_shared<GaussianMixture>(*x, shapes_);
    model->fit(5, false, neighbourhood);
    model->powers = model->claims = {};
    return [this, x, model, length = take.audio.cols()](const VectorXd& weights) {
      return synthesise(model->estimates(combine_rows(weights, backward_)), framing_, length);
    };
  }

  Pointer follow(const Take& block, const Unmixer& previous) const override {
    // Starting halfway home keeps an error from growing block by block.
    auto next = std::make_shared<RoomUnmixer>(*this);
    const Tiles<float>& before = static_cast<const RoomUnmixer&>(previous).shapes_;
    for (Index i = 0; i < shapes_.count(); ++i)
      values_of(next->shapes_, i) = (values_of(shapes_, i) + values_of(before, i)) / 2;
    const Tiles<float> x = whitened(block);
    GaussianMixture model(x, next->shapes_);
    model.fit(4, false, neighbourhood);
    const auto present = audible(loudness(mean_variances(model.variances)), loudness(strengths_));
    const Index size = shapes_.rows() * shapes_.lanes();
    for (int round = 0; round < 4; ++round) {
      model.fit(1, true, neighbourhood);
      // The shape of a silent source would drift towards the echoes of the others.
      for (Index s = 0; s < shapes_.frames(); ++s)
        for (Index i = 0; !present[s] && i < shapes_.count(); ++i)
          std::copy_n(next->shapes_.row(i, s, 0), size, model.shapes.row(i, s, 0));
    }
    next->shapes_ = std::move(model.shapes);
    return next;
  }

  // A shape's strongest direction is the direct sound, with the echoes that one frame holds.
  Tiles<float> mixing() const override {
    const Index m = backward_.frames(), lanes = shapes_.lanes();
    Tiles<float> columns(shapes_.bins(), shapes_.frames(), 2 * m);
    shapes_.for_each([&](Index i) {
      float* values = runtime::scratch<float>((m + 4 * m * m) * lanes);
      float* vectors = values + m * lanes;
      for (Index s = 0; s < shapes_.frames(); ++s) {
        kernels_for<float>().eigen(shapes_.row(i, s, 0), m, values, vectors,
                                   vectors + 2 * m * m * lanes);
        for (Index k = 0; k < 2 * m * lanes; ++k)
          columns.row(i, s, 0)[k] =
              vectors[k] * std::sqrt(values[k % lanes] * strengths_.row(i, 0, s)[k % lanes]);
      }
    });
    return multiply(backward_, columns);
  }

 private:
  Tiles<float> whitened(const Take& take) const {
    return multiply(forward_, take.spectra(framing_));
  }

  // Whitening has made all bins alike, so this is a mean over the bins of each source's share.
  static VectorXd loudness(const Tiles<float>& means) {
    VectorXd total = VectorXd::Zero(means.rows());
    for (Index bin = 0; bin < means.bins(); ++bin)
      for (Index s = 0; s < means.rows(); ++s) total(s) += means.at(bin, 0, s);
    return total;
  }

  Framing framing_;
  Tiles<float> forward_, backward_, shapes_, strengths_;
};

// The tracks' mean amplitude, with every bin at unit power. Leakage between them raises it.
double spread_of(AudioView tracks, double rate) {
  const Framing framing = Framing::glance(rate);
  const Field power = power_of(analyse(tracks, framing, framing.bins_to(4500, rate)));
  Tiles<float> amplitudes(power.bins(), 1, 1), powers(power.bins(), 1, 1);
  power.for_each([&](Index i) {
    values_of(amplitudes, i).setZero(), values_of(powers, i).setZero();
    for (Index k = 0; k < power.frames() * power.rows(); ++k) {
      const auto values =
          Eigen::ArrayXf::MapAligned(power.tile(i) + k * power.lanes(), power.lanes());
      values_of(amplitudes, i) += values.sqrt();
      values_of(powers, i) += values;
    }
  });
  const Tiles<float> votes = voting_bins(powers, power.bins());
  double total = 1e-20;
  for (Index bin = 6; bin < power.bins(); ++bin)
    if (votes.at(bin, 0, 0) > 0)
      total += amplitudes.at(bin, 0, 0) / std::sqrt(powers.at(bin, 0, 0));
  return total;
}

// Adds each of `more` to the track that it resembles.
void add_matched(Audio& total, Audio more) {
  if (total.empty()) {
    total = std::move(more);
    return;
  }
  auto ours = as_matrix(total), theirs = as_matrix(more);
  MatrixXd likeness(total.rows(), total.rows());
  runtime::parallel_for(likeness.size(), [&](Index k) {
    likeness(k) = ours.row(k % total.rows()).dot(theirs.row(k / total.rows()));
  });
  const std::vector<Index> order = best_assignment(likeness);
  for (Index s = 0; s < total.rows(); ++s) ours.row(s) += theirs.row(order[s]);
}

}  // namespace

Framing framing_for(double seconds, AudioView audio, double rate) {
  return Framing::lasting(std::min(seconds, static_cast<double>(audio.cols()) / rate / 14), rate);
}

Audio sketch_room(const Observation& seen, Index sources, Index length) {
  Clustering clusters = cluster_directions(seen, sources);
  GaussianMixture model(seen.x(), std::move(clusters.shapes), &clusters.masks);
  model.fit(3, true, {1, 0, 1});
  const Tiles<float>& backward = seen.white.backward;
  return synthesise(model.estimates(combine_rows(VectorXd::Unit(backward.channels(), 0), backward)),
                    seen.framing, length);
}

Unmixer::Pointer fit_room(const Lesson& lesson) {
  const Audio& audio = lesson.take.audio;
  const Index n = lesson.sources;
  Summary& summary = lesson.summary;

  // Each window swaps a few bins between sources, but seldom the same ones, so their sum is better.
  const double longest =
      static_cast<double>(framing_for(0.256, audio, lesson.rate).window) / lesson.rate;
  Audio estimates;
  const auto add_sketch = [&](Index step, double share, bool measured) {
    const auto stage = runtime::Stage::step(step, 6);
    const Observation seen(audio, lesson.rate, Framing::lasting(share * longest, lesson.rate), n);
    Audio sketch = sketch_room(seen, n, audio.cols());
    const double spread = measured ? spread_of(sketch, lesson.rate) : 1;
    add_matched(estimates, std::move(sketch));
    return spread;
  };
  add_sketch(0, 0.75, false);
  const double long_spread = add_sketch(1, 1, true), short_spread = add_sketch(2, 0.5, true);

  // A longer window holds more of the echo, and a shorter one more of the gaps between sounds.
  // Whichever gave the cleaner sketch shows which way to lean.
  const double seconds =
      std::clamp(0.36 * std::pow(short_spread / long_spread, 20), 0.128, 0.5) * lesson.plenty();
  const Framing framing = lesson.options.window ? Framing::of(*lesson.options.window)
                                                : framing_for(seconds, audio, lesson.rate);

  const runtime::Stage stage(0.5, 1);
  const Observation seen(audio, lesson.rate, framing, n + 1);
  Clustering clusters = clusters_like(seen, estimates);
  GaussianMixture model(seen.x(), std::move(clusters.shapes), &clusters.masks);
  clusters.masks = {};
  summary.cost = model.fit(lesson.options.iterations.value_or(16), true, neighbourhood);
  summary.method = "room";
  summary.window = static_cast<int>(framing.window);
  summary.iterations = static_cast<int>(summary.cost.size());
  summary.stopped = "it had run its fixed rounds";
  summary.reasons.push_back(
      "Directions were clustered at three windows, then a full-rank model of each source drove a "
      "Wiener filter.");
  if (!lesson.options.window)
    summary.reasons.push_back(
        text("The ", short_spread > long_spread ? "longest" : "shortest",
             " of those windows separated best, so the model's is ",
             std::lround(1000 * static_cast<double>(framing.window) / lesson.rate), " ms."));
  return std::make_shared<RoomUnmixer>(seen, model);
}

}  // namespace unbraid
