// The rank test: what the covariance of a short stretch, or of a patch of a spectrogram, reveals.
#pragma once

#include "sca/cloud.hpp"

namespace unbraid::sparse {

/// The eigenvalues and outermost eigenvectors of many small real covariances, one in each column.
struct LocalCovariances {
  MatrixXd values;  ///< largest first
  MatrixXd strongest, weakest;

  Index size() const { return values.cols(); }
  void append(const LocalCovariances& more);
};

inline constexpr Index patch_bins = 4, patch_frames = 4;

/// Stretches of `length` samples times `unit`, `stride` apart.
LocalCovariances stretch_covariances(View<double> x, double unit, Index length, Index stride);

/// Patches, frames fastest. They take the real part of the covariance, since the mixing is real.
/// At most about `most` are made, by skipping frames.
template <class T>
LocalCovariances patch_covariances(const Spectrogram<T>& spectra, Index most);

struct PatchColumns {
  MatrixXd mixing;  ///< best supported first
  /// How many of them stand out clearly. The rest are to be believed only if the caller asks.
  Index clear = 0;
  /// The power across, for each unit along, of the purest of the loud patches.
  double impurity = 0;
};

/// Columns from patches of one source, and from the planes of patches with m - 1.
/// It looks harder if it finds fewer than `wanted`, which is 0 when the number is not known.
PatchColumns columns_from(const LocalCovariances& local, Index wanted);

/// The same from stretches of samples, and from their spectrogram if they are smooth.
PatchColumns columns_from_patches(View<double> x, Index wanted);

/// True of sound and other smooth signals, whose sources part better on a spectrogram.
bool is_smooth(View<double> x);

}  // namespace unbraid::sparse
