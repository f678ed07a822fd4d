// Separating the sources of a room, block by block. docs/rooms.md describes it.
#pragma once

#include "engine/unmixer.hpp"
#include "models/guided.hpp"
#include "scene/discovery.hpp"

namespace unbraid {

struct RoomModel {
  /// Those without a brief root are taken to sound all the time.
  std::vector<Source> sources;
  double rate;
  Framing framing;
  Index directions;
  GuidedSettings settings;
  /// If turns guided the fit, the label of each source, or -1 for one that has none.
  std::vector<Index> labels{};
};

Unmixer::Pointer room_unmixer(RoomModel model);

/// For sources that were discovered from their turns.
Unmixer::Pointer fit_turns(const FitInput& input, const Discovery& discovery);

}  // namespace unbraid
