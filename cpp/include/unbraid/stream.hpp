// Live separation: online IVA.
#pragma once

#include <memory>
#include <optional>

#include "unbraid/array.hpp"

namespace unbraid {

struct StreamOptions {
  /// The longest delay to accept, in seconds. The filters look this far ahead at most.
  double latency = 0.128;
  /// How many seconds of sound the filter remembers. Less follows movement sooner.
  double memory = 4;
  /// The channel that the sources are scaled to. While it is dead, the next live one is.
  int reference = 0;
  /// As many as channels by default, and never more.
  std::optional<int> sources{};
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
  Index sources() const;
  /// The samples by which the output lags the input.
  Index latency() const;

  /// Writes as many samples of each source as `block` has, source after source. The size of the
  /// blocks never changes the output. A block with non-finite samples is refused whole.
  void process(AudioView block, float* sources) { process(block, sources, block.cols(), 1); }
  /// The same, with sample t of source s at s * source_stride + t * sample_stride.
  /// With as many sources as channels, the output may be the block itself.
  void process(AudioView block, float* sources, Index source_stride, Index sample_stride);
  /// Throws what process would for this block.
  void validate(AudioView block) const;

  /// Writes the latency() samples of each source that are still inside. What was learnt is kept.
  void flush(float* sources);
  /// Forgets everything.
  void reset();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace unbraid
