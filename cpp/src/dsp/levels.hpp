// What each channel does, a hundred times a second.
#pragma once

#include "dsp/centred.hpp"

namespace unbraid {

inline constexpr double level_seconds = 0.01;
/// The level of digital silence, in decibels.
inline constexpr float silence_decibels = -800;

/// Each is (steps, channels). A last step that is not whole is left out.
struct Levels {
  Levels() = default;
  Levels(AudioView audio, Index step);

  /// In decibels: of the sound less its mean, and of its changes, which leave out rumble.
  Eigen::ArrayXXf whole, treble;
  /// The correlation with the next channel, or of the last with the first.
  Eigen::ArrayXXf correlation;
  Eigen::ArrayXXf peak;
};

/// The fourth channel of 5.1 or 7.1 sound carries low-frequency effects.
inline constexpr Index lfe_channel = 3;
inline bool may_have_lfe(Index channels) { return channels == 6 || channels == 8; }
/// Whether there is such a channel, with nothing over about 120 Hz where the one before has more.
bool has_lfe(const Levels& levels);

/// The stretches in which a flag is set, with gaps of up to `gap` steps.
std::vector<Stretch> runs_of(const Eigen::Array<bool, Eigen::Dynamic, 1>& flags, Index gap);

/// The value with this share of the others below it.
float level_at(const Eigen::ArrayXf& values, double share);

}  // namespace unbraid
