#include "models/background.hpp"

#include "core/quantile.hpp"

namespace unbraid {
namespace {

// Even a busy meeting leaves each bin to the background for this share of the time.
constexpr float quiet_share = 0.1f;
// The gaps between words are sought in this share of the time.
constexpr double quietest_share = 0.02;
// While no source sounds, a point up to this many times the floor is background.
constexpr float idle_reach = 20;
// Audio has a level of about 1, so this is over 140 dB down.
constexpr float silence = 1e-14f;

// A long window finds few pauses, so its floor may be the echo of speech. A short one sees the gaps
// between words. This gives for each bin of `root`, which is a background at `framing`, the share
// that the first channel still holds in those gaps. It is squared, to err on the side of speech.
PerBin<float> steady_share(const Root& root, Framing framing, AudioView audio, double rate,
                           float headroom) {
  const Framing brief = Framing::for_measuring(rate);
  const Field power = power_of(analyse({audio.data, 1, audio.cols()}, brief));
  const Index bands = std::max<Index>(1, power.bins() / band_bins), lanes = power.lanes(),
              frames = power.frames();
  const auto band_of = [&](Index bin) {
    return std::min(bands - 1, bin * brief.window / framing.window / band_bins);
  };
  Eigen::ArrayXf claimed = Eigen::ArrayXf::Constant(bands, 1e-30f), shares(bands);
  for (Index i = 0; i < root.count(); ++i) {
    Eigen::ArrayXf own = Eigen::ArrayXf::Zero(lanes);
    for (Index k = 0; k < root.inputs(); ++k)
      own += Eigen::ArrayXXf::Map(root.row(i, k, 0), lanes, 2).square().rowwise().sum();
    for (Index lane = 0; lane < root.bins_in(i); ++lane)
      claimed(band_of(i * lanes + lane)) += own(lane);
  }
  // Power in a band grows with the window, and so do its bins.
  claimed *= std::pow(static_cast<float>(brief.window) / static_cast<float>(framing.window), 2.f);

  runtime::parallel_for(bands, [&](Index band) {
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(frames);
    for (Index i = band * band_bins / lanes; i < (band + 1) * band_bins / lanes; ++i)
      sums += lanes_of(power, i).colwise().sum();
    std::vector<double> levels;
    for (Index t = 2; t + 3 < frames; ++t)
      if (sums.segment(t - 1, 3).minCoeff() > silence)
        levels.push_back(sums.segment(t - 1, 3).mean());
    shares(band) = std::min(
        1.f, headroom * static_cast<float>(quantile(levels, quietest_share)) / claimed(band));
  });
  PerBin<float> result(root.bins());
  for (Index bin = 0; bin < root.bins(); ++bin) result[bin] = std::pow(shares(band_of(bin)), 2.f);
  return result;
}

}  // namespace

NoiseFloor::NoiseFloor(const Field& level, Index reach)
    : smoothed_(level.bins(), level.frames(), 1), floor_(level.bins()) {
  level.for_each([&](Index i) {
    spatial_kernels().noise_floor(level.tile(i), level.frames(), reach, quiet_share, silence,
                                  smoothed_.tile(i), floor_.tile(i),
                                  runtime::scratch<float>(level.tile_size()));
  });
}

Covariances NoiseFloor::covariance(const Spectrogram<float>& x,
                                   const Eigen::ArrayXf& reaches) const {
  Covariances result(x.bins(), 1, x.channels());
  x.for_each([&](Index i) {
    auto weights = Eigen::ArrayXXf::MapAligned(runtime::scratch<float>(smoothed_.tile_size()),
                                               x.lanes(), x.frames());
    const auto level = lanes_of(smoothed_, i);
    weights = level.colwise() * values_of(floor_, i).inverse().eval();
    weights.rowwise() *= reaches.inverse().eval().transpose();
    weights = (level > silence).select((1 + weights.min(1e4f).square()).inverse().square(), 0);
    weights.colwise() *= (weights.rowwise().mean() + 1e-9f).inverse().eval();
    kernels_for<float>().covariances(x.tile(i), x.channels(), x.frames(), {weights.data(), true}, 1,
                                     result.tile(i));
  });
  return result;
}

Background::Background(const Whitened<float>& white, const std::vector<bool>& idle, Framing framing,
                       AudioView audio, double rate, NoiseSettings settings) {
  const Spectrogram<float>& x = white.signal;
  const auto reach = [&](Index t) { return idle[t] ? idle_reach : settings.reach; };
  covariance =
      NoiseFloor(level_of(x), 1).covariance(x, Eigen::ArrayXf::NullaryExpr(x.frames(), reach));
  const PerBin<float> steady =
      steady_share(root_of(covariance, 0, white.backward), framing, audio, rate, settings.headroom);
  level = trace_of(covariance);
  for (Index i = 0; i < level.count(); ++i)
    values_of(level, i) *=
        values_of(steady, i) * (settings.gain / static_cast<float>(x.channels()));
  normalise(covariance);
}

}  // namespace unbraid
