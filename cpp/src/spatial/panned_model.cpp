#include "spatial/panned_model.hpp"

#include "models/nmf.hpp"
#include "spatial/wiener.hpp"

namespace unbraid {
namespace {

constexpr Index components = 24;
constexpr Blur local{0.5f, 0, 0.5f};

// The mixture in coordinates that spread the columns as far apart as they go, which keeps the
// covariances well conditioned, and at a level that puts a spectrum's mean power near 1.
struct Spread {
  MatrixXd forward, columns;
  double level;

  Spread(const MatrixXd& mixing, Framing framing)
      : level(std::sqrt(static_cast<double>(framing.window))) {
    const auto [values, vectors] = symmetric_eigen(mixing * mixing.transpose());
    forward = values.cwiseSqrt().cwiseInverse().asDiagonal() * vectors.transpose();
    columns = forward * mixing;
  }

  // Each source is heard along its column, and with a share `ambience` from all around.
  Tiles<float> shapes(double ambience, Index bins) const {
    const Index m = columns.rows(), n = columns.cols();
    Tiles<float> result(bins, n, m * m, 0.f);
    for (Index s = 0; s < n; ++s) {
      const MatrixXd shape =
          columns.col(s) * columns.col(s).transpose() + ambience * forward * forward.transpose();
      for (Index i = 0; i < result.count(); ++i)
        for (Index r = 0; r < m; ++r)
          for (Index c = 0; c <= r; ++c)
            std::fill_n(result.row(i, s, r * m + c), result.lanes(),
                        static_cast<float>(shape(r, c)));
    }
    return result;
  }
};

// The variances at one window.
class SpectralModel {
 public:
  SpectralModel(const Tiles<float>& x, Tiles<float> shapes, Random random)
      : x_(x),
        model_(x, std::move(shapes)),
        nmf_(x.bins(), x.frames(), model_.variances.rows(), components, random),
        votes_(x_.bins(), 1, 1, 0.f) {
    std::fill_n(votes_.tile(0), x_.bins(), 1.f);
    model_.fit(4, false, local);
    expect();
    x_.for_each([&](Index i) { nmf_.match_level(i, model_.powers.tile(i)); });
    for (int round = 0; round < 18; ++round) factorise();
  }

  // NMF knows what a source sounds like, and the neighbourhood what it is doing now. A geometric
  // mean of the two beats either. `settling` weighs the neighbourhood three to one.
  double improve(bool settling) {
    const double cost = expect();
    factorise();
    x_.for_each([&](Index i) {
      auto inverse = values_of(model_.claims, i), variances = values_of(model_.variances, i);
      inverse = values_of(model_.powers, i);
      nmf_.weigh(i, inverse.data(), nullptr);
      blur_tile(model_.powers, i, local, variances.data());
      if (settling)
        variances = (variances * (variances / inverse).sqrt()).sqrt();
      else
        variances = (variances / inverse).sqrt();
    });
    return cost;
  }

  Tiles<float> estimates(const MatrixXd& ear) const {
    return model_.estimates(in_every_bin(ear, x_.bins()));
  }

 private:
  // Sets `powers` to each source's expected power: that of its estimate, plus the doubt about it.
  // Silence stays exactly zero, since the NMF would heed a floor as much as any sound.
  double expect() {
    const double cost = model_.examine(false);
    x_.for_each([&](Index i) {
      values_of(model_.powers, i) +=
          values_of(model_.variances, i) * (1 - values_of(model_.claims, i)).max(1e-6f);
    });
    return cost;
  }

  void factorise() {
    x_.for_each([&](Index i) { nmf_.update_patterns(i, model_.powers.tile(i)); });
    nmf_.update_gains(model_.powers, votes_);
  }

  const Tiles<float>& x_;
  GaussianMixture model_;
  Nmf<float> nmf_;
  Tiles<float> votes_;
};

}  // namespace

Audio mix(const MatrixXd& matrix, AudioView audio) {
  Audio result({matrix.rows(), audio.cols()});
  runtime::parallel_ranges(audio.cols(), 8192, [&](Index start, Index stop) {
    for (Index r = 0; r < matrix.rows(); ++r) {
      float* to = &result(r, 0);
      std::fill(to + start, to + stop, 0.f);
      for (Index c = 0; c < matrix.cols(); ++c) {
        const auto gain = static_cast<float>(matrix(r, c));
        const float* from = &audio(c, 0);
        for (Index t = start; gain != 0 && t < stop; ++t)
          to[t] += gain * from[t * audio.strides[1]];
      }
    }
  });
  return result;
}

PannedEstimate refine_panned(AudioView audio, const MatrixXd& mixing, double ambience,
                             const std::vector<Framing>& framings, Index rounds) {
  const Spread spread(mixing, framings[0]);
  const auto count = static_cast<Index>(framings.size());
  const MatrixXd backward =
      pseudo_inverse(spread.forward) * spread.level / static_cast<double>(count);
  PannedEstimate result{std::vector(audio.rows(), Audio({mixing.cols(), audio.cols()}, 0.f)),
                        std::vector<double>(rounds)};
  for (Index k = 0; k < count; ++k) {
    const auto stage = runtime::Stage::step(k, count);
    const Tiles<float> x = analyse(mix(spread.forward / spread.level, audio), framings[k]);
    SpectralModel model(x, spread.shapes(ambience, x.bins()), Random(k));
    for (Index round = 0; round < rounds; ++round) {
      const auto step = runtime::Stage::step(round, rounds);
      result.cost[round] += model.improve(5 * round >= 3 * rounds) / static_cast<double>(count);
    }
    for (Index c = 0; c < audio.rows(); ++c) {
      Audio heard = synthesise(model.estimates(backward.row(c)), framings[k], audio.cols());
      as_matrix(result.heard[c]) += as_matrix(heard);
    }
  }
  return result;
}

}  // namespace unbraid
