#include "engine/ensemble.hpp"

#include "engine/saved.hpp"
#include "models/cacgmm.hpp"
#include "models/full_rank.hpp"
#include "models/notes.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {
namespace {

FullRankModel start_from(const Spectrogram<float>& x, Cacgmm clusters) {
  // A held note is narrow and long.
  return {x, std::move(clusters.covariances), {0.5f, 0, 1}, std::move(clusters.masks)};
}

// Only the players' delays are kept. Each block has other notes, and learns its own covariances.
class EnsembleUnmixer final : public Unmixer {
 public:
  EnsembleUnmixer(MatrixXd delays, Index channels, double rate, Index rounds)
      : delays_(std::move(delays)), channels_(channels), rate_(rate), rounds_(rounds) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    const Framing framing = Notes::framing_for(rate_);
    Spectrogram<float> x = analyse(take.audio, framing);
    Field masks = masks_of(Notes(x, framing, rate_), delays_, x.bins());
    const auto fit = std::make_shared<Block>(
        Observation(std::move(x), framing, rate_, delays_.cols()), std::move(masks));
    fit->model.fit(rounds_, true, cost);
    return {[fit, length = take.audio.cols()](const VectorXd& weights) {
      const Matrices<float> row = multiply(weights.transpose(), fit->seen.white.backward);
      return synthesise(fit->model.estimates(row), fit->seen.framing, length);
    }};
  }

  void save(ArchiveWriter& out) const override { out("ensemble", delays_, rounds_); }

  // The direct paths.
  Matrices<float> mixing() const override {
    const Framing framing = Notes::framing_for(rate_);
    Matrices<float> columns(framing.bins(), channels_, delays_.cols(), 0.f);
    const double step = -2 * EIGEN_PI * rate_ / static_cast<double>(framing.window);
    for (Index bin = 0; bin < framing.bins(); ++bin)
      for (Index s = 0; s < delays_.cols(); ++s)
        for (Index c = 0; c < channels_; ++c) {
          const double delay = c > 0 && c <= delays_.rows() ? delays_(c - 1, s) : 0;
          columns.set_complex(bin, s, c, std::polar<float>(1, step * bin * delay));
        }
    return columns;
  }

  double block_seconds() const override { return 30; }
  bool gates() const override { return false; }

 private:
  struct Block {
    Block(Observation observation, Field masks)
        : seen(std::move(observation)),
          model(start_from(seen.x(), cacgmm_under(seen.x(), std::move(masks)))) {}

    Observation seen;
    FullRankModel model;
  };

  MatrixXd delays_;
  Index channels_;
  double rate_;
  Index rounds_;
};

}  // namespace

Unmixer::Pointer fit_ensemble(const FitInput& input, const MatrixXd& delays) {
  Summary& summary = input.summary;
  summary.window = static_cast<int>(Notes::framing_for(input.rate).window);
  summary.iterations = std::max(1, input.options.iterations.value_or(6));
  summary.reasons.push_back(
      "The sound is music, so each note went to the place that its partials come from.");
  return std::make_shared<EnsembleUnmixer>(delays, input.take.audio.rows(), input.rate,
                                           summary.iterations);
}

Unmixer::Pointer load_ensemble(const Saved& saved) {
  const MatrixXd delays = saved.in.matrix(std::min(saved.channels, Notes::most_channels) - 1, -1);
  return std::make_shared<EnsembleUnmixer>(delays, saved.channels, saved.rate,
                                           saved.in.whole(1, limits::iterations));
}

}  // namespace unbraid
