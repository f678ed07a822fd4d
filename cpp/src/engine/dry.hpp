// Dereverberation inside the fit. Echo that outlasts the window blurs the sources together, so they
// are separated without it, and each is then given its own back.
#pragma once

#include "engine/unmixer.hpp"

namespace unbraid {

/// The take less the echo that comes `delay` frames late or more. Even early echo may go, since all
/// of it comes back.
const Conditioned& dry_of(const Conditioned& take, double rate, int delay);

/// `inner` was fitted to such a take.
Unmixer::Pointer dry_unmixer(Unmixer::Pointer inner, double rate, int delay);

}  // namespace unbraid
