#include "render/echo_return.hpp"

#include "dsp/framing.hpp"
#include "dsp/mix.hpp"
#include "dsp/prediction.hpp"

namespace unbraid {
namespace {

// The filters span about 250 ms, and are fitted by nearly plain least squares.
constexpr double window_seconds = 0.128;
constexpr PredictionSettings echo_filter{8, 0, 1, 1, true};

// Adds to each part its share of what they all leave of x. The background has a share too.
void share_rest(const Spectrogram<float>& x, const Field& background, Spectrogram<float>& parts) {
  const Index n = parts.channels(), lanes = x.lanes(), frames = x.frames();
  parts.for_each([&](Index i) {
    const auto row = [&](auto& tiles, Index r) {
      return Eigen::ArrayXXf::Map(tiles.row(i, 0, r), lanes, frames,
                                  Eigen::OuterStride<>(tiles.rows() * lanes));
    };
    const auto power = [&](Index s) {
      return row(parts, 2 * s).square() + row(parts, 2 * s + 1).square();
    };
    Eigen::ArrayXXf total = lanes_of(background, i) + 1e-20f, real = row(x, 0),
                    imaginary = row(x, 1);
    for (Index s = 0; s < n; ++s)
      total += power(s), real -= row(parts, 2 * s), imaginary -= row(parts, 2 * s + 1);
    real /= total, imaginary /= total;
    for (Index s = 0; s < n; ++s) {
      total = power(s);
      row(parts, 2 * s) += total * real, row(parts, 2 * s + 1) += total * imaginary;
    }
  });
}

}  // namespace

Audio with_echo(Audio sources, Audio dry, Audio wet, double rate, double top_hertz) {
  const Framing framing = Framing::lasting(window_seconds, rate);
  const auto spectra = [&](const Audio& audio) {
    return analyse(audio, framing, framing.bins_to(top_hertz, rate));
  };
  add_to(wet, dry, -1);
  add_to(dry, mix(MatrixXd::Ones(1, sources.rows()), sources), -1);
  const Spectrogram<float> echo = spectra(wet);
  Spectrogram<float> parts = predict(echo, spectra(sources), echo_filter);
  share_rest(echo, power_of(spectra(dry)), parts);
  add_to(sources, synthesise(parts, framing, sources.cols()));
  return sources;
}

}  // namespace unbraid
