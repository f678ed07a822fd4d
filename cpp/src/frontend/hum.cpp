#include "frontend/hum.hpp"

#include "dsp/centred.hpp"
#include "dsp/correlation.hpp"
#include "dsp/framing.hpp"
#include "dsp/levels.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXcf;
using Eigen::ArrayXf;

constexpr double top_hertz = 4000, frame_seconds = 2, tau = 6.283185307179586;
constexpr Index frames = 6, most_channels = 8;
// Harmonics stand this far over the power around them. A held note has few that are the mains'.
constexpr float plain_line = 20, faint_line = 6;
constexpr Index least_lines = 3;
// Fainter hum does the separation no harm, and is treated as any other noise.
constexpr float least_share = 2e-3f;
// The mains drift, so each harmonic is followed over about this long.
constexpr double memory_seconds = 1.5;

// Each bin's least power in frames from all over a channel, which leaves only steady lines.
ArrayXf steady_power(AudioView audio, Index c, Index size, Index bins) {
  const ArrayXf window = sine_window(size).square();
  ArrayXf least = ArrayXf::Constant(bins, std::numeric_limits<float>::max());
  for (Index k = 0; k < frames; ++k) {
    const ArrayXf frame =
        as_matrix(audio).row(c).segment(k * (audio.cols() - size) / (frames - 1), size);
    least = least.min(spectrum_of(frame * window, size).head(bins).abs2());
  }
  return least;
}

// A mean that fades both ways.
template <class Values>
Values smoothed(const Values& values, float keep) {
  Values forward = values, backward = values;
  for (Index t = 1, u = values.size() - 2; u >= 0; ++t, --u)
    forward(t) += keep * forward(t - 1), backward(u) += keep * backward(u + 1);
  return forward + backward - values;
}

}  // namespace

std::optional<Hum> find_hum(AudioView audio, double rate) {
  const Index size = quick_size(static_cast<Index>(frame_seconds * rate));
  if (audio.cols() < 3 * size) return std::nullopt;
  const double width = rate / static_cast<double>(size), top = std::min(top_hertz, 0.45 * rate);
  const auto bins = static_cast<Index>(top / width), side = static_cast<Index>(12 / width);
  const Index m = std::min(most_channels, audio.rows());
  Eigen::ArrayXXf lines = Eigen::ArrayXXf::Zero(bins, m), shares = lines;
  runtime::parallel_for(m, [&](Index c) {
    const ArrayXf power = steady_power(audio, c * (audio.rows() / m), size, bins);
    // The window keeps 3/8 of the power, and the lower half of the spectrum half of that.
    const float all = as_matrix(audio).row(c * (audio.rows() / m)).cwiseAbs2().mean() *
                      static_cast<float>(size * size) * 3 / 16;
    shares.col(c) = power / (all + 1e-37f);
    const float floor = 1e-8f * power.maxCoeff();
    for (Index start = 0; start + 2 * side <= bins; start += 2 * side)
      lines.col(c).segment(start, 2 * side) =
          power.segment(start, 2 * side) /
          (3 * level_at(power.segment(start, 2 * side), 0.7) + floor + 1e-37f);
  });
  const ArrayXf line = lines.isFinite().select(lines, 0).rowwise().maxCoeff();
  const auto height = [&](double hertz) {
    const auto bin = static_cast<Index>(hertz / width);
    const auto late = static_cast<float>(hertz / width - static_cast<double>(bin));
    return (1 - late) * std::log1p(line(bin)) + late * std::log1p(line(bin + 1));
  };
  double best = 50, most = 0;
  for (double mains : {50, 60})
    for (double hertz = mains - 0.2; hertz < mains + 0.2; hertz += 0.002) {
      double sum = 0;
      for (double f = hertz; f < top - 2 * width; f += hertz) sum += std::max(0.f, height(f) - 1);
      if (sum > most) most = sum, best = hertz;
    }
  Hum hum{best, {}};
  Index plain = 0;
  ArrayXf share = ArrayXf::Zero(m);
  for (Index k = 1; static_cast<double>(k) * best < top - 2 * width; ++k) {
    const float own = std::expm1(height(static_cast<double>(k) * best));
    plain += own > plain_line;
    if (own <= faint_line) continue;
    hum.harmonics.push_back(k);
    share += shares.middleRows(static_cast<Index>(static_cast<double>(k) * best / width) - 1, 3)
                 .colwise()
                 .sum()
                 .transpose();
  }
  // A lone line is hum only at the foot of the series.
  const bool is_low = plain > 0 && hum.harmonics[0] <= 2;
  return (plain >= least_lines || is_low) && share.maxCoeff() > least_share ? std::optional(hum)
                                                                            : std::nullopt;
}

void remove_hum(Audio& audio, double rate, const Hum& hum) {
  const Framing framing = Framing::lasting(0.16, rate);
  const Centred centred(audio, all_channels(audio));
  const VectorXd levels = centred.levels().array() + 1e-300;
  Spectrogram<float> x =
      analyse(centred.scaled(levels.cwiseInverse()), framing,
              framing.bins_to(hum.hertz * static_cast<double>(hum.harmonics.back() + 1), rate));
  const double hop = static_cast<double>(framing.hop) / rate;
  const auto keep = static_cast<float>(std::exp(-2 * hop / memory_seconds));
  x.for_each([&](Index i) {
    for (Index bin = i * x.lanes(); bin < i * x.lanes() + x.bins_in(i); ++bin) {
      const double nearest = std::round(static_cast<double>(bin) * rate /
                                        static_cast<double>(framing.window) / hum.hertz);
      const bool hums =
          std::count(hum.harmonics.begin(), hum.harmonics.end(), static_cast<Index>(nearest));
      const ArrayXcf turn = ArrayXcf::NullaryExpr(x.frames(), [&](Index t) {
        return std::complex<float>(
            std::polar(1.0, hums * tau * nearest * hum.hertz * hop * static_cast<double>(t)));
      });
      for (Index c = 0; c < x.channels(); ++c) {
        const ArrayXcf still =
            ArrayXcf::NullaryExpr(x.frames(), [&](Index t) { return x.complex_at(bin, t, c); }) *
            turn.conjugate();
        // The moments that hold little else count for most.
        ArrayXcf line = ArrayXcf::Zero(x.frames());
        for (int round = 0; hums && round < 3; ++round) {
          const ArrayXf rest = (still - line).abs2();
          const ArrayXf weights = (smoothed(rest, 0.4f) + 1e-4f * rest.mean() + 1e-20f).inverse();
          line = smoothed<ArrayXcf>(still * weights, keep) / smoothed(weights, keep);
        }
        for (Index t = 0; t < x.frames(); ++t) x.set_complex(bin, t, c, line(t) * turn(t));
      }
    }
  });
  const Audio lines = synthesise(x, framing, audio.cols());
  // Digital silence stays silent.
  as_matrix(audio).array() -= (as_matrix(audio).array() != 0).cast<float>() *
                              (as_matrix(lines).array().colwise() * levels.cast<float>().array());
}

}  // namespace unbraid
