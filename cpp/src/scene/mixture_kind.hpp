#pragma once

#include "unbraid/array.hpp"

namespace unbraid {

/// How the channels differ in phase.
enum class Phases {
  alike,      ///< not at all, as in a panned mixture
  scattered,  ///< at random, as in a stereo mix with added reverberation
  delayed,    ///< by the paths that sound takes in a room
};

Phases phases_of(AudioView audio, double rate);

}  // namespace unbraid
