// Instruments that play together in a room.
#pragma once

#include "engine/unmixer.hpp"

namespace unbraid {

/// `delays` has a column for each player, as find_players gives them.
Unmixer::Pointer fit_ensemble(const FitInput& input, const MatrixXd& delays);

}  // namespace unbraid
