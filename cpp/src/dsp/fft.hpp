#pragma once

#include <memory>

#include "runtime/dispatch.hpp"
#include "unbraid/array.hpp"

namespace unbraid {

/// The real FFT of a batch of frames, one in each lane. It works in place, at the front of a work
/// space, and never allocates. A spectrum is size / 2 + 1 complex lanes. Neither way is scaled.
template <class T>
class RealFft {
 public:
  /// Each thread keeps its last few plans, since making one costs as much as many transforms.
  explicit RealFft(Index size);

  Index batch() const { return kernels_.lanes; }
  /// The numbers that a work space must hold.
  Index work_size() const { return fft_.work_lanes() * batch(); }
  /// The periodic Hann window.
  const T* window() const { return window_; }

  /// The spectra of `count` windowed frames that start `hop` apart.
  void analyse(const T* signal, Index hop, Index count, T* work) const {
    kernels_.cut_frames(signal, hop, count, window_, fft_.size, work);
    forward(work);
  }
  /// Adds the windowed frames of `count` spectra to a signal, `hop` apart.
  void synthesise(T* work, Index hop, Index count, T* signal) const {
    backward(work);
    kernels_.overlap_add(work, window_, fft_.size, hop, count, signal);
  }
  void forward(T* work) const { kernels_.forward(fft_, work); }
  void backward(T* work) const { kernels_.backward(fft_, work); }

 private:
  struct Plan;

  const kernels::Kernels<T>& kernels_ = kernels_for<T>();
  std::shared_ptr<const Plan> plan_;
  kernels::Fft<T> fft_;
  const T* window_;
};

}  // namespace unbraid
