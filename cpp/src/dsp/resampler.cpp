// SpeexDSP's resampler, built here with names of our own so that a host's copy cannot clash.
#include "dsp/resampler.hpp"

#include <cmath>
#include <new>

#define OUTSIDE_SPEEX
#define RANDOM_PREFIX unbraid
#define FLOATING_POINT
#define EXPORT
#if defined(__SSE2__)
#define USE_SSE
#endif
#include <speexdsp/resample.c>

namespace unbraid {

namespace {

// The nearest fraction whose terms the resampler can multiply by its filter's length in 32 bits.
std::pair<unsigned, unsigned> fraction_of(double value) {
  constexpr double most = 1 << 24;
  double numerator = 1, denominator = 0, last_numerator = 0, last_denominator = 1;
  for (double term = std::floor(value);
       std::max(term * numerator + last_numerator, term * denominator + last_denominator) < most;
       term = std::floor(value = 1 / (value - term))) {
    last_numerator = std::exchange(numerator, term * numerator + last_numerator);
    last_denominator = std::exchange(denominator, term * denominator + last_denominator);
    if (value == term) break;
  }
  return {static_cast<unsigned>(numerator), static_cast<unsigned>(denominator)};
}

}  // namespace

Resampler::Resampler(double step) {
  // About 100 dB of stop band, and 92% of the bandwidth.
  constexpr int quality = 6;
  const auto [numerator, denominator] = fraction_of(step);
  state_.reset(speex_resampler_init_frac(1, numerator, denominator, numerator, denominator, quality,
                                         nullptr),
               [](SpeexResamplerState* state) {
                 if (state) speex_resampler_destroy(state);
               });
  if (!state_) throw std::bad_alloc();
  speex_resampler_skip_zeros(state_.get());
}

Resampler::Done Resampler::process(const float* input, Index available, float* output,
                                   Index wanted) {
  constexpr Index most = 1 << 30;
  auto read = static_cast<unsigned>(std::min(available, most)),
       written = static_cast<unsigned>(std::min(wanted, most));
  speex_resampler_process_float(state_.get(), 0, input, &read, output, &written);
  return {read, written};
}

}  // namespace unbraid
