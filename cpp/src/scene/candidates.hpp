// Which clusters are sources of their own.
#pragma once

#include "scene/signature.hpp"

namespace unbraid {

/// A place that sound comes from: clusters of this part of a recording, and sources met earlier.
struct Candidate {
  Covariances directions;  ///< summed over its onsets
  Index pieces = 0;
  std::vector<Index> starts;  ///< of its pieces in this part, in order
  std::vector<Index> known;   ///< the earlier sources in it
  Index label = -1;           ///< of the given turns that it lies in
};

Profile profile_of(const Candidate& candidate);

/// Joins the candidates that are one place, and drops those that are two talkers at once, noise, or
/// too brief to judge. It leaves at most `most`, and takes no doubtful step that leaves under
/// `wanted`. Returns whether a step, taken or not, was a close call.
/// Two labels are never joined, and each keeps a candidate. `lenience` lowers the affinity at which
/// two are joined.
bool settle(std::vector<Candidate>& candidates, const Onsets& onsets, Index wanted, Index most,
            float lenience = 0);

}  // namespace unbraid
