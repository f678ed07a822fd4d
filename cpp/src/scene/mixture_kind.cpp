#include "scene/mixture_kind.hpp"

#include "core/quantile.hpp"
#include "dsp/correlation.hpp"
#include "models/observation.hpp"

namespace unbraid {

namespace {

// The imaginary parts of two covariances, measured against the real part. Chance in one is
// unrelated to chance in the other, so only a true phase difference survives their product.
// The coherence of the first two channels comes with it.
std::pair<double, std::complex<double>> agreement_of(const Covariances& halves,
                                                     const Matrices<float>& backward, Index bin) {
  const Index m = backward.inputs();
  const MatrixXcd back = bin_matrix(backward, bin);
  MatrixXcd half[2];
  for (Index h = 0; h < 2; ++h) {
    half[h].resize(m, m);
    for (Index i = 0; i < m; ++i)
      for (Index j = 0; j <= i; ++j) {
        half[h](i, j) = {halves.at(bin, h, i * m + j), i == j ? 0 : halves.at(bin, h, j * m + i)};
        half[h](j, i) = std::conj(half[h](i, j));
      }
    half[h] = back * half[h] * back.adjoint();
  }
  MatrixXd real = (half[0] + half[1]).real() / 2;
  real.diagonal().array() += 1e-5 * real.trace();
  const MatrixXd unit = pseudo_inverse(real);
  return {-(unit * half[0].imag() * unit * half[1].imag()).trace() / static_cast<double>(m),
          (half[0](1, 0) + half[1](1, 0)) / (2 * std::sqrt(real(0, 0) * real(1, 1)) + 1e-300)};
}

// Added reverberation turns each bin's phase at random, where a path turns its neighbours' too. So
// the channels match at no lag but none.
bool has_no_paths(const Eigen::ArrayXcf& coherence) {
  const Index size = quick_size(2 * coherence.size());
  const Eigen::ArrayXf match = signal_of(coherence, size), later = match.tail(size - 1);
  return (later - later.reverse()).abs().maxCoeff() < 0.2f * match(0) &&
         match.segment(8, size - 16).abs().maxCoeff() < 0.3f * match(0);
}

// A faint leak, or one that comes later than a frame, hardly shows in the phases. But the channels
// then match best at some lag other than none.
bool leaks_late(AudioView audio, double rate) {
  constexpr Index most_frames = 10;
  constexpr float least_deviations = 8;
  const Index size = quick_size(static_cast<Index>(2 * rate)),
              near = 1 + static_cast<Index>(3e-4 * rate);
  const Index frames = std::min(most_frames, audio.cols() / size),
              bins = std::min<Index>(size / 2, 8000);
  if (frames == 0) return false;
  const Eigen::ArrayXf window = sine_window(size);
  const Eigen::ArrayXcf sum = runtime::parallel_sum(
      frames, 1, Eigen::ArrayXcf(Eigen::ArrayXcf::Zero(bins)), [&](Index k, Index) {
        const auto spectrum = [&](Index c) -> Eigen::ArrayXcf {
          return spectrum_of(
                     window * Eigen::ArrayXf::Map(&audio(c, k * audio.cols() / frames), size), size)
              .head(bins);
        };
        const Eigen::ArrayXcf cross = spectrum(0) * spectrum(1).conjugate();
        return Eigen::ArrayXcf(cross / (cross.abs2().sqrt() + 1e-9f));
      });
  const Eigen::ArrayXf heights = signal_of(sum, size).abs();
  const float late = heights.segment(near, size - 2 * near).maxCoeff();
  return late > 2 * heights(0) && late > least_deviations * std::sqrt(heights.square().mean());
}

}  // namespace

Phases phases_of(AudioView audio, double rate) {
  constexpr Index most_channels = 4, run = 4;
  const Framing framing = Framing::for_measuring(rate);
  // A few channels from all over the array show as much as all of them.
  const Index m = std::min(most_channels, audio.rows());
  const AudioView few{audio.data, m, audio.cols(), audio.strides[0] * (audio.rows() / m),
                      audio.strides[1]};
  const Whitened<float> white = whiten(analyse(few, framing, framing.bins_to(4000, rate)), m);
  const Spectrogram<float>& x = white.signal;

  // Two halves of the frames, taken in alternate runs, each with its loudness evened out.
  const Field level = level_of(x);
  Field weights(x.bins(), x.frames(), 2, 0.f);
  Covariances halves(x.bins(), 2, m);
  x.for_each([&](Index i) {
    for (Index t = 0; t < x.frames(); ++t)
      for (Index lane = 0; lane < x.lanes(); ++lane)
        weights.row(i, t, t / run % 2)[lane] = 1 / (level.row(i, t, 0)[lane] + 0.01f);
    kernels_for<float>().covariances(x.tile(i), m, x.frames(), {weights.tile(i), true}, 2,
                                     halves.tile(i));
  });

  const PerBin<float> active = active_bins(white.power, x.bins());
  std::vector<Index> bins;
  // Every other bin is enough, since neighbours share most of their sound.
  for (Index bin = 1; bin < x.bins(); bin += 2)
    if (active[bin] > 0) bins.push_back(bin);
  std::vector<double> agreement(bins.size());
  Eigen::ArrayXcf coherence = Eigen::ArrayXcf::Zero(x.bins());
  runtime::parallel_ranges(static_cast<Index>(bins.size()), 16, [&](Index start, Index stop) {
    for (Index k = start; k < stop; ++k)
      std::tie(agreement[k], coherence(bins[k] / 2)) =
          agreement_of(halves, white.backward, bins[k]);
  });
  // Codecs drop the phase of many bins, so the better ones speak for all.
  const bool alike = quantile(agreement, 0.75) < 0.015 + 1.5 / static_cast<double>(x.frames());
  if (!(alike || (m == 2 && x.bins() > 32 && has_no_paths(coherence))) || leaks_late(few, rate))
    return Phases::delayed;
  return alike ? Phases::alike : Phases::scattered;
}

}  // namespace unbraid
