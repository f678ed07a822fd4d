// A call on two channels: one is the clean far end, which leaks into the other.
#pragma once

#include "engine/unmixer.hpp"

namespace unbraid {

/// `clean` is the far end's channel.
Unmixer::Pointer fit_call(const FitInput& input, Index clean);

}  // namespace unbraid
