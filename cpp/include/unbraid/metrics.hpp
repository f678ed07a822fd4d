// Scores against known sources or a known mixing matrix.
#pragma once

#include <complex>
#include <optional>
#include <vector>

#include "unbraid/array.hpp"
#include "unbraid/execution.hpp"

namespace unbraid::metrics {

struct Scores {
  /// For each reference, in dB.
  std::vector<double> db;
  /// The estimate paired with each reference. One that is left over is scored against silence.
  std::vector<std::optional<Index>> pairing;
};

/// 10 log10(|s|^2 / |s - estimate|^2) under the best pairing. Both are (sources, samples).
UNBRAID_API Scores sdr(View<double> estimates, View<double> references, const Execution& = {});
UNBRAID_API Scores sdr(View<float> estimates, View<float> references, const Execution& = {});

/// The same, with each estimate's gain and sign forgiven.
UNBRAID_API Scores si_sdr(View<double> estimates, View<double> references, const Execution& = {});
UNBRAID_API Scores si_sdr(View<float> estimates, View<float> references, const Execution& = {});

/// Interference to source ratio in dB: the mean of |G_ij|^2 / |G_ii|^2 over i != j and bins, for
/// G = demixing * mixing in the one order of sources that suits all bins best.
UNBRAID_API double isr(View<std::complex<double>, 3> demixing,
                       View<std::complex<double>, 3> mixing);

/// The squared Frobenius distance between unit columns, at the best order and signs.
UNBRAID_API double mixing_error(View<double> estimate, View<double> truth);

}  // namespace unbraid::metrics
