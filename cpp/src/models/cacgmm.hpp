// The complex angular central Gaussian mixture model (cACGMM): masks from the directions in each
// bin, and spatial covariances from masks.
//
// Ito, Araki and Nakatani, "Complex angular central Gaussian mixture model for directional
// statistics in mask-based microphone array signal processing", EUSIPCO 2016.
#pragma once

#include "models/observation.hpp"

namespace unbraid {

struct Cacgmm {
  Covariances covariances;
  Field masks;
};

/// Clusters each bin's directions on its own, aligns the bins, and lets neighbouring bins agree.
Cacgmm fit_cacgmm(const Observation& seen, Index sources);

/// The clusters that these masks suggest.
Cacgmm cacgmm_under(const Spectrogram<float>& x, Field masks);

/// Rounds of EM under (sources, frames) priors that all bins share.
void refit_cacgmm(const Spectrogram<float>& x, const Eigen::ArrayXXf& priors, Index rounds,
                  Cacgmm& fit);

/// The clusters that estimates of the sources, made at any window, suggest at this one.
Cacgmm cacgmm_like(const Observation& seen, AudioView estimates);

}  // namespace unbraid
