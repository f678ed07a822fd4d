#pragma once

#include "core/linear.hpp"
#include "unbraid/separate.hpp"

namespace unbraid {

/// The samples by which a source reaches `channel` later than `base`.
double gcc_phat(const Matrices<float>& mixing, Index source, Index base, Index channel,
                double rate);

/// channels x sources: each source's power in each channel, from its mixing matrices.
MatrixXd channel_powers(const Matrices<float>& mixing);

/// Where each source is, from its mixing matrices over the live channels, and their powers.
std::vector<Direction> directions_of(const Matrices<float>& mixing, const MatrixXd& powers,
                                     double rate);

/// The sources, from the one that leans most to the first channel to the one that leans least.
std::vector<Index> order_of(const std::vector<Direction>& directions);

}  // namespace unbraid
