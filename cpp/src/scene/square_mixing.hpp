// A panned mixture with a channel for each of many sources. They overlap too much to be seen alone,
// but each is often absent, which fixes the inverse exactly.
//
// Pham and Cardoso, "Blind separation of instantaneous mixtures of nonstationary sources", IEEE TSP
// 49(9), 2001.
#pragma once

#include "core/linear.hpp"

namespace unbraid {

/// The unit columns of the sources, or none if no inverse makes them independent.
/// Dimensions that hold only steady noise get no column.
MatrixXd square_mixing(AudioView audio, double rate);

}  // namespace unbraid
