// Weighted linear prediction of spectra from runs of frames of other spectra.
#pragma once

#include "core/fields.hpp"

namespace unbraid {

struct PredictionSettings {
  /// Frame t is predicted from `taps` frames, the latest of which is t - `delay`.
  Index taps = 1, delay = 0;
  /// Each round weights the frames by the inverse of the power that the last one left.
  int rounds = 1;
  /// No frame counts as quieter than this share of the mean, or noise would steer the filter.
  float power_floor = 0;
  /// Whether to give what each input predicts of a lone channel, and not their sum.
  bool apart = false;
};

/// The least-squares prediction of x from `inputs`, by one filter in each bin.
Spectrogram<float> predict(const Spectrogram<float>& x, const Spectrogram<float>& inputs,
                           const PredictionSettings& settings);

}  // namespace unbraid
