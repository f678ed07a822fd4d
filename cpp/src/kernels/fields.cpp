// Making, smoothing and comparing fields of real numbers.
#include "kernels/products.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

using L = Lane<float>;
using Mixture = SpatialKernels::Mixture;

UNBRAID_INLINE L level_at(Mixture mix, Index t) {
  L total = 0.f;
  for (Index c = 0; c < mix.channels; ++c) total += norm(as_complex(mix.x)[t * mix.channels + c]);
  return total * (1 / static_cast<float>(mix.channels));
}

void share_level(Mixture mix, const float* masks, float floor, float* result) {
  for (Index t = 0, k = 0; t < mix.frames; ++t) {
    const L level = level_at(mix, t);
    for (Index s = 0; s < mix.sources; ++s, ++k)
      as_lanes(result)[k] = masks ? level * (as_lanes(masks)[k] + floor) : level;
  }
}

void masks(const float* y, Index channels, Index frames, float* result) {
  for (Index start = 0; start < frames * channels; start += channels) {
    L *mask = as_lanes(result) + start, total = 0.f;
    for (Index c = 0; c < channels; ++c) total += mask[c] = norm(as_complex(y)[start + c]) + 1e-20f;
    total = 1.f / total;
    for (Index c = 0; c < channels; ++c) mask[c] *= total;
  }
}

void activity(Mixture mix, const float* masks, Index step, const float* active, float* result) {
  const Index n = mix.sources, frames = 1 + (mix.frames - 1) / step;
  const Grid mask{as_lanes(masks), step * n};
  const Grid swing{as_lanes(result), n};
  // A mask means little where the bin is nearly silent.
  L total = 1e-20f;
  for (Index t = 0; t < frames; ++t) {
    const L level = level_at(mix, t * step), audible = level / (level + 0.02f);
    for (Index s = 0; s < n; ++s) swing(t, s) = audible;
    total += audible;
  }
  for (Index s = 0; s < n; ++s) {
    L mean = 0.f, square = 1e-9f;
    for (Index t = 0; t < frames; ++t) mean += mask(t, s) * swing(t, s);
    mean = mean / total;
    for (Index t = 0; t < frames; ++t) {
      const L value = swing(t, s) = swing(t, s) * (mask(t, s) - mean);
      square += value * value;
    }
    const L unit = *as_lanes(active) / sqrt(square);
    for (Index t = 0; t < frames; ++t) swing(t, s) *= unit;
  }
}

void blur(const float* field, const float* below, const float* above, Index frames, Index rows,
          SpatialKernels::Blur weights, bool divide, float* result) {
  const float unit =
      1 / ((1 + 2 * (weights.next_bin + weights.second_bin)) * (1 + 2 * weights.next_frame));
  const L own = unit, next = weights.next_bin * unit;
  const L second = weights.second_bin * unit, next_frame = weights.next_frame;
  const auto across_bins = [=](Index i) {
    const L low = below ? as_lanes(below)[i] : 0.f, high = above ? as_lanes(above)[i] : 0.f;
    const L middle = as_lanes(field)[i];
    return middle * own + (window<L::width - 1>(low, middle) + window<1>(middle, high)) * next +
           (window<L::width - 2>(low, middle) + window<2>(middle, high)) * second;
  };
  in_groups<4>(rows, [&](Index first, auto group) {
    L before[group.capacity], now[group.capacity];
    for (Index r = 0; r < group; ++r) before[r] = 0.f, now[r] = across_bins(first + r);
    for (Index t = 0, i = first; t < frames; ++t, i += rows)
      for (Index r = 0; r < group; ++r) {
        const L after = t + 1 < frames ? across_bins(i + rows + r) : 0.f;
        const L value = now[r] + (before[r] + after) * next_frame;
        L& stored = as_lanes(result)[i + r];
        stored = divide ? stored / value : value;
        before[r] = now[r], now[r] = after;
      }
  });
}

