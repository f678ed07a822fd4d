// Live separation: online IVA, with as many sources as channels.
#pragma once

#include <memory>

#include "unbraid/array.hpp"

namespace unbraid {

struct StreamOptions {
  /// The longest delay to accept, in seconds. The window is the longest quick one within it, and
  /// a longer window separates better in a room.
  double latency = 0.128;
  /// How many seconds of sound the filter remembers. Less follows movement sooner.
  double memory = 4;
  /// The channel that the sources are scaled to.
  int reference = 0;
};

/// One thread at a time may use a Stream. After construction nothing allocates or locks, unless
/// it throws.
class UNBRAID_API Stream {
 public:
  Stream(Index channels, double rate, const StreamOptions& options = {});
  ~Stream();
  Stream(Stream&&) noexcept;
  Stream& operator=(Stream&&) noexcept;

  Index channels() const;
  /// The samples by which the output lags the input.
  Index latency() const;

  /// Writes as many samples of each source as `block` has, source after source. The size of the
  /// blocks never changes the output. A block with non-finite samples is refused whole.
  void process(AudioView block, float* sources) { process(block, sources, block.cols(), 1); }
  /// The same, with sample t of source s at s * source_stride + t * sample_stride.
  /// The output may be the block itself.
  void process(AudioView block, float* sources, Index source_stride, Index sample_stride);

  /// Writes the latency() samples of each source that are still inside. What was learnt is kept.
  void flush(float* sources);
  /// Forgets everything.
  void reset();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace unbraid
