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
  /// Optional. The summary uses their names.
  std::vector<Device> devices{};
};

/// Audio in memory, which must outlive the result.
inline Recording recording_of(AudioView audio, double rate) {
  return {audio.rows(), audio.cols(), rate,
          [audio](Index start, Index count) { return audio.middle_cols(start, count); }};
}

/// Gathers the tracks in memory.
UNBRAID_API Result separate(const Recording& recording, const Options& options = {});

/// Takes consecutive pieces of the output: (sources, 1, samples), or (sources, channels, samples)
/// for images.
using TrackWriter = std::function<void(View<float, 3>)>;

/// Where each part of the output goes. Any may be left empty.
struct Writers {
  TrackWriter tracks;
  /// Takes the same pieces of the background: (1, samples), or (channels, samples) for images.
  std::function<void(AudioView)> background;
  /// Each is called once, at the end.
  std::function<void(const std::vector<Turn>&)> turns;
  std::function<void(const Fit&)> fit{};
};

/// The whole recording is read and checked before anything is written.
UNBRAID_API Summary separate_blocks(const Recording& recording, const Writers& writers,
                                    const Options& options = {}, bool images = false);

/// The same for the tracks alone.
inline Summary separate_blocks(const Recording& recording, const TrackWriter& write,
                               const Options& options = {}, bool images = false) {
  return separate_blocks(recording, Writers{write, nullptr, nullptr}, options, images);
}

}  // namespace unbraid
