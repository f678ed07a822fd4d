// Whether a recording is music, and where its players are.
#pragma once

#include "models/notes.hpp"

namespace unbraid {

/// How much of the fine shape of the spectrum is still there after an eighth of a second, from
/// about 0 to 1. Speech stays under 0.2 even in a long echo, and a steady hum adds nothing.
double steadiness(AudioView audio, double rate);

struct Players {
  /// (channels - 1, candidates): seconds after the first channel, the best supported first.
  MatrixXd delays;
  Index clear = 0;  ///< how many of them stand out from chance
  bool unsure = false;
};

/// Finds the delays on which the partials of many notes agree. It gives at least `wanted`.
Players find_players(const Notes& notes, Index wanted);

/// Keeps only the clear players that get a fair share of `x`. The rest are echoes of others.
void drop_faint_players(Players& players, const Notes& notes, const Spectrogram<float>& x);

}  // namespace unbraid
