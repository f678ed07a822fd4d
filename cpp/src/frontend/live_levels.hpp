// What a live stream needs to know of its input: its level, its dead channels, and its pauses.
#pragma once

#include "core/linear.hpp"

namespace unbraid {

/// It allocates only when it is made.
class LiveLevels {
 public:
  LiveLevels(Index channels, double frame_seconds);
  void reset();

  /// Brings a frame to a level near 1. Returns how much it has to teach: 1 for speech, nearly 0 in
  /// a pause, and 0 in digital silence.
  double take(Spectrogram<float>& frame);
  bool is_dead(Index channel) const {
    return channels_(channel) < dead_share * channels_.maxCoeff();
  }

 private:
  static constexpr double dead_share = 1e-4;

  double frame_seconds_;
  double level_ = 0, unrest_ = 0;
  Eigen::ArrayXd channels_, now_;
  Eigen::ArrayXXd bands_;  // the power of this frame and the two before it
  Index frames_ = 0;
};

}  // namespace unbraid
