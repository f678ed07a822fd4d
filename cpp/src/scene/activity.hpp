// Who sounds when.
#pragma once

#include "dsp/timeline.hpp"
#include "scene/onsets.hpp"

namespace unbraid {

/// (sources, frames): the share of the bins that stand above the noise and are each source's.
using Evidence = Eigen::ArrayXXf;

/// A cACGMM with a class for each source and a last one for the background. All bins share each
/// frame's priors, which tell who is there.
class FramePriors {
 public:
  FramePriors(const Onsets& onsets, const std::vector<Covariances>& sources);

  /// Fits the priors to the covariances as they are. Any `allowed` is (sources, frames), with 0
  /// where a source cannot sound.
  Evidence evidence(const Eigen::ArrayXXf& allowed = {});
  /// One round of EM on the covariances, under the last priors.
  std::vector<Covariances> refitted();

 private:
  const Onsets& onsets_;
  Covariances covariances_;
  Field masks_;
  Eigen::ArrayXXf priors_;
};

/// The mean over `reach` frames to each side, with the nearest counting most.
Eigen::ArrayXXf smoothed(const Eigen::ArrayXXf& values, Index reach);

/// The turns that the evidence shows, by start. Short pauses do not end one.
std::vector<Turn> turns_of(const Evidence& evidence, double frame_seconds);

/// A rare source that sounds only while two others do, and so is just their blend.
std::optional<Index> blend_in(const Evidence& evidence, double frame_seconds);

/// The turns of tracks that have been separated without knowing them.
std::vector<Turn> turns_of_tracks(AudioView tracks, double rate);

/// A shorter pause is part of a turn.
inline constexpr double longest_pause = 0.8;

}  // namespace unbraid
