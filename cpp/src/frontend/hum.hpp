// Mains hum: the harmonics of 50 or 60 Hz.
#pragma once

#include <optional>
#include <vector>

#include "unbraid/array.hpp"

namespace unbraid {

struct Hum {
  double hertz;
  /// Those that stand out from the sound around them.
  std::vector<Index> harmonics;
};

std::optional<Hum> find_hum(AudioView audio, double rate);

void remove_hum(Audio& audio, double rate, const Hum& hum);

}  // namespace unbraid
