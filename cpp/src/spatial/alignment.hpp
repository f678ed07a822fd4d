#pragma once

#include "spatial/fields.hpp"

namespace unbraid {

/// (bins, sources): which of its own outputs each bin should give to each source.
using Orders = Eigen::Array<Index, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The orders that make the masks of all bins rise and fall together.
/// `level` is the whitened mixture's, `power` each bin's before whitening, and `bin_width` in Hz.
Orders align_bins(const Field& masks, const Field& level, const Tiles<float>& power,
                  double bin_width);

/// Reorders the bins that `orders` covers. The sources are the rows of a field or of a signal,
/// and the frames of shapes or of a mixing matrix.
void reorder_rows(Tiles<float>& tiles, const Orders& orders);
void reorder_frames(Tiles<float>& tiles, const Orders& orders);

}  // namespace unbraid
