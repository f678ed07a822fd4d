#include "models/panned_model.hpp"

#include "dsp/mix.hpp"
#include "models/full_rank.hpp"
#include "models/nmf.hpp"

namespace unbraid {
namespace {

constexpr Index components = 24;

// The mixture in coordinates that spread the columns as far apart as they go, which keeps the
// covariances well conditioned, and at a level that puts a spectrum's mean power near 1.
struct Whitener {
  MatrixXd forward, columns;
  double level;

  Whitener(const MatrixXd& mixing, Framing framing)
      : level(std::sqrt(static_cast<double>(framing.window))) {
    const auto [values, vectors] = symmetric_eigen(mixing * mixing.transpose());
    forward = values.cwiseSqrt().cwiseInverse().asDiagonal() * vectors.transpose();
    columns = forward * mixing;
  }

  // Each source is heard along its column, and with a share `ambience` from all around.
  Covariances covariances(double ambience, Index bins) const {
    const Index m = columns.rows(), n = columns.cols();
    Covariances result(bins, n, m, 0.f);
    for (Index s = 0; s < n; ++s) {
      const MatrixXd covariance =
          columns.col(s) * columns.col(s).transpose() + ambience * forward * forward.transpose();
      for (Index i = 0; i < result.count(); ++i)
        for (Index r = 0; r < m; ++r)
          for (Index c = 0; c <= r; ++c)
            std::fill_n(result.row(i, s, r * m + c), result.lanes(),
                        static_cast<float>(covariance(r, c)));
    }
    return result;
  }
};

// The variances at one window. They start as a room's do, and then take in an NMF of the powers.
class SpectralModel final : public FullRankModel {
 public:
  SpectralModel(const Spectrogram<float>& x, Covariances start, Random random)
      : FullRankModel(x, std::move(start), {0.5f, 0, 0.5f}),
        nmf_(x.bins(), x.frames(), covariances.sources(), components, NmfStep::bold, random),
        active_(x.bins(), 0.f) {
    std::fill_n(active_.tile(0), x.bins(), 1.f);
    fit(4, false);
    expects_ = true;
    fit(1, false);
    denominators_ = {};
    x.for_each([&](Index i) { nmf_.match_level(i, numerators_.tile(i)); });
    for (int round = 0; round < 8; ++round) {
      x.for_each([&](Index i) { nmf_.update_basis(i, numerators_.tile(i)); });
      nmf_.update_activations(numerators_, active_);
    }
    factorised_ = true;
  }

  void improve(Index rounds, std::vector<double>& costs) {
    for (Index round = 0; round < rounds; ++round) {
      const auto step = runtime::Stage::step(round, rounds);
      fit(1, false, &costs);
      nmf_.update_activations(numerators_, active_);
    }
  }

  // Meets another estimate of the sources' powers halfway.
  void take_in(const Field& powers) {
    x_.for_each([&](Index i) {
      values_of(numerators_, i) = values_of(numerators_, i).sqrt() * values_of(powers, i).sqrt();
    });
  }

 private:
  // NMF knows what a source sounds like, and the neighbourhood what it is doing now. A geometric
  // mean of the two beats either. Silence stays exactly zero, since the NMF would heed a floor as
  // much as any sound.
  void make_variances(Index i, float* variances) const override {
    if (!factorised_) return FullRankModel::make_variances(i, variances);
    blur_tile(numerators_, i, neighbourhood_, variances);
    float* precisions = runtime::scratch<float>(numerators_.tile_size());
    nmf_.weigh(i, precisions, nullptr);
    spatial_kernels().blend(precisions, numerators_.frames() * numerators_.sources(), variances);
  }

  void observe(Index i) override {
    if (factorised_) nmf_.update_basis(i, numerators_.tile(i));
  }

  Nmf<float> nmf_;
  PerBin<float> active_;
  bool factorised_ = false;
};

}  // namespace

PannedEstimate refine_panned(AudioView audio, const MatrixXd& mixing, const PannedModel& settings) {
  const std::vector<Framing>& framings = settings.framings;
  const Index rounds = settings.rounds;
  const Whitener whitener(mixing, framings[0]);
  const auto count = static_cast<Index>(framings.size());
  const MatrixXd backward =
      pseudo_inverse(whitener.forward) * whitener.level / static_cast<double>(count);
  const Audio whitened = mix(whitener.forward / whitener.level, audio);
  std::vector<PannedEstimate> parts(count);
  std::vector<Spectrogram<float>> x(count);
  std::vector<std::optional<SpectralModel>> models(count);
  const auto heard_by = [&](Index k, const MatrixXd& row) {
    return synthesise(models[k]->estimates(in_every_bin(row, x[k].bins())), framings[k],
                      audio.cols());
  };
  // Each window errs in other places, so late in the fit all take in their mean sources.
  const Index late = rounds / 5;
  std::vector<Audio> shares(count);
  std::optional<runtime::Stage> stage(std::in_place, 0, 0.8);
  runtime::parallel_jobs(count, audio.size(), [&](Index k) {
    x[k] = analyse(whitened, framings[k]);
    models[k].emplace(x[k], whitener.covariances(settings.ambience, x[k].bins()), Random(k));
    models[k]->improve(rounds - late, parts[k].cost);
    const MatrixXd along = whitener.columns.colwise().normalized().array().rowwise() /
                           whitener.columns.colwise().norm().array() / static_cast<double>(count);
    shares[k] = Audio({mixing.cols(), audio.cols()}, 0.f);
    for (Index c = 0; c < audio.rows() && late > 0; ++c)
      add_to(shares[k], mix(MatrixXd(along.row(c).asDiagonal()),
                            heard_by(k, VectorXd::Unit(audio.rows(), c).transpose())));
  });
  for (Index k = 1; k < count; ++k) add_to(shares[0], shares[k]);
  stage.emplace(0.8, 1);
  runtime::parallel_jobs(count, audio.size(), [&](Index k) {
    if (late > 0) models[k]->take_in(power_of(analyse(shares[0], framings[k])));
    models[k]->improve(late, parts[k].cost);
    for (Index c = 0; c < audio.rows(); ++c) parts[k].heard.push_back(heard_by(k, backward.row(c)));
    models[k].reset();
  });

  PannedEstimate& result = parts[0];
  for (Index k = 1; k < count; ++k) {
    for (Index c = 0; c < audio.rows(); ++c) add_to(result.heard[c], parts[k].heard[c]);
    VectorXd::Map(result.cost.data(), rounds) += VectorXd::Map(parts[k].cost.data(), rounds);
  }
  VectorXd::Map(result.cost.data(), rounds) /= static_cast<double>(count);
  return std::move(result);
}

}  // namespace unbraid
