// Work on fields of real numbers that reaches across bins.
#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

using L = Lane<float>;

void blur(const float* field, const float* below, const float* above, Index frames, Index rows,
          SpatialKernels::Blur weights, float* result, float* scratch) {
  const Index count = frames * rows;
  // With the three tiles side by side, a load that is a lane or two off gives the neighbours.
  // Short runs keep that copy in cache, and let its stores land before they are read.
  constexpr Index run = 32;
  L spread[3 * run], *wide = as_lanes(scratch) + rows;
  for (Index start = 0; start < count; start += run) {
    const Index stop = smaller(count, start + run);
    for (Index i = start, k = 0; i < stop; ++i, k += 3) {
      spread[k] = below ? as_lanes(below)[i] : 0.f;
      spread[k + 1] = as_lanes(field)[i];
      spread[k + 2] = above ? as_lanes(above)[i] : 0.f;
    }
    for (Index i = start, k = 1; i < stop; ++i, k += 3) {
      const float* own = reinterpret_cast<const float*>(spread + k);
      wide[i] = spread[k] + (L::unaligned(own - 1) + L::unaligned(own + 1)) * weights.next_bin +
                (L::unaligned(own - 2) + L::unaligned(own + 2)) * weights.second_bin;
    }
  }
  for (Index i = 0; i < rows; ++i) wide[i - rows] = wide[count + i] = 0.f;
  const float unit =
      1 / ((1 + 2 * (weights.next_bin + weights.second_bin)) * (1 + 2 * weights.next_frame));
  for (Index i = 0; i < count; ++i)
    as_lanes(result)[i] = (wide[i] + (wide[i - rows] + wide[i + rows]) * weights.next_frame) * unit;
}

void affinities(const float* vectors, Index count, const float* tile, Index length, float* result,
                Index stride) {
  in_groups<8>(count, [&](Index first, auto group) {
    L products[group.capacity];
    for (Index k = 0; k < group; ++k) products[k] = 0.f;
    for (Index t = 0; t < length; ++t)
      for (Index k = 0; k < group; ++k)
        products[k] += as_lanes(tile)[t] * vectors[(first + k) * length + t];
    for (Index k = 0; k < group; ++k)
      *as_lanes(result + (first + k) * stride) = max(products[k], 0.f) * products[k];
  });
}

}  // namespace

void add_fields(SpatialKernels& table) {
  table.blur = blur;
  table.affinities = affinities;
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
