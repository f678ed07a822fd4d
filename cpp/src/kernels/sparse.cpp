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
bool solve_frames(const Subsets<T> subsets, Size m, const Lane<T>* x, Index frames, Lane<T>* s,
                  bool keep) {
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
    Lane<T> least = largest<T>, best = T(0), far = T(0);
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
    if (subsets.normals) {
      Lane<T> size = T(0);
      for (Index i = 0; i < m * Parts; ++i) size += abs(x[i]);
      far = least * peak > max(size * subsets.angle, subsets.distance);
      if (!keep && any(far)) return false;
      best = select(far, T(-1), best);
    }
    Lane<T>* out = s + t * subsets.sources * Parts;
    for (Index i = 0; i < subsets.sources * Parts; ++i) out[i] = far & out[i];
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
  return true;
}

template <class T>
bool solve_subsets(const Subsets<T>& subsets, const T* x, Index parts, Index frames, T* s,
                   bool keep) {
  bool solved = false;
  with_size<2, 4>(subsets.channels, [&](auto m) {
    solved = parts == 1 ? solve_frames<1>(subsets, m, as_lanes(x), frames, as_lanes(s), keep)
                        : solve_frames<2>(subsets, m, as_lanes(x), frames, as_lanes(s), keep);
  });
  return solved;
}

// The last axis of a QR decomposition by reflections: m^3 work, where m minors would take m^4.
template <class T>
void normal(T* memory, Index m, T* result) {
  Lane<T>* columns = as_lanes(memory);
  // Column k, from row k down, becomes a reflector of squared length 2.
  const auto reflect = [=](Index k, Lane<T>* vector) {
    const Lane<T>* u = columns + k * m;
    Lane<T> along = T(0);
    for (Index i = k; i < m; ++i) along += u[i] * vector[i];
    for (Index i = k; i < m; ++i) vector[i] -= along * u[i];
  };
  Lane<T> sign = T(1);  // of the product of R's diagonal
  for (Index k = 0; k + 1 < m; ++k) {
    Lane<T>*u = columns + k * m, peak = std::numeric_limits<T>::min(), whole = T(0), rest = T(0);
    for (Index i = 0; i < m; ++i) peak = max(peak, abs(u[i]));
    for (Index i = 0; i < m; ++i) u[i] = u[i] / peak, whole += u[i] * u[i];
    for (Index j = 0; j < k; ++j) reflect(j, u);
    for (Index i = k; i < m; ++i) rest += u[i] * u[i];
    const Lane<T> length = sqrt(rest), side = select(u[k] < T(0), Lane<T>(T(-1)), Lane<T>(T(1)));
    const Lane<T> unit = sqrt(inverse_or(length * (length + abs(u[k])), T(0)));
    sign = (rest > whole * T(1e-26)) & (-sign * side);
    u[k] += side * length;
    for (Index i = k; i < m; ++i) u[i] *= unit;
  }
  for (Index i = 0; i < m; ++i) as_lanes(result)[i] = i + 1 < m ? T(0) : sign;
  for (Index k = m - 2; k >= 0; --k) reflect(k, as_lanes(result));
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
      for (Index k = 0; k < count_levels; ++k) totals[k].count_where(distance, limits[k]);
    }
    for (Index k = 0; k < count_levels; ++k) counts[k] = sum(totals[k]);
  });
}

}  // namespace

template <class T>
void add_sparse(Kernels<T>& table) {
  table.solve_subsets = solve_subsets<T>;
  table.normal = normal<T>;
  table.count_near = count_near<T>;
}

template void add_sparse(Kernels<float>&);
template void add_sparse(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
