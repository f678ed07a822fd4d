#include "frontend/live_levels.hpp"

namespace unbraid {
namespace {

constexpr Index bands = 16;
// Seconds over which the level, and a channel's share of it, are followed.
constexpr double level_seconds = 3, channel_seconds = 0.15;
// A frame under this share of the usual level may be a pause.
constexpr double quiet_share = 0.02;
// The mean change of a band's log power over two frames: under the first for steady noise, and over
// the second for speech.
constexpr double steady_unrest = 0.3, lively_unrest = 0.5;

}  // namespace

LiveLevels::LiveLevels(Index channels, double frame_seconds)
    : frame_seconds_(frame_seconds), channels_(channels), now_(channels), bands_(bands, 3) {
  reset();
}

void LiveLevels::reset() {
  level_ = unrest_ = 0, frames_ = 0;
  channels_.setZero(), bands_.setZero();
}

double LiveLevels::take(Spectrogram<float>& frame) {
  // The lowest two bins hold any offset.
  for (Index r = 0; r < frame.rows(); ++r) std::fill_n(frame.row(0, 0, r), 2, 0.f);
  auto powers = bands_.col(frames_ % 3).setZero();
  now_.setZero();
  for (Index i = 0; i < frame.count(); ++i)
    for (Index c = 0; c < frame.channels(); ++c) {
      const double power =
          Eigen::ArrayXf::MapAligned(frame.row(i, 0, 2 * c), 2 * frame.lanes()).square().sum();
      now_(c) += power, powers(i * frame.lanes() * bands / frame.bins()) += power;
    }
  const double total = now_.sum();
  if (!(total > 1e-28 && total < 1e30)) return powers.setZero(), 0;
  powers += 1e-6 * total;
  const auto follow = [&](double seconds) { return std::min(1.0, frame_seconds_ / seconds); };
  channels_ += follow(channel_seconds) * (now_ / total - channels_);
  if (frames_++ == 0) level_ = total;
  const double change =
      (powers / (bands_.col(frames_ % 3) + 1e-6 * total)).log().abs().min(1.5).mean();
  unrest_ += follow(0.5) * (change - unrest_);

  // The noise of a pause must not wear away what was learnt. Quiet sound that keeps changing is not
  // a pause, but speech after someone has turned the gain down.
  const double lively =
      (std::min(unrest_, change) - steady_unrest) / (lively_unrest - steady_unrest);
  const double presence = std::min(1.0, 0.002 + std::max(lively, total / (quiet_share * level_)));
  level_ *= std::pow(total / level_, presence * follow(level_seconds));
  // A sudden rise must not outweigh all that came before it.
  level_ = std::max(level_, total / 30);
  const auto gain = static_cast<float>(std::sqrt(static_cast<double>(frame.bins()) / level_));
  for (Index i = 0; i < frame.count(); ++i) values_of(frame, i) *= gain;
  return presence;
}

}  // namespace unbraid
