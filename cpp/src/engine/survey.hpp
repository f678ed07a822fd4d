// The first sweep: what a whole recording holds.
#pragma once

#include "engine/input.hpp"
#include "frontend/channels.hpp"
#include "scene/discovery.hpp"
#include "scene/panning.hpp"

namespace unbraid {

/// All of it is in terms of the usable channels.
struct Survey {
  Channels channels;
  /// Whether the channels differ only in level, for most of the time.
  bool panned = false;
  /// The directions of the sources, if the mixture is panned or the method takes it to be.
  sparse::PatchColumns panning;
  /// The sources that take turns in a room.
  Discovery discovery;
  /// Methods that cannot work part by part start from this. It is the loudest half minute of sound
  /// and an example of each source, or all the sound if there is no more.
  Conditioned start;
  /// Whether that is all the sound.
  bool whole = false;
  /// Whether an outage may leave the chain too few channels.
  bool needs_voices = false;
  /// The far end, if two channels hold a call.
  std::optional<Index> clean{};
  /// The mean steadiness of its parts, which tells music from speech.
  double steadiness = 0;
};

Survey survey(Input& input, const Options& options);

}  // namespace unbraid
