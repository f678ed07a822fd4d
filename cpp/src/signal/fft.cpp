#include "signal/fft.hpp"

#include <ducc0/fft/fft1d_impl.h>

namespace unbraid {

template <class T>
struct RealFft<T>::Plan : ducc0::detail_fft::pocketfft_r<T> {
  using ducc0::detail_fft::pocketfft_r<T>::pocketfft_r;

  const T* run(T* work, bool forward) const {
    const std::size_t size = this->length();
    if constexpr (ducc0::simd_exists<T, batch>) {
      auto* frames = reinterpret_cast<typename ducc0::simd_select<T, batch>::type*>(work);
      return reinterpret_cast<const T*>(this->exec(frames, frames + size, T(1), forward));
    } else {
      T* frame = work + size * batch;
      for (Index lane = 0; lane < batch; ++lane) {
        for (std::size_t i = 0; i < size; ++i) frame[i] = work[i * batch + lane];
        const T* result = this->exec(frame, frame + size, T(1), forward);
        for (std::size_t i = 0; i < size; ++i) work[i * batch + lane] = result[i];
      }
      return work;
    }
  }
};

template <class T>
RealFft<T>::RealFft(Index size) : plan_(new Plan(static_cast<std::size_t>(size))) {}

template <class T>
RealFft<T>::~RealFft() = default;

template <class T>
Index RealFft<T>::work_size() const {
  return static_cast<Index>(2 * plan_->length() + plan_->bufsize()) * batch;
}

template <class T>
const T* RealFft<T>::forward(T* work) const {
  return plan_->run(work, true);
}

template <class T>
const T* RealFft<T>::backward(T* work) const {
  return plan_->run(work, false);
}

template class RealFft<float>;
template class RealFft<double>;

}  // namespace unbraid
