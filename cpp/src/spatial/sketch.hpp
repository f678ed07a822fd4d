#pragma once

#include "spatial/observation.hpp"

namespace unbraid {

/// A quick separation of a room recording from one window, as the first channel hears it.
Audio sketch_room(const Observation& seen, Index sources, Index length);

}  // namespace unbraid
