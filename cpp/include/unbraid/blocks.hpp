// Recordings of any length, in bounded memory. The tracks are those that separate gives.
#pragma once

#include <functional>

#include "unbraid/separate.hpp"

namespace unbraid {

struct Recording {
  Index channels = 0, samples = 0;
  double rate = 0;
  /// Gives `count` samples from `start`. The view must last until the next call. Reading goes
  /// from start to end without gaps, at most twice, so a decoder need only rewind.
  std::function<AudioView(Index start, Index count)> read;
};

/// Takes consecutive pieces of the output: (sources, 1, samples), or (sources, channels, samples)
/// for images.
using TrackWriter = std::function<void(View<float, 3>)>;

/// The whole recording is read and checked before anything is written.
UNBRAID_API Summary separate_blocks(const Recording& recording, const TrackWriter& write,
                                    const Options& options = {}, bool images = false);

}  // namespace unbraid
