#include "engine/linear_filter.hpp"

#include "core/quantile.hpp"
#include "engine/saved.hpp"
#include "models/alignment.hpp"
#include "models/iva/iteration.hpp"
#include "render/track_order.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {
namespace {

// Square matrices that scale each source by its entry in the 1 x n matrices `gains`.
Matrices<float> diagonal_of(const Matrices<float>& gains) {
  Matrices<float> matrices(gains.bins(), gains.inputs(), gains.inputs());
  gains.for_each([&](Index i) {
    values_of(matrices, i).setZero();
    for (Index s = 0; s < gains.inputs(); ++s)
      std::copy_n(gains.row(i, s, 0), 2 * gains.lanes(), matrices.row(i, s, 2 * s));
  });
  return matrices;
}

// Each channel's root mean square in each bin, as 1 x n matrices.
Matrices<float> levels_of(const Spectrogram<float>& y) {
  Matrices<float> levels(y.bins(), 1, y.channels());
  y.for_each([&](Index i) {
    const Index n = y.channels(), lanes = y.lanes();
    float *means = runtime::scratch<float>((y.frames() + 1) * n * lanes),
          *power = means + n * lanes;
    kernels_for<float>().tally(y.tile(i), y.frames() * n, {power});
    kernels_for<float>().mean_frame(power, y.frames(), n, means);
    for (Index s = 0; s < n; ++s)
      for (Index lane = 0; lane < lanes; ++lane) {
        levels.row(i, s, 0)[lane] = std::max(1e-14f, std::sqrt(means[s * lanes + lane]));
        levels.row(i, s, 1)[lane] = 0;
      }
  });
  return levels;
}

// IVA's usual failure is to settle with whole bands swapped, above all the low ones that hold the
// power. So a few iterations are run, and those bands put in order, to make its start.
Whitened<float> aligned_start(Whitened<float> white, IvaOptions options, Index active_count,
                              double bin_width) {
  PerBin<float> power = white.power;
  options.iterations = std::min(options.iterations, 8);
  Demixed<float> fit = demix(std::move(white), options, {active_count});
  const Permutations permutations = align_permutations(masks_of(fit.sources, active_count / 4 + 1),
                                                       fit.sources, power, bin_width);
  reorder_rows(fit.sources, permutations);
  reorder_rows(fit.demixing, permutations);
  reorder_groups(fit.mixing, permutations);
  return {std::move(fit.sources), std::move(fit.demixing), std::move(fit.mixing), std::move(power)};
}

class LinearUnmixer final : public Unmixer {
 public:
  LinearUnmixer(Framing framing, IvaOptions options, Index active_count, double bin_width,
                Whitened<float> start)
      : framing_(framing),
        options_(std::move(options)),
        active_count_(active_count),
        power_(start.power) {
    // The active band widens by steps, so that each new band joins the sources that are there
    // already.
    learn(aligned_start(std::move(start), options_, active_count, bin_width),
          {active_count / 4 + 1, active_count / 2 + 1, active_count});
  }

  explicit LinearUnmixer(const Saved& saved)
      : framing_(saved.framing()),
        active_count_(saved.in.whole(1, framing_.bins())),
        power_(saved.in.per_bin(framing_.bins())),
        demixing_(saved.in.matrices(framing_.bins(), -1, saved.channels)),
        mixing_(saved.in.matrices(framing_.bins(), saved.channels, demixing_.outputs())) {
    options_.update = static_cast<Update>(saved.in.whole(0, static_cast<Index>(Update::iss)));
    options_.model = static_cast<Model>(saved.in.whole(0, static_cast<Index>(Model::nmf)));
    options_.iterations = static_cast<int>(saved.in.whole(0, limits::iterations));
  }

  void save(ArchiveWriter& out) const override {
    out("iva", framing_.window, active_count_, power_, demixing_, mixing_,
        static_cast<int>(options_.update), static_cast<int>(options_.model), options_.iterations);
  }

  const Descent& descent() const { return descent_; }

