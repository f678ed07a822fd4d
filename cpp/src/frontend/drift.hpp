// The fine part of synchronisation. The phase between two recorders turns steadily if their clocks
// differ, so the right drift is the one under which it holds still. After Gburrek, Schmalenstroeer
// and Haeb-Umbach, "On synchronization of wireless acoustic sensor networks in the presence of
// time-varying sampling rate offsets and speaker changes", ICASSP 2022.
#pragma once

#include "frontend/envelope.hpp"

namespace unbraid {

struct Recorder {
  const Recording& recording;
  Envelope envelope;
};

/// The clock of `own` against `other`, near a rough one. Empty if they share no sound there.
std::optional<Clock> fine_clock(const Recorder& other, const Recorder& own, Clock rough);

}  // namespace unbraid
