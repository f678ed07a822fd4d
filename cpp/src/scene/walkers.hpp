// Someone who walks is found as several places. These are told from seats, and gathered.
#pragma once

#include "scene/activity.hpp"
#include "scene/candidates.hpp"

namespace unbraid {

/// Pairs of places that one walker passed through. `evidence` has a row for each place.
std::vector<std::pair<Index, Index>> walks_among(const std::vector<Candidate>& places,
                                                 const Onsets& onsets, const Evidence& evidence);

}  // namespace unbraid
