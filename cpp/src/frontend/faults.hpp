// Things that go wrong with one channel for a while, and what is done about them.
#pragma once

#include "frontend/fault_signs.hpp"
#include "frontend/hum.hpp"

namespace unbraid {

/// A stretch in which a channel is of no use.
struct Outage {
  Index channel;
  Stretch time;
};

/// A stretch in which the same channels work.
struct Spell {
  Stretch time;
  std::vector<Index> live;
};

/// Cuts `length` samples at the ends of the outages. Each `live` holds places in `channels`. A very
/// short spell is joined to a neighbour, if they have a channel in common.
std::vector<Spell> spells_of(const std::vector<Outage>& outages, const std::vector<Index>& channels,
                             Index length, double rate);

class Faults {
 public:
  Faults(Index channels, double rate);

  /// Takes the parts of a recording in order. One that it has seen is passed over.
  void inspect(AudioView part, Index start);

  /// The audio with changes undone, short faults patched and hum removed, if it has any.
  std::optional<Audio> repaired(AudioView audio, Index start) const;
  /// The longer faults in a stretch, in samples from its start.
  std::vector<Outage> outages(Stretch stretch) const;

  const std::vector<Fault>& all() const { return faults_; }
  /// That of the first part that had any.
  const std::optional<Hum>& hum() const { return hum_; }
  bool any() const { return hum_ || !faults_.empty(); }
  const std::vector<bool>& clipped() const { return clipped_; }

 private:
  bool is_short(const Fault& fault) const;
  void add(Fault fault);

  double rate_;
  Index step_, inspected_ = 0;
  std::vector<Fault> faults_;
  std::optional<Hum> hum_;
  std::vector<bool> clipped_;
  /// The end of what was inspected, as recorded. A fault shows only against what came before.
  Levels history_;
};

}  // namespace unbraid
