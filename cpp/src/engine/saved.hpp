// Reading a chain back from a saved model. Each Unmixer::save writes its name first.
#pragma once

#include "core/archive.hpp"
#include "engine/unmixer.hpp"

namespace unbraid {

/// A chain that is being read, and the takes that it must suit.
struct Saved {
  ArchiveReader& in;
  Index channels;
  double rate;
  int depth = 0;

  Framing framing() const;
  /// The next chain, which may be inside this one.
  Unmixer::Pointer unmixer() const;
};

Unmixer::Pointer load_call(const Saved&);
Unmixer::Pointer load_dry(const Saved&);
Unmixer::Pointer load_ensemble(const Saved&);
Unmixer::Pointer load_gathered(const Saved&);
Unmixer::Pointer load_iva(const Saved&);
Unmixer::Pointer load_panned(const Saved&);
Unmixer::Pointer load_room(const Saved&);

}  // namespace unbraid
