#pragma once

#include "runtime/linear.hpp"
#include "signal/framing.hpp"

namespace unbraid {

struct PannedEstimate {
  std::vector<Audio> heard;  ///< all the sources, for each channel
  std::vector<double> cost;
};

/// The sources of audio = mixing * sources, where there are more of them than channels, by Wiener
/// filters whose variances are part local and part low in rank. The filters of all `framings`
/// are averaged. `ambience` is the share of each source that comes from all around.
PannedEstimate refine_panned(AudioView audio, const MatrixXd& mixing, double ambience,
                             const std::vector<Framing>& framings, Index rounds);

/// matrix * audio.
Audio mix(const MatrixXd& matrix, AudioView audio);

}  // namespace unbraid
