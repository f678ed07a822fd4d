// The room model on the caller's own spectrogram: a cACGMM, and then the full-rank model.
#pragma once

#include <optional>
#include <vector>

#include "unbraid/stft.hpp"

namespace unbraid {

struct FullRankOptions : Execution {
  /// Needed only without a start or an activity.
  std::optional<int> sources;
  /// (sources, bins, frames): masks to start from. By default they come from a whole separation if
  /// the spectra can be turned back into audio, and from a cACGMM if not.
  std::optional<View<float, 3>> start;
  /// (sources, frames): zero where a source is silent. Sound that no source explains is left out.
  std::optional<View<float>> activity;
  int iterations = 4;
  /// The channel that the sources are scaled to.
  int reference = 0;
  /// The last bin is taken to lie at half of this. It sets which bins count as neighbours.
  double rate = 16'000;
};

struct FullRankFit {
  Spectra<float> sources;  ///< (sources, bins, frames): the multichannel Wiener estimates
  Array<float, 3> masks;   ///< (sources, bins, frames): each one's share of the power
  /// (sources, bins, channels, channels), each with a trace of 1.
  Array<std::complex<float>, 4> covariances;
  std::vector<double> cost;
};

/// `spectra` is (channels, bins, frames), with any number of sources.
UNBRAID_API FullRankFit full_rank(SpectraView<float> spectra, const FullRankOptions& options);

}  // namespace unbraid
