// Refusing bad input.
#pragma once

#include <atomic>
#include <cmath>
#include <complex>
#include <sstream>
#include <stdexcept>
#include <string>

#include "runtime/parallel.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {

template <class... Parts>
std::string text(const Parts&... parts) {
  std::ostringstream joined;
  (joined << ... << parts);
  return joined.str();
}

template <class... Parts>
[[noreturn]] void refuse(const Parts&... message) {
  throw std::invalid_argument(text(message...));
}

template <class... Parts>
void require(bool condition, const Parts&... message) {
  if (!condition) refuse(message...);
}

inline void require_range(const char* name, Index value, Index lowest, Index highest) {
  require(lowest <= value && value <= highest, name, " must be from ", lowest, " to ", highest,
          ", not ", value);
}

inline void require_rate(double rate) {
  require(rate >= limits::lowest_rate && rate <= limits::highest_rate, "the rate must be from ",
          limits::lowest_rate, " to ", limits::highest_rate, " samples a second, not ", rate);
}

/// For (channels, samples) data that is to be separated.
inline void require_channels(Index channels, Index samples) {
  require(channels <= limits::channels || samples > limits::channels, "the array is ", channels,
          " x ", samples, ", which looks transposed: pass (channels, samples), such as audio.T");
  require(channels <= limits::channels, channels, " channels is past the limit of ",
          limits::channels, ": pass fewer");
  require(channels >= 2, "blind separation needs two channels or more, and there is ",
          channels == 1 ? "one channel" : "none", ": use a stereo or multi-microphone recording");
}

template <class T>
bool is_finite(T value) {
  return std::isfinite(std::real(value)) && std::isfinite(std::imag(value));
}

template <class T>
bool all_finite(const T* values, Index count, Index stride = 1) {
  // A count of x - x != 0 vectorises, where an early exit would not.
  int faults = 0;
  if (stride == 1)
    for (Index i = 0; i < count; ++i) faults |= values[i] - values[i] != T(0);
  else
    for (Index i = 0; i < count; ++i) faults |= !is_finite(values[i * stride]);
  return faults == 0;
}

template <class T>
bool all_finite(View<T> x) {
  const auto sound = [&](Index start, Index stop) {
    if (x.strides[0] == 1 && x.strides[1] == x.rows())  // interleaved
      return all_finite(x.data + start * x.rows(), (stop - start) * x.rows());
    for (Index i = 0; i < x.rows(); ++i)
      if (!all_finite(&x(i, start), stop - start, x.strides[1])) return false;
    return true;
  };
  constexpr Index chunk = 16384;
  if (x.cols() <= chunk) return sound(0, x.cols());
  std::atomic<bool> finite{true};
  runtime::parallel_ranges(x.cols(), chunk, [&](Index start, Index stop) {
    if (!sound(start, stop)) finite = false;
  });
  return finite;
}

/// `first_sample` is where x starts in a longer recording.
template <class T>
void require_finite(View<T> x, const char* name, Index first_sample = 0) {
  if (all_finite(x)) return;
  for (Index i = 0; i < x.rows(); ++i)
    for (Index j = 0; j < x.cols(); ++j)
      require(is_finite(x(i, j)), name, " has a non-finite value (NaN or infinity) in channel ", i,
              " at sample ", first_sample + j, ": repair or remove it");
}

template <class T>
void require_finite(View<T, 3> x, const char* name) {
  for (Index i = 0; i < x.shape[0]; ++i)
    for (Index j = 0; j < x.shape[1]; ++j)
      for (Index k = 0; k < x.shape[2]; ++k)
        if (!is_finite(x(i, j, k)))
          refuse(name, " has a non-finite value (NaN or infinity) at [", i, ", ", j, ", ", k,
                 "]: repair or remove it");
}

}  // namespace unbraid
