#include "engine/panned.hpp"

#include <variant>

#include "core/fields.hpp"
#include "dsp/mix.hpp"
#include "engine/dry.hpp"
#include "engine/saved.hpp"
#include "models/panned_model.hpp"
#include "runtime/require.hpp"
#include "sca/subsets.hpp"
#include "scene/panning.hpp"

namespace unbraid {
namespace {

constexpr double usual_window = 0.064;
// With more impurity than this, a mix has added reverberation or noise.
constexpr double least_ambient = 3.3e-4;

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
  // The usual window and the next longer are nearly always needed, so they run side by side.
  const auto fits = [&](int octave) {
    return octave >= 0 && octave <= 5 && (shortest << octave) < audio.cols() / 8;
  };
  double first[2];
  runtime::parallel_jobs(2, audio.size(), [&](Index k) {
    first[k] = k == 0 ? cost_at(2) : fits(3) ? cost_at(3) : HUGE_VAL;
  });
  const int way = first[1] < first[0] ? 1 : -1;
  int best = way > 0 ? 3 : 2;
  for (double least = std::min(first[0], first[1]); fits(best + way); best += way) {
    const double cost = cost_at(best + way);
    if (!(cost < std::exchange(least, cost))) break;
  }
  return usual_window / 4 * (1 << best);
}

// What each chain needs beside the mixing matrix.
struct Inverse {};
struct LeastL1 {
  Framing framing;
};
using Chain = std::variant<Inverse, LeastL1, PannedModel>;

class PannedUnmixer final : public Unmixer {
 public:
  PannedUnmixer(MatrixXd mixing, double rate, Chain chain)
      : mixing_(std::move(mixing)), rate_(rate), chain_(std::move(chain)) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    if (const auto* model = std::get_if<PannedModel>(&chain_))
      return {refine(take.audio, *model, cost)};
    // With nothing to tell it from, a lone source is the whole of a channel.
    if (mixing_.cols() == 1)
      return {[&take](const VectorXd& weights) { return mix(weights.transpose(), take.audio); }};
    const auto* l1 = std::get_if<LeastL1>(&chain_);
    const auto sources = std::make_shared<Audio>(l1 ? solve_l1(take.audio, l1->framing)
                                                    : mix(pseudo_inverse(mixing_), take.audio));
    return {[this, sources](const VectorXd& weights) {
      return mix((mixing_.transpose() * weights).asDiagonal(), *sources);
    }};
  }

  // A column moves to a clear peak close by, which follows a slow pan.
  Pointer adapt(const Conditioned& block, const Pointer& previous) const override {
    constexpr double nearest = 0.005, farthest = 0.12;
    auto next = std::make_shared<PannedUnmixer>(static_cast<const PannedUnmixer&>(*previous));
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
    if (own * own < as_matrix(heard).row(owner).cwiseAbs2().mean()) offsets(owner) = own;
    return offsets;
  }

  void save(ArchiveWriter& out) const override {
    out("panned", mixing_, chain_.index());
    if (const auto* l1 = std::get_if<LeastL1>(&chain_)) out(l1->framing.window);
    if (const auto* model = std::get_if<PannedModel>(&chain_)) {
      out(model->ambience, model->rounds, model->framings.size());
      for (const Framing& framing : model->framings) out(framing.window);
    }
  }

  bool gates() const override { return std::holds_alternative<PannedModel>(chain_); }
  Matrices<float> mixing() const override { return in_every_bin(mixing_, 1); }
  Matrices<float> demixing() const override {
    return std::holds_alternative<Inverse>(chain_) ? in_every_bin(pseudo_inverse(mixing_), 1)
                                                   : Matrices<float>();
  }

 private:
  // Orthonormal rows for the space that the columns span, which may be less than the channels'.
  MatrixXd span() const {
    const Index size = std::min(rank(mixing_, 0.01), kernels::max_spatial_channels);
    return size < mixing_.rows() ? strongest_rows(mixing_, size) : MatrixXd::Identity(size, size);
  }

  Audio solve_l1(AudioView audio, Framing framing) const {
    const MatrixXd rows = span();
    const auto solver = sparse::SubsetSolver<float>::l1(rows * mixing_);
    return synthesise(solver.solve(analyse(mix(rows, audio), framing)), framing, audio.cols());
  }

