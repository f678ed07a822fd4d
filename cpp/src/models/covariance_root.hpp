// Spatial covariances that outlast the audio they were learnt from.
#pragma once

#include "core/fields.hpp"

namespace unbraid {

/// A spatial covariance in microphone space, as channels x directions matrices with covariance =
/// root * root^H. Close microphones make the covariance itself too nearly singular for float32.
using Root = Matrices<float>;

/// Of one source's whitened covariance, where `backward` undoes the whitening.
Root root_of(const Covariances& whitened, Index source, const Matrices<float>& backward);

/// The covariance in the space that `forward` leads to, with a mean diagonal of one.
Covariances whitened_covariance(const Root& root, const Matrices<float>& forward);

/// Of a lone covariance.
PerBin<float> trace_of(const Covariances& covariance);

/// Scales each to a mean diagonal of one, and keeps it invertible.
void normalise(Covariances& covariances);

/// Adds `weight` times a lone covariance to one of `total`.
void add_covariance(Covariances& total, Index source, const Covariances& one, float weight = 1);

/// The 1 x selected filter that best predicts a weighted sum of a source's channels from those that
/// `selection` picks.
Matrices<float> regression(const Root& root, const MatrixXd& selection, const VectorXd& weights);

/// The strongest direction in each bin, as a channels x 1 matrix. That is the direct sound, with
/// the echoes that one frame holds.
Matrices<float> steering_vector(const Root& root);

}  // namespace unbraid
