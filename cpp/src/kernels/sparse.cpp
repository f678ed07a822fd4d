// The sparse method's inner loops, with one sample in each lane.
#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// `x` holds Parts lanes for each channel.
template <Index Parts, class T, class Size>
UNBRAID_INLINE Lane<T> dot(const T* row, Size channels, const Lane<T>* x) {
  Lane<T> total = x[0] * row[0];
  for (Index c = 1; c < channels; ++c) total += x[c * Parts] * row[c];
  return total;
}

template <Index Parts, class T, class Size>
UNBRAID_INLINE Lane<T> magnitude(const T* row, Size channels, const Lane<T>* x) {
  const Lane<T> re = dot<Parts>(row, channels, x);
  if constexpr (Parts == 1) return abs(re);
  const Lane<T> im = dot<Parts>(row, channels, x + 1);
  return sqrt(re * re + im * im);
}

template <Index Parts, class T, class Size>
void solve_frames(const Subsets<T> subsets, Size m, const Lane<T>* x, Index frames, Lane<T>* s,
                  Lane<T>* costs) {
  for (Index t = 0; t < frames; ++t, x += m * Parts) {
    // A complex magnitude is a root of squares, which the extremes of a type would overflow.
    Lane<T> in[m.capacity * Parts], peak = T(1);
    for (Index i = 0; i < m * Parts; ++i) in[i] = x[i];
    if constexpr (Parts == 2) {
      peak = std::numeric_limits<T>::min();
      for (Index i = 0; i < m * Parts; ++i) peak = max(peak, abs(x[i]));
      const Lane<T> unit = T(1) / peak;
      for (Index i = 0; i < m * Parts; ++i) in[i] *= unit;
    }
    Lane<T> least = largest<T>, best = T(0);
    for (Index q = 0; q < subsets.count; ++q) {
      Lane<T> cost = T(0);
      if (subsets.normals)
        cost = magnitude<Parts>(subsets.normals + q * m, m, in);
      else
        for (Index k = 0; k < m; ++k)
          cost += magnitude<Parts>(subsets.inverses + (q * m + k) * m, m, in);
      best = select(cost < least, static_cast<T>(q), best);
      least = min(cost, least);
    }
    if (costs) costs[t] = least * peak;
    if (!s) continue;
    Lane<T>* out = s + t * subsets.sources * Parts;
    for (Index i = 0; i < subsets.sources * Parts; ++i) out[i] = T(0);
    for (Index q = 0; q < subsets.count; ++q) {
      const Lane<T> won = best == static_cast<T>(q);
      // With few subsets the test is a coin toss, and costs more than it saves.
      if (subsets.count > 12 && !any(won)) continue;
      for (Index k = q * subsets.size; k < (q + 1) * subsets.size; ++k)
        for (Index part = 0; part < Parts; ++part) {
          Lane<T>& value = out[subsets.members[k] * Parts + part];
          value += won & dot<Parts>(subsets.inverses + k * m, m, x + part);
        }
    }
  }
}

template <class T>
void solve_subsets(const Subsets<T>& subsets, const T* x, Index parts, Index frames, T* s,
                   T* costs) {
  with_size<2, 4>(subsets.channels, [&](auto m) {
    if (parts == 1)
      solve_frames<1>(subsets, m, as_lanes(x), frames, as_lanes(s), as_lanes(costs));
    else
      solve_frames<2>(subsets, m, as_lanes(x), frames, as_lanes(s), as_lanes(costs));
  });
}

template <class T>
void count_near(const T* direction, bool line, const T* points, Index channels, Index frames,
                const T* limits, T* counts) {
  with_size<2, 4>(channels, [&](auto m) {
    Lane<T> totals[count_levels];
    for (Lane<T>& total : totals) total = T(0);
    const Lane<T> offset = T(line), sign = T(line ? -1 : 1);
    for (Index t = 0; t < frames; ++t) {
      const Lane<T> along = dot<1>(direction, m, as_lanes(points) + t * m);
      const Lane<T> distance = offset + sign * along * along;
      for (Index k = 0; k < count_levels; ++k) totals[k] += (distance < limits[k]) & T(1);
    }
    for (Index k = 0; k < count_levels; ++k) counts[k] = sum(totals[k]);
  });
}

}  // namespace

template <class T>
void add_sparse(Kernels<T>& table) {
  table.solve_subsets = solve_subsets<T>;
  table.count_near = count_near<T>;
}

template void add_sparse(Kernels<float>&);
template void add_sparse(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
