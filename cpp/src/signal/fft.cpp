#include "signal/fft.hpp"

#include <ducc0/fft/fft1d_impl.h>

namespace unbraid {

template <class T>
struct RealFft<T>::Plan : ducc0::detail_fft::pocketfft_r<T> {
  std::vector<T> hann;

  explicit Plan(std::size_t size) : ducc0::detail_fft::pocketfft_r<T>(size), hann(size) {
    const double step = std::acos(-1.0) / static_cast<double>(size);
    for (std::size_t i = 1; i <= size / 2; ++i)
      hann[i] = hann[size - i] =
          static_cast<T>(std::pow(std::sin(step * static_cast<double>(i)), 2));
  }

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
RealFft<T>::RealFft(Index size) {
  constexpr std::size_t most_kept = 12;
  thread_local std::vector<std::shared_ptr<const Plan>> kept;
  const auto length = static_cast<std::size_t>(size);
  for (const auto& plan : kept)
    if (plan->length() == length) plan_ = plan;
  if (plan_) return;
  if (kept.size() == most_kept) kept.erase(kept.begin());
  plan_ = kept.emplace_back(std::make_shared<const Plan>(length));
}

template <class T>
const T* RealFft<T>::hann() const {
  return plan_->hann.data();
}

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
