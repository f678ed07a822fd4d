#include "pipeline/counting.hpp"

#include <atomic>

#include "maths/quantile.hpp"
#include "spatial/sketch.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXXf;

// Higher bins would add time, and little evidence.
constexpr double top_hertz = 4500;

// (bins, frames) for each track, with the bins' loudness half evened out.
std::vector<ArrayXXf> powers_of(AudioView tracks, double rate) {
  const Framing framing = Framing::glance(rate);
  const Field power = power_of(analyse(tracks, framing, framing.bins_to(top_hertz, rate)));
  const auto lowest = framing.bins_to(75, rate);
  std::vector<ArrayXXf> powers(tracks.rows());
  runtime::parallel_for(tracks.rows(), [&](Index s) {
    ArrayXXf all(power.count() * power.lanes(), power.frames());
    for (Index i = 0; i < power.count(); ++i)
      for (Index t = 0; t < power.frames(); ++t)
        std::copy_n(power.row(i, t, s), power.lanes(), &all(i * power.lanes(), t));
    powers[s] = all.middleRows(lowest, power.bins() - lowest);
  });
  Eigen::ArrayXf level = Eigen::ArrayXf::Constant(powers[0].rows(), 1e-20f);
  for (const ArrayXXf& track : powers)
    for (auto frame : track.colwise()) level += frame;
  // An empty band holds only rounding, and is left out.
  const Eigen::ArrayXf gain = (level > 1e-6f * level.mean()).select(level.rsqrt(), 0.f);
  for (ArrayXXf& track : powers) track.colwise() *= gain;
  return powers;
}

// The share that each track holds in its best frames, pauses aside. A talker is alone at times.
Eigen::ArrayXd solos(const std::vector<ArrayXXf>& powers) {
  ArrayXXf frames(powers[0].cols(), powers.size());
  for (Index s = 0; s < frames.cols(); ++s) frames.col(s) = powers[s].colwise().sum();
  const Eigen::ArrayXf total = frames.rowwise().sum() + 1e-20f;
  const auto pause = static_cast<float>(quantile({total.begin(), total.end()}, 0.25));
  Eigen::ArrayXd result(frames.cols());
  for (Index s = 0; s < frames.cols(); ++s) {
    const Eigen::ArrayXf shares = (total >= pause).select(frames.col(s) / total, 0.f);
    result(s) = quantile({shares.begin(), shares.end()}, 0.95);
  }
  return result;
}

// The mean log of each track's share of the narrow bands where voices are strong, with 0 for an
// equal share. Noise is faint there, and a track made of another's pieces has holes.
Eigen::ArrayXd presences(const std::vector<ArrayXXf>& powers) {
  constexpr Index first_bin = 12, width = 4, bands = 13;
  ArrayXXf energy(std::min(bands, (powers[0].rows() - first_bin) / width), powers.size());
  for (Index s = 0; s < energy.cols(); ++s)
    for (Index b = 0; b < energy.rows(); ++b)
      energy(b, s) = powers[s].middleRows(first_bin + b * width, width).sum() + 1e-20f;
  const ArrayXXf shares = energy.colwise() / energy.rowwise().sum().eval();
  return ((shares + 1e-3f) * static_cast<float>(energy.cols()))
      .log()
      .colwise()
      .mean()
      .cast<double>();
}

// How much each track's amplitudes rise and fall with another's, at once or a frame later.
Eigen::ArrayXd likenesses(std::vector<ArrayXXf> swings) {
  const auto n = static_cast<Index>(swings.size());
  const Index frames = swings[0].cols();
  runtime::parallel_for(n, [&](Index s) {
    swings[s] = swings[s].sqrt();
    Eigen::ArrayXf mean = Eigen::ArrayXf::Zero(swings[s].rows());
    for (auto frame : swings[s].colwise()) mean += frame / static_cast<float>(frames);
    swings[s].colwise() -= mean;
    swings[s].matrix().normalize();
  });
  MatrixXd likeness = MatrixXd::Zero(n, n);
  runtime::parallel_for(n * n, [&](Index k) {
    const ArrayXXf &a = swings[k / n], &b = swings[k % n];
    if (&a != &b)
      likeness(k) =
          std::max((a * b).sum(), (a.rightCols(frames - 1) * b.leftCols(frames - 1)).sum());
  });
  return likeness.cwiseMax(likeness.transpose()).rowwise().maxCoeff();
}

}  // namespace

double plausibility(AudioView tracks, double rate, Index channels) {
  std::vector<ArrayXXf> powers = powers_of(tracks, rate);
  const Eigen::ArrayXd solo = solos(powers), presence = presences(powers),
                       likeness = likenesses(std::move(powers));
  // Log odds, with weights fitted to mixtures of speech whose counts were known.
  const Eigen::ArrayXd odds =
      8.3 + 1.7 * solo + 2.3 * presence - 18 * likeness - 2.1 * (tracks.rows() > channels);
  return (1 + (-odds).exp()).inverse().prod();
}

Index count_room_sources(AudioView audio, double rate, Index most) {
  const Framing framing = Framing::for_learning(0.192, audio, rate);
  const Tiles<float> spectra = analyse(audio, framing, framing.bins_to(top_hertz, rate));
  const auto holds = [&](Index count) {
    const Audio tracks = sketch_room({spectra, framing, rate, count}, count, audio.cols());
    return plausibility(tracks, rate, audio.rows()) >= 0.5;
  };

  // Nearly every recording needs both of the first two trials, so they run side by side.
  std::atomic<bool> refuted[2] = {false, most < 3};
  {
    const runtime::Stage stage(0, 0.5);
    runtime::parallel_jobs(2, [&](Index k) {
      if (!refuted[0] && !refuted[k]) refuted[k] = !holds(2 + k);
    });
  }
  if (refuted[0] || refuted[1]) return refuted[0] ? 1 : 2;
  Index count = 3;
  for (; count < most; ++count) {
    const auto stage = runtime::Stage::step(count + 1, most + 1);
    if (!holds(count + 1)) break;
  }
  return count;
}

}  // namespace unbraid
