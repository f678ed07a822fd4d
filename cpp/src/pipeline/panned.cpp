// The chains for instantaneous mixtures: an exact inverse, subset l1, or the Gaussian model.
#include "pipeline/panned.hpp"

#include "iva/iteration.hpp"
#include "pipeline/unmixer.hpp"
#include "runtime/require.hpp"
#include "sparse/subsets.hpp"
#include "spatial/panned_model.hpp"
#include "spatial/wiener.hpp"

namespace unbraid {
namespace {

using Eigen::placeholders::all;

// Orthonormal rows for the `count` strongest directions among these columns.
MatrixXd strongest_rows(const MatrixXd& columns, Index count) {
  return symmetric_eigen(columns * columns.transpose()).vectors.rightCols(count).transpose();
}

MatrixXd some_samples(AudioView audio) {
  return as_matrix(audio)(all, Eigen::seq(0, audio.cols() - 1, 1 + audio.cols() / 20'000))
      .cast<double>();
}

constexpr double usual_window = 0.064;

// The window, in seconds, that packs the sound into the smallest sum of magnitudes: short for
// drums and long for held notes.
double sparsest_window(AudioView audio, double rate) {
  const Index shortest = Framing::lasting(usual_window / 4, rate).window;
  const auto cost_at = [&](int octave) {
    const Index window = shortest << octave;
    const Field level = level_of(analyse(audio, {window, window / 2}));
    VectorXd sums(level.count());
    level.for_each([&](Index i) { sums(i) = values_of(level, i).sqrt().sum(); });
    // A window must earn each octave that it lies from the usual.
    return std::log(sums.sum() / std::sqrt(static_cast<double>(window))) +
           0.06 * std::abs(octave - 2);
  };
  int best = 2;
  double least = cost_at(best);
  for (const int way : {1, -1})
    for (int octave = 2 + way; octave == best + way && octave >= 0 && octave <= 5 &&
                               (shortest << octave) < audio.cols() / 8;
         octave += way)
      if (const double cost = cost_at(octave); cost < least) least = cost, best = octave;
  return usual_window / 4 * (1 << best);
}

class PannedUnmixer final : public Unmixer {
 public:
  // No framings means an inverse, and no rounds subset l1.
  PannedUnmixer(MatrixXd mixing, double ambience, double rate, std::vector<Framing> framings,
                Index rounds)
      : mixing_(std::move(mixing)),
        ambience_(ambience),
        rate_(rate),
        framings_(std::move(framings)),
        rounds_(rounds) {}

  Listener unmix(const Take& take, std::vector<double>* cost) const override {
    const Audio& audio = take.audio;
    if (rounds_ > 0) return refine(audio, cost);
    const auto sources = std::make_shared<Audio>(
        framings_.empty() ? mix(pseudo_inverse(mixing_), audio) : solve_l1(audio));
    return [this, sources](const VectorXd& weights) {
      return mix((mixing_.transpose() * weights).asDiagonal(), *sources);
    };
  }

  // A column moves to a clear peak close by, which follows a slow pan.
  Pointer follow(const Take& block, const Unmixer& previous) const override {
    constexpr double nearest = 0.005, farthest = 0.12;
    auto next = std::make_shared<PannedUnmixer>(static_cast<const PannedUnmixer&>(previous));
    if (mixing_.rows() < 2) return next;
    const sparse::PatchColumns found = find_panning(block.audio, rate_, 0);
    const MatrixXd likeness = found.mixing.leftCols(found.clear).transpose() * next->mixing_;
    for (Index s = 0; s < mixing_.cols() && found.clear > 0; ++s) {
      Index peak = 0, owner = 0;
      const double cosine = likeness.col(s).cwiseAbs().maxCoeff(&peak);
      likeness.row(peak).cwiseAbs().maxCoeff(&owner);
      if (owner == s && cosine > std::cos(farthest) && cosine < std::cos(nearest))
        next->mixing_.col(s) = found.mixing.col(peak) * (likeness(peak, s) < 0 ? -1 : 1);
    }
    return next;
  }

  // An offset that lies along one source's column, and is smaller than that source, came with it.
  VectorXd offsets(const VectorXd& offset, const VectorXd& weights,
                   const Audio& heard) const override {
    VectorXd offsets = VectorXd::Zero(heard.rows());
    Index owner = 0;
    if ((mixing_.transpose() * offset).cwiseAbs().maxCoeff(&owner) <= 0.999 * offset.norm())
      return offsets;
    const double own = weights.dot(offset);
    if (own * own < as_matrix(heard.view()).row(owner).cwiseAbs2().mean()) offsets(owner) = own;
    return offsets;
  }

  Tiles<float> mixing() const override { return in_every_bin(mixing_, 1); }
  Tiles<float> demixing() const override {
    return framings_.empty() ? in_every_bin(pseudo_inverse(mixing_), 1) : Tiles<float>();
  }

 private:
  // Orthonormal rows for the space that the columns span, which may be less than the channels'.
  MatrixXd span() const {
    const Index size = std::min(rank(mixing_, 0.01), kernels::max_spatial_channels);
    return size < mixing_.rows() ? strongest_rows(mixing_, size) : MatrixXd::Identity(size, size);
  }

  Audio solve_l1(AudioView audio) const {
    const MatrixXd rows = span();
    const auto solver = sparse::SubsetSolver<float>::l1(rows * mixing_);
    return synthesise(solver.solve(analyse(mix(rows, audio), framings_[0])), framings_[0],
                      audio.cols());
  }

  Listener refine(AudioView audio, std::vector<double>* cost) const {
    const MatrixXd rows = span();
    const Audio reduced = mix(rows, audio);
    const auto estimate = std::make_shared<PannedEstimate>(
        refine_panned(reduced, rows * mixing_, ambience_, framings_, rounds_));
    if (cost) *cost = estimate->cost;
    return [estimate, rows](const VectorXd& weights) {
      const Eigen::VectorXf gains = (rows * weights).cast<float>();
      Audio heard(estimate->heard[0].shape(), 0.f);
      for (Index c = 0; c < gains.size(); ++c)
        as_matrix(heard) += gains(c) * as_matrix(estimate->heard[c]);
      return heard;
    };
  }

  MatrixXd mixing_;
  double ambience_, rate_;
  std::vector<Framing> framings_;
  Index rounds_;
};

}  // namespace

sparse::PatchColumns find_panning(AudioView audio, double rate, Index wanted) {
  // Many channels add cost, and nothing that their strongest combinations lack.
  const Index size = std::min(audio.rows(), std::max<Index>(6, wanted));
  if (size < audio.rows()) {
    const MatrixXd rows = strongest_rows(some_samples(audio), size);
    sparse::PatchColumns found = find_panning(mix(rows, audio), rate, wanted);
    found.mixing = rows.transpose() * found.mixing;
    return found;
  }
  const auto shapes_at = [&](double seconds) {
    const Framing framing = Framing::lasting(seconds, rate);
    const Index bins = framing.bins_to(voting_hertz, rate);
    sparse::LocalShapes shapes = sparse::patch_shapes(analyse(audio, framing, bins), 30'000);
    shapes.values /= static_cast<double>(framing.window);
    return shapes;
  };
  sparse::LocalShapes shapes = shapes_at(0.064);
  // Low notes need a long window to come apart.
  shapes.append(shapes_at(0.192));
  return sparse::columns_from(shapes, wanted);
}

Index strong_dimensions(AudioView audio) {
  const MatrixXd samples = some_samples(audio);
  const VectorXd powers = symmetric_eigen(samples * samples.transpose()).values;
  return std::max<Index>(1, (powers.array() > 0.02 * powers.maxCoeff()).count());
}

MatrixXd panning_from_samples(AudioView audio, Index sources) {
  // With one bin and real data, IVA is independent component analysis.
  const MatrixXd samples = some_samples(audio);
  Tiles<double> x(1, samples.cols(), 2 * audio.rows(), 0.0);
  for (Index t = 0; t < samples.cols(); ++t)
    for (Index c = 0; c < audio.rows(); ++c) x.at(0, t, 2 * c) = samples(c, t);
  IvaOptions options;
  options.model = Model::laplace;
  options.update = Update::ip2;
  options.tolerance = 1e-8;
  Demixed<double> fit = demix(whiten(std::move(x), sources), options, {1});
  return bin_matrix(fit.mixing, 0).real().colwise().normalized();
}

Unmixer::Pointer fit_panned(const Lesson& lesson, const MatrixXd& mixing, double impurity) {
  Summary& summary = lesson.summary;
  const Options& options = lesson.options;
  std::vector<Framing> framings;
  Index rounds = 0;
  const bool refine = options.method != Method::sparse;
  // Even a dry mix has some impurity, from its sources overlapping.
  const double ambience = std::clamp(20 * (impurity - 1.3e-4), 0.0, 0.1);
  const bool reverberant =
      refine && ambience > 0.004 && mixing.cols() >= std::max<Index>(2, mixing.rows());
  if (reverberant)
    summary.reasons.push_back(
        "No patch comes from one direction alone, so the model allows for added reverberation or "
        "noise.");
  if (rank(mixing, 0.01) == mixing.cols() && !reverberant) {
    summary.method = mixing.cols() == 1 ? "single" : "inverse";
    if (mixing.cols() > 1)
      summary.reasons.push_back("There are enough channels to invert the mixing exactly.");
  } else {
    if (options.window) {
      framings = {Framing::of(*options.window)};
    } else {
      // The sparsest window suits the loudest source, so the choice stays halfway to the usual.
      const double sparsest = sparsest_window(lesson.take.audio, lesson.rate),
                   seconds = std::sqrt(sparsest * usual_window);
      framings = {Framing::lasting(seconds, lesson.rate)};
      if (refine) framings.push_back(Framing::lasting(2 * seconds, lesson.rate));
      summary.reasons.push_back(
          text("The window follows the one at which the spectrogram is sparsest, ", 1000 * sparsest,
               " ms."));
    }
    summary.method = "panned";
    summary.window = static_cast<int>(framings[0].window);
    if (refine) {
      rounds = summary.iterations = std::max(1, options.iterations.value_or(24));
      summary.stopped = "it had run its fixed rounds";
      summary.reasons.push_back("A model of each source's spectrum drove a Wiener filter.");
    }
  }
  if (!refine) summary.method = "sparse";
  return std::make_shared<PannedUnmixer>(mixing, ambience, lesson.rate, framings, rounds);
}

}  // namespace unbraid
