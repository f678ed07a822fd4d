#pragma once

#include "core/linear.hpp"

namespace unbraid {

/// Each source's own channel if the sources have microphones of their own, and empty if they share
/// an array. The channels' gains and the sources' levels make no difference.
std::vector<Index> own_microphones(const Matrices<float>& mixing, double rate);

}  // namespace unbraid