  Unmixed unmix(const Conditioned& take, std::vector<double>*) const override {
    return {[this, &take](const VectorXd& weights) {
      const Matrices<float> filter =
          multiply(diagonal_of(multiply(weights.transpose(), mixing_)), demixing_);
      return synthesise(filter, take.spectra(framing_), framing_, take.audio.cols());
    }};
  }

  Pointer adapt(const Conditioned& block, const Pointer& previous) const override {
    const auto& before = static_cast<const LinearUnmixer&>(*previous);
    auto next = std::make_shared<LinearUnmixer>(before);
    Spectrogram<float> y = multiply(before.demixing_, block.spectra(framing_));
    // With a source silent, IVA would spend that output on the echoes of another.
    const Matrices<float> heard = multiply(before.mixing_, diagonal_of(levels_of(y)));
    const Eigen::ArrayXd now = channel_powers(heard).colwise().sum();
    const Eigen::ArrayXd usual = channel_powers(mixing_).colwise().sum();
    if (!(now / now.sum() > 0.6 * usual / usual.sum()).all()) return previous;
    // One step keeps up with slow movement. More would fit the chance of this block.
    next->options_.iterations = std::min<int>(options_.iterations, 1);
    next->learn({std::move(y), before.demixing_, before.mixing_, power_}, {active_count_});
    // A step that small is chance too, and such steps would add up to a wander.
    if (leakage(multiply(next->demixing_, before.mixing_)) < 0.02) return previous;
    return next;
  }

  Matrices<float> mixing() const override { return mixing_; }
  Matrices<float> demixing() const override { return demixing_; }
  bool gates() const override { return false; }

 private:
  // What one source adds to another's output, in the typical active bin.
  double leakage(const Matrices<float>& response) const {
    std::vector<double> shares;
    for (Index bin = 0; bin < std::min(active_count_, response.bins()); ++bin) {
      const MatrixXcd gains = bin_matrix(response, bin);
      shares.push_back(gains.squaredNorm() / (gains.diagonal().squaredNorm() + 1e-30) - 1);
    }
    return median(std::move(shares));
  }

  // Leaves the outputs at unit power, so that the columns of the mixing carry the sources'
  // strength.
  void learn(Whitened<float> start, const std::vector<Index>& active_count) {
    Demixed<float> fit = demix(std::move(start), options_, active_count);
    const Matrices<float> up = diagonal_of(levels_of(fit.sources));
    demixing_ = multiply(inverse_of(up), fit.demixing);
    mixing_ = multiply(fit.mixing, up);
    descent_ = std::move(fit.descent);
  }

  Framing framing_;
  IvaOptions options_;
  Index active_count_;
  PerBin<float> power_;
  Matrices<float> demixing_, mixing_;
  Descent descent_;
};

}  // namespace

Unmixer::Pointer fit_iva(const FitInput& input) {
  const Options& given = input.options;
  IvaOptions options;
  // Past this, more iterations change the cost but not the sound.
  options.tolerance = 1e-3;
  options.update = given.update.value_or(options.update);
  options.model = given.model.value_or(options.model);
  options.iterations = given.iterations.value_or(options.iterations);
  const Framing framing = given.window ? Framing::of(*given.window)
                                       : Framing::for_learning(0.256 * input.window_factor(),
                                                               input.take.audio, input.rate);
  const auto active_count = framing.bins_to(active_hertz, input.rate);
  const auto unmixer = std::make_shared<LinearUnmixer>(
      framing, options, active_count, input.rate / static_cast<double>(framing.window),
      whiten(input.take.spectra(framing), input.sources));

  Summary& summary = input.summary;
  summary.method = "iva";
  summary.window = static_cast<int>(framing.window);
  summary.cost = unmixer->descent().cost;
  summary.iterations = static_cast<int>(summary.cost.size()) - 1;
  summary.stopped =
      unmixer->descent().converged ? "it converged" : "it reached the iteration limit";
  return unmixer;
}

Unmixer::Pointer load_iva(const Saved& saved) { return std::make_shared<LinearUnmixer>(saved); }

}  // namespace unbraid
