// The rough part of synchronisation, from when each recorder's sound rises.
#pragma once

#include <Eigen/Core>

#include "unbraid/blocks.hpp"

namespace unbraid {

/// A recorder's time against another's, in seconds: own = (other - offset) * (1 + drift).
struct Clock {
  double offset = 0, drift = 0;

  double own_time(double other) const { return (other - offset) * (1 + drift); }
};

/// The level of a recorder, a hundred times a second.
struct Envelope {
  explicit Envelope(const Recording& recorder);

  /// Whether it never rises above its own noise, as when nothing is plugged in.
  bool is_flat() const;

  Eigen::ArrayXf decibels;
  Index loudest_channel = 0;
};

/// The clock of `own` against `other`, to about 10 ms. It is chance if they share no sound.
Clock rough_clock(const Envelope& other, const Envelope& own);

/// How often each of two channels hears nothing while the other is loud.
class Deafness {
 public:
  Deafness() = default;
  Deafness(const Envelope& first, const Envelope& second) { add(first, second); }
  void add(const Envelope& first, const Envelope& second);

  /// The one that is often deaf while the other seldom is, as the far end of a call.
  std::optional<Index> clean() const;

 private:
  Eigen::Array2d deaf_{0, 0}, loud_{1, 1};  // in steps
};

}  // namespace unbraid