  SourceImages refine(AudioView audio, const PannedModel& model, std::vector<double>* cost) const {
    const MatrixXd rows = span();
    const Audio reduced = mix(rows, audio);
    const auto estimate =
        std::make_shared<PannedEstimate>(refine_panned(reduced, rows * mixing_, model));
    if (cost) *cost = estimate->cost;
    return [estimate, rows](const VectorXd& weights) {
      const VectorXd gains = rows * weights;
      Audio heard(estimate->heard[0].shape(), 0.f);
      for (Index c = 0; c < gains.size(); ++c)
        if (gains(c) != 0) add_to(heard, estimate->heard[c], gains(c));
      return heard;
    };
  }

  MatrixXd mixing_;
  double rate_;
  Chain chain_;
};

// The shortest first.
std::vector<Framing> choose_framings(const FitInput& input) {
  if (input.options.window) return {Framing::of(*input.options.window)};
  const double sparsest = sparsest_window(input.take.audio, input.rate);
  input.summary.reasons.push_back(
      text("The window follows the one at which the spectrogram is sparsest, ", 1000 * sparsest,
           " ms."));
  // The sparsest window suits the loudest source, so the choice stays halfway to the usual.
  const double seconds = std::sqrt(sparsest * usual_window);
  return {Framing::lasting(seconds, input.rate), Framing::lasting(2 * seconds, input.rate)};
}

Chain chain_for(const FitInput& input, const MatrixXd& mixing, double impurity) {
  Summary& summary = input.summary;
  const bool plain = input.options.method == Method::sparse;
  // Even a dry mix has some impurity, from its sources overlapping.
  const double ambience =
      std::clamp((impurity < least_ambient ? 20 : 40) * (impurity - 1.3e-4), 0.0, 0.1);
  if (!plain && impurity > least_ambient && mixing.cols() >= std::max<Index>(2, mixing.rows())) {
    summary.reasons.push_back(
        "No patch comes from one direction alone, so the model allows for added reverberation or "
        "noise.");
  } else if (rank(mixing, impurity > 0 ? 0.01 : 1e-5) == mixing.cols()) {
    summary.method = plain ? "sparse" : mixing.cols() == 1 ? "single" : "inverse";
    if (mixing.cols() > 1)
      summary.reasons.push_back("There are enough channels to invert the mixing exactly.");
    return Inverse{};
  }

  const std::vector<Framing> framings = choose_framings(input);
  summary.method = plain ? "sparse" : "panned";
  summary.window = static_cast<int>(framings[0].window);
  if (plain) return LeastL1{framings[0]};
  summary.iterations = std::max(1, input.options.iterations.value_or(30));
  summary.stopped = "it had run its fixed rounds";
  summary.reasons.push_back("A model of each source's spectrum drove a Wiener filter.");
  return PannedModel{framings, ambience, summary.iterations};
}

}  // namespace

Unmixer::Pointer fit_panned(const FitInput& input, const MatrixXd& mixing, double impurity) {
  const Chain chain = chain_for(input, mixing, impurity);
  const Unmixer::Pointer unmixer = std::make_shared<PannedUnmixer>(mixing, input.rate, chain);
  const bool ambient = std::holds_alternative<PannedModel>(chain) && impurity > least_ambient;
  return ambient ? dry_unmixer(unmixer, input.rate, {2, 8000}) : unmixer;
}

Unmixer::Pointer load_panned(const Saved& saved) {
  const MatrixXd mixing = saved.in.matrix(saved.channels, -1);
  Chain chain;
  if (const Index kind = saved.in.whole(0, 2); kind == 1) {
    chain = LeastL1{saved.framing()};
  } else if (kind == 2) {
    PannedModel model{{}, saved.in.real(0, 1), saved.in.whole(1, limits::iterations)};
    for (Index k = saved.in.whole(1, 4); k > 0; --k) model.framings.push_back(saved.framing());
    chain = model;
  }
  return std::make_shared<PannedUnmixer>(mixing, saved.rate, chain);
}

}  // namespace unbraid