void noise_floor(const float* level, Index frames, Index reach, float share, float silence,
                 float* smoothed, float* floor, float* scratch) {
  // Neighbouring frames say nearly the same once they are smoothed.
  const Index step = 1 + smaller(reach + 1, frames / 100);
  const L* own = as_lanes(level);
  for (Index t = 0; t < frames; ++t) {
    L total = own[t];
    for (Index k = 1; k <= reach && k < frames; ++k)
      total += own[t >= k ? t - k : t] + own[t + k < frames ? t + k : t];
    as_lanes(smoothed)[t] = total * (1 / static_cast<float>(2 * reach + 1));
  }
  L *values = as_lanes(scratch), count = 0.f, low = largest<float>, high = silence;
  Index size = 0;
  for (Index t = 0; t < frames; t += step, ++size) {
    const L heard = own[t] > silence, value = as_lanes(smoothed)[t];
    values[size] = select(heard, value, largest<float>);
    count += heard & 1.f, low = min(low, values[size]), high = max(high, heard & value);
  }
  // Bisection, by ratio, finds in every lane at once what sorting would.
  const L rank = count * share;
  low = min(low, high);
  for (int round = 0; round < 11; ++round) {
    const L middle = sqrt(low) * sqrt(high);
    L under[2] = {0.f, 0.f};
    for (Index k = 0; k + 1 < size; k += 2)
      under[0].count_where(values[k], middle), under[1].count_where(values[k + 1], middle);
    if (size % 2) under[0].count_where(values[size - 1], middle);
    const L above = under[0] + under[1] > rank;
    low = select(above, low, middle), high = select(above, middle, high);
  }
  for (Index k = 0; k < size; ++k) high = select(values[k] < low, high, min(high, values[k]));
  *as_lanes(floor) = high;
}

void add_last_row(const float* field, Index frames, Index rows, const float* weights,
                  float* result) {
  const L *last = as_lanes(field) + rows - 1, weight = L::load(weights);
  Index t = 0;
  for (; t + L::width <= frames; t += L::width) {
    L square[L::width];
    for (Index k = 0; k < L::width; ++k) square[k] = last[(t + k) * rows] * weight;
    (L::load(result + t) + sums(square)).store(result + t);
  }
  for (; t < frames; ++t) result[t] += sum(last[t * rows] * weight);
}

void blend(const float* precisions, Index count, float* variances) {
  for (Index k = 0; k < count; ++k) {
    L& variance = as_lanes(variances)[k];
    variance = sqrt(variance / as_lanes(precisions)[k]);
  }
}

UNBRAID_FLATTEN void correlate(SpatialKernels::Patterns patterns, const float* field, Index frames,
                               Index rows, bool affinity, float* result) {
  multiply(Grid{patterns.values, patterns.step, patterns.frame_step}, Grid{as_lanes(field), rows},
           patterns.count, frames, rows, [&](Index k, Index r, L product) {
             as_lanes(result)[k * rows + r] = affinity ? max(product, 0.f) * product : product;
           });
}

void reorder(const float* order, Index groups, Index sources, Index rows, float* values) {
  // Each source in turn swaps with whichever later one holds what it wants.
  L held[max_channels];
  for (Index s = 0; s < sources; ++s) held[s] = static_cast<float>(s);
  for (Index s = 0; s < sources; ++s)
    for (Index other = s + 1; other < sources; ++other) {
      const L wanted = held[other] == as_lanes(order)[s];
      if (!any(wanted)) continue;
      swap_where(wanted, held[s], held[other]);
      for (Index start = 0; start < groups * sources; start += sources)
        for (Index r = 0; r < rows; ++r)
          swap_where(wanted, as_lanes(values)[(start + s) * rows + r],
                     as_lanes(values)[(start + other) * rows + r]);
    }
}

}  // namespace

void add_fields(SpatialKernels& table) {
  table.share_level = share_level;
  table.masks = masks;
  table.activity = activity;
  table.blur = blur;
  table.noise_floor = noise_floor;
  table.add_last_row = add_last_row;
  table.blend = blend;
  table.correlate = correlate;
  table.reorder = reorder;
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
