// How many sources a room holds.
#pragma once

#include "unbraid/array.hpp"

namespace unbraid {

/// The chance that every one of these tracks is a source of its own: not noise, an echo, or a
/// part of another. `channels` is how many they were separated from.
double plausibility(AudioView tracks, double rate, Index channels);

/// Separates into more and more tracks, up to `most`, until one no longer looks like a source.
Index count_room_sources(AudioView audio, double rate, Index most);

}  // namespace unbraid
