#pragma once

#include "engine/unmixer.hpp"

namespace unbraid {

/// Adds up the places that `inner` separates into tracks. `tracks` has the track of each place.
Unmixer::Pointer gathered_unmixer(Unmixer::Pointer inner, std::vector<Index> tracks);

}  // namespace unbraid
