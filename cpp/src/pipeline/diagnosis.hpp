// What kind of mixture a recording is, and how many sources it holds.
#pragma once

#include "unbraid/array.hpp"

namespace unbraid {

/// How far the channels differ in phase, consistently over time, in a good share of the bins.
/// Panning gives none, so it is 0 but for chance; any delay or echo makes it positive.
struct PhaseEvidence {
  double strength, threshold;
  bool is_panned() const { return strength < threshold; }
};
PhaseEvidence phase_evidence(AudioView audio, double rate);

/// The chance that every one of these tracks is a source of its own: not noise, an echo, or a
/// part of another. `channels` is how many they were separated from.
double plausibility(AudioView tracks, double rate, Index channels);

/// The number of sources in a room, up to `most`.
Index count_room_sources(AudioView audio, double rate, Index most);

}  // namespace unbraid
