#pragma once

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#define UNBRAID_HAS_MXCSR
#endif

namespace unbraid::runtime {

/// Treats denormals as zero while it lives: on x86 a fading signal would otherwise crawl.
class FlushDenormals {
#ifdef UNBRAID_HAS_MXCSR
 public:
  explicit FlushDenormals(bool on = true) {
    _mm_setcsr(on ? saved_ | flush_inputs_and_results : saved_ & ~flush_inputs_and_results);
  }
  static bool is_on() { return _mm_getcsr() & flush_inputs_and_results; }
  ~FlushDenormals() { _mm_setcsr(saved_); }

 private:
  static constexpr unsigned flush_inputs_and_results = 0x8040;
  unsigned saved_ = _mm_getcsr();
#else
 public:
  explicit FlushDenormals(bool = true) {}
  static bool is_on() { return false; }
#endif
};

}  // namespace unbraid::runtime
