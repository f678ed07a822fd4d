// Dereverberation inside the fit. Echo that outlasts the window blurs the sources together, so they
// are separated without it, and each is then given its own back.
#pragma once

#include "engine/unmixer.hpp"

namespace unbraid {

/// Echo that comes `delay` frames late or more, below `hertz`. Even early echo may go, since all of
/// it comes back.
struct Echo {
  int delay;
  /// Echo lasts longest below this. In measured rooms, going higher separated no better.
  double hertz = 2000;
};

/// The take less that echo.
const Conditioned& dry_of(const Conditioned& take, double rate, Echo echo);

/// `inner` was fitted to such a take.
Unmixer::Pointer dry_unmixer(Unmixer::Pointer inner, double rate, Echo echo);

}  // namespace unbraid
