// Transforms of one long signal of any length.
#pragma once

#include <Eigen/Core>

#include "unbraid/array.hpp"

namespace unbraid {

/// The signal is padded with zeros to `size`.
Eigen::ArrayXcf spectrum_of(const Eigen::ArrayXf& signal, Index size);
/// The inverse. Missing bins are zero.
Eigen::ArrayXf signal_of(const Eigen::ArrayXcf& spectrum, Index size);
/// Half a period of a sine.
Eigen::ArrayXf sine_window(Index size);
/// The least size from this one up whose transform is quick.
Index quick_size(Index size);

}  // namespace unbraid
