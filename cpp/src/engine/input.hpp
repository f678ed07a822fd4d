// What the sweeps read: the recording, after anything that the front end does to all of it.
#pragma once

#include "frontend/faults.hpp"
#include "frontend/reading.hpp"
#include "unbraid/dereverberate.hpp"

namespace unbraid {

/// It is read from start to end without gaps, and may then be read again.
class Input {
 public:
  Input(const Recording& recording, std::optional<DereverbOptions> dereverb);

  struct Piece {
    AudioView recorded, prepared;
  };
  /// The views last until the next call.
  Piece read(Index start, Index count);

  const Recording& recording() const { return recording_; }
  /// Whether the two views of a piece may differ.
  bool prepares() const { return dereverb_ || faults_.any(); }
  /// Those of all that has been read.
  const Faults& faults() const { return faults_; }
  /// Finds them all, as the first sweep does.
  void inspect();
  /// What the first sweep reads at a time.
  Parts parts() const;

 private:
  AudioView read_inspected(Index start, Index count);
  /// The view lasts until the next call.
  AudioView repaired(AudioView audio, Index start);
  void add_block();

  const Recording& recording_;
  std::optional<DereverbOptions> dereverb_;
  Faults faults_;
  std::optional<Audio> repaired_;
  Parts blocks_;
  Index next_block_ = 0;
  // Both hold the samples from `first_` to the end of the last block.
  Index first_ = 0;
  Audio recorded_, prepared_;
};

}  // namespace unbraid
