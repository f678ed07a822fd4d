// Putting recorders that started at different times, or whose clocks differ, on one clock.
#pragma once

#include "unbraid/blocks.hpp"

namespace unbraid {

/// All the recorders' channels as one recording, on the first recorder's clock. It runs from that
/// one's start to the last stop, and a channel is zero while its recorder is off. `devices` in the
/// result has each offset and drift. Recorders that are already in step are left untouched.
///
/// Each recorder is read in several passes, forwards but with gaps, and again whenever the result
/// is read. Throws std::invalid_argument for one that shares no sound with the others.
UNBRAID_API Recording synchronise(const std::vector<Recording>& recorders, const Execution& = {});

}  // namespace unbraid
