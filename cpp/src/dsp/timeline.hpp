// Who speaks when, as another tool gave it, kept in step with audio that is cut and joined.
#pragma once

#include <optional>
#include <vector>

#include "dsp/centred.hpp"
#include "unbraid/separate.hpp"

namespace unbraid {

/// Turns by start, whose sources are labels. Without a value, none were given.
using Guide = std::optional<std::vector<Turn>>;

/// A given turn may start or stop this many seconds from the truth.
inline constexpr double turn_slack = 0.5;

/// For these stretches of the audio, one after another. Turns keep their slack past the ends.
Guide guide_within(const Guide& guide, const std::vector<Stretch>& stretches, double rate);

/// (labels, frames): 1 where a frame's middle is within `margin` seconds of a label's turn.
Eigen::ArrayXXf presence_of(const std::vector<Turn>& turns, Index labels, Index frames,
                            double frame_seconds, double margin);

/// Joins the turns of a source that are under `pause` seconds apart, and sorts all by start.
void join_turns(std::vector<Turn>& turns, double pause);

/// Of the time with any turn, and of that with several. The turns come by start.
struct TimeSpent {
  double sounding = 0, overlapped = 0;

  void add(const std::vector<Turn>& turns);
  double overlap() const { return overlapped / std::max(sounding, 1e-9); }
};

}  // namespace unbraid
