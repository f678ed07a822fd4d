// Tracks that are sums of a chain's sources.
#pragma once

#include "engine/unmixer.hpp"

namespace unbraid {

/// `tracks` has for each source of `inner` one of `count` tracks, or -1 for the background.
Unmixer::Pointer gathered_unmixer(Unmixer::Pointer inner, std::vector<Index> tracks, Index count);

/// For a chain that knows nothing of turns. Each source goes to the label in whose turns it sounds,
/// as far as `input.take` and the blocks so far have shown.
Unmixer::Pointer labelled_unmixer(Unmixer::Pointer inner, const FitInput& input, Index labels);

}  // namespace unbraid
