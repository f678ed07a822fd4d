#pragma once

#include "iva/whitening.hpp"
#include "signal/framing.hpp"
#include "spatial/fields.hpp"

namespace unbraid {

/// A recording as the room stages see it: whitened in every bin, at one window.
struct Observation {
  Framing framing;
  double bin_width;  ///< in Hz
  Whitened<float> white;

  /// Keeps at most `keep` directions. If `top` is given, only frequencies up to it are kept.
  Observation(AudioView audio, double rate, Framing frames, Index keep, double top = HUGE_VAL)
      : framing(frames),
        bin_width(rate / static_cast<double>(frames.window)),
        white(whiten(analyse(audio, frames, frames.bins_to(top, rate)),
                     std::min({keep, audio.rows(), kernels::max_spatial_channels}))) {}

  const Tiles<float>& x() const { return white.signal; }
  Index bins_in(double hertz) const { return 1 + static_cast<Index>(hertz / bin_width); }
};

/// Runs task(tile index, its mixture, scratch for a spatial kernel) over the tiles of x.
template <class Task>
void for_each_mixture(const Tiles<float>& x, Index sources, const Task& task) {
  x.for_each([&](Index i) {
    const kernels::SpatialKernels::Mixture mixture{x.tile(i), x.channels(), x.frames(), sources};
    task(i, mixture, runtime::scratch<float>(mixture.scratch() * x.lanes()));
  });
}

}  // namespace unbraid
