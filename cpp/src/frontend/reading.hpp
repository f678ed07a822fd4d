// Reading a recording in parts that fit in memory.
#pragma once

#include "runtime/finite.hpp"
#include "unbraid/blocks.hpp"

namespace unbraid {

inline double seconds_of(const Recording& recording) {
  return static_cast<double>(recording.samples) / recording.rate;
}

/// Reads `count` samples, and refuses them unless they are all there and finite.
inline AudioView read_checked(const Recording& recording, Index start, Index count) {
  const AudioView audio = recording.read(start, count);
  require(audio.rows() == recording.channels && audio.cols() == count, "reading gave ",
          audio.rows(), " x ", audio.cols(), " samples where ", recording.channels, " x ", count,
          " were due");
  require_finite(audio, "the audio", start);
  return audio;
}

/// A recording cut into equal parts.
struct Parts {
  /// Each lasts up to `seconds`, or less if it would hold over `most_values` samples in all.
  Parts(const Recording& recording, double seconds, double most_values)
      : samples(recording.samples) {
    constexpr double shortest_seconds = 5;
    const double length = std::clamp(most_values / static_cast<double>(recording.channels),
                                     shortest_seconds * recording.rate, seconds * recording.rate);
    margin = static_cast<Index>(std::min(2 * recording.rate, length / 4));
    count = runtime::ceil_div(samples, static_cast<Index>(length));
  }

  Index start(Index part) const { return part * samples / count; }
  Index length(Index part) const { return start(part + 1) - start(part); }

  Index samples;
  /// Parts that are processed apart overlap by this much.
  Index margin;
  Index count;
};

}  // namespace unbraid
