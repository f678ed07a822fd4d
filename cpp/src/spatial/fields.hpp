// Fields: one real number for each bin, frame and source, such as a power, a mask or a variance.
#pragma once

#include "runtime/linear.hpp"
#include "runtime/scratch.hpp"

namespace unbraid {

using Field = Tiles<float>;
using Blur = kernels::SpatialKernels::Blur;

Field power_of(const Tiles<float>& spectra);

/// Each source's share of the power.
Field masks_of(const Tiles<float>& spectra);

/// The mean power of the channels, as a field with one row.
Field level_of(const Tiles<float>& spectra);

/// Smooths tile i into `result`.
void blur_tile(const Field& field, Index i, Blur blur, float* result);

/// Bands are this many bins wide, whatever the width of a tile.
inline constexpr Index band_bins = 16;

/// Smooths columns that stand for bands with a Gaussian `width` bins wide.
Eigen::MatrixXf blur_bands(const Eigen::MatrixXf& bands, double width);

}  // namespace unbraid
