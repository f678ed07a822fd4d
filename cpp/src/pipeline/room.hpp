#pragma once

#include "spatial/observation.hpp"

namespace unbraid {

/// A quick separation of a room recording from one window, as the first channel hears it.
Audio sketch_room(const Observation& seen, Index sources, Index length);

/// The window nearest to `seconds` that leaves the audio enough frames to learn from.
Framing framing_for(double seconds, AudioView audio, double rate);

}  // namespace unbraid
