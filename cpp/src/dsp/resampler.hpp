#pragma once

#include <memory>

#include "unbraid/array.hpp"

struct SpeexResamplerState_;

namespace unbraid {

/// Resamples one channel, piece by piece, with no delay.
class Resampler {
 public:
  /// `step` is the input samples for each output sample.
  explicit Resampler(double step);

  struct Done {
    Index read, written;
  };
  /// Goes on until the input is used up or the output is full.
  Done process(const float* input, Index available, float* output, Index wanted);

 private:
  std::shared_ptr<SpeexResamplerState_> state_;
};

}  // namespace unbraid
