// Finding NaN and infinity.
#pragma once

#include <atomic>
#include <cmath>
#include <complex>

#include "runtime/parallel.hpp"
#include "runtime/require.hpp"

namespace unbraid {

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
