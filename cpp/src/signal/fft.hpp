// The real FFT, several frames at a time. Only fft.cpp sees the FFT library.
#pragma once

#include <memory>

#include "unbraid/array.hpp"

namespace unbraid {

template <class T>
class RealFft {
 public:
  /// The frames that one transform takes, interleaved sample by sample.
  static constexpr Index batch = 16 / sizeof(T);

  /// Each thread keeps its last few plans, since making one costs as much as a dozen transforms.
  explicit RealFft(Index size);

  /// The periodic Hann window of this size.
  const T* hann() const;

  /// The numbers that a work space must hold. Its frames go at the front.
  Index work_size() const;

  /// Both are unscaled, allocate nothing, and return where in `work` the result is. A spectrum is
  /// packed as re 0, re 1, im 1, re 2, im 2, ..., `size` numbers in all.
  const T* forward(T* work) const;
  const T* backward(T* work) const;

 private:
  struct Plan;
  std::shared_ptr<const Plan> plan_;
};

}  // namespace unbraid
