// Telling faults from sound. Microphones in one room rise and fall together, and a fault is where
// one stops doing so.
#pragma once

#include "dsp/centred.hpp"
#include "dsp/levels.hpp"

namespace unbraid {

struct Fault {
  enum Kind { silent, stuck, burst, gain, polarity } kind;
  Index channel;
  /// In samples. A change of gain or polarity has only a start.
  Stretch time;
  /// What such a change multiplied the channel by.
  double factor = 1;

  bool is_change() const { return kind >= gain; }
};

/// All times are in steps of `levels`. The first `seen` of them have only the `known` faults.
std::vector<Fault> find_faults(Levels levels, const std::vector<Fault>& known, Index seen);

}  // namespace unbraid
