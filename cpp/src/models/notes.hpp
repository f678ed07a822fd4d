// Music as notes: an NMF whose spectra start as the partials of each semitone. The partials of one
// note come from one place, which links bins that their loudness alone could not.
//
// The harmonic start follows Raczynski, Ono and Sagayama, "Multipitch analysis with harmonic
// nonnegative matrix approximation", ISMIR 2007.
#pragma once

#include "core/fields.hpp"
#include "dsp/framing.hpp"

namespace unbraid {

/// Its matrices are (bins, frames) unless they say otherwise. They stop at active_hertz.
struct Notes {
  Notes(const Spectrogram<float>& x, Framing framing, double rate);

  static constexpr Index most_channels = 8;
  static Framing framing_for(double rate) { return Framing::lasting(0.128, rate); }
  /// The share of a point that component k holds is basis(bin, k) * activations(k, frame) / total.
  Eigen::MatrixXf basis, activations, total;
  /// The unit phase of each channel against the first, from the second on.
  std::vector<Eigen::ArrayXXf> cosines, sines;
  /// How much a point's direction can be trusted.
  Eigen::ArrayXXf trust;
  double bin_width, frame_seconds;
};

/// Each source's share of each point, for `bins` bins. `delays` is (channels - 1, sources), in
/// seconds after the first channel; it may leave out the last channels.
Field masks_of(const Notes& notes, const MatrixXd& delays, Index bins);

}  // namespace unbraid
