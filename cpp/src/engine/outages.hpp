// Separating a block in which some channels fail for a while.
#pragma once

#include "engine/unmixer.hpp"
#include "frontend/faults.hpp"
#include "scene/voices.hpp"

namespace unbraid {

/// For each channel, the sources of a take as it hears them.
std::vector<Voices> voices_in(const Unmixer& unmixer, const Conditioned& take, double rate);

/// Each spell is separated with the channels that work in it. Where the chain cannot do that, the
/// sources are told apart by any `voices`, or else left to the background.
Unmixer::Unmixed unmix_spells(const Unmixer& unmixer, const Conditioned& take,
                              const std::vector<Spell>& spells, const std::vector<Voices>& voices,
                              Index sources, double rate);

}  // namespace unbraid
