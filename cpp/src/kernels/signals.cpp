// Passes over the frames of a tile: products with a matrix, covariances and powers.
#include "kernels/matrix.hpp"
#include "kernels/products.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// Small enough for the matrix to stay in registers.
template <class T, Index N>
void transform_square(const Complex<T>* matrix, Fixed<N>, const Complex<T>* x, Index frames,
                      Complex<T>* y) {
  Complex<T> a[N * N];
  for (Index i = 0; i < N * N; ++i) a[i] = matrix[i];
  for (Index t = 0; t < frames; ++t, x += N, y += N) {
    Complex<T> out[N];
    for (Index i = 0; i < N; ++i) out[i] = a[i] * x[0];
    for (Index j = 1; j < N; ++j)
      for (Index i = 0; i < N; ++i) out[i].add(a[j * N + i], x[j]);
    for (Index i = 0; i < N; ++i) y[i] = out[i];
  }
}

// Each entry of the matrix serves several frames for one load.
template <class T>
void transform_any(const Complex<T>* matrix, Index outputs, Index inputs, const Complex<T>* x,
                   Index frames, Complex<T>* y) {
  in_groups<4>(frames, [&](Index t, auto group) {
    Complex<T> in[max_channels][group.capacity];
    for (Index f = 0; f < group; ++f)
      for (Index j = 0; j < inputs; ++j) in[j][f] = x[(t + f) * inputs + j];
    for (Index i = 0; i < outputs; ++i) {
      Complex<T> out[group.capacity];
      for (Index f = 0; f < group; ++f) out[f] = matrix[i] * in[0][f];
      for (Index j = 1; j < inputs; ++j)
        for (Index f = 0; f < group; ++f) out[f].add(matrix[j * outputs + i], in[j][f]);
      for (Index f = 0; f < group; ++f) y[(t + f) * outputs + i] = out[f];
    }
  });
}

// Adds frames of weight * x_i * conj(x_j) to `group` covariances at once.
template <class T, class Group, class Weight>
UNBRAID_INLINE void add_entry(const Complex<T>* x, Index m, Index i, Index j, Index start,
                              Index stop, Group group, const Weight& weight, Lane<T>* result) {
  Complex<T> total[group.capacity];
  for (Index n = 0; n < group; ++n) total[n] = Complex<T>::real(T(0));
  if (i == j) {
    for (Index t = start; t < stop; ++t)
      for (Index n = 0; n < group; ++n) total[n].re += norm(x[t * m + i]) * weight(t, n);
  } else {
    for (Index t = start; t < stop; ++t) {
      const Complex<T> product = times_conj(x[t * m + i], x[t * m + j]);
      for (Index n = 0; n < group; ++n) total[n].add(product, weight(t, n));
    }
  }
  for (Index n = 0; n < group; ++n) {
    result[(n * m + i) * m + j] += total[n].re;
    result[(n * m + j) * m + i] += total[n].im;
  }
}

constexpr Index most_weighted_frames = 48;

// The same from the products of the real rows of a group of channels with those of all before it.
template <class T, class Group>
UNBRAID_INLINE void add_rows(Grid<const Lane<T>> rows, const Lane<T>* x, Index m, Index first,
                             Group group, Index frames, Lane<T>* result) {
  multiply(rows, Grid{x, 2 * m}, 2 * group, frames, 2 * (first + group),
           [&](Index row, Index col, Lane<T> sum) {
             const Index i = first + row / 2, j = col / 2;
             if (row % 2 == col % 2 && j <= i) result[i * m + j] += sum;
             if (row % 2 != col % 2 && j < i) result[j * m + i] += row % 2 ? sum : -sum;
           });
}

template <class T>
UNBRAID_FLATTEN void add_plain(const Lane<T>* x, Index m, Index frames, Lane<T>* result) {
  in_groups<2>(m, [&](Index first, auto group) {
    add_rows(Grid{x + 2 * first, 1, 2 * m}, x, m, first, group, frames, result);
  });
}

// The same with one set of weights, for many channels: a few rows at a time are weighted first.
template <class T, class Weight>
UNBRAID_FLATTEN void add_weighted(const Lane<T>* x, Index m, Index frames, const Weight* weights,
                                  Lane<T>* result) {
  Lane<T> weighted[4 * most_weighted_frames];
  in_groups<2>(m, [&](Index first, auto group) {
    for (Index t = 0; t < frames; ++t)
      for (Index r = 0; r < 2 * group; ++r)
        weighted[4 * t + r] = x[2 * (t * m + first) + r] * weights[t];
    add_rows(Grid<const Lane<T>>{weighted, 1, 4}, x, m, first, group, frames, result);
  });
}

template <class T>
T peak(const T* values, Index count) {
  Lane<T> most = T(0), faults = T(0);
  for (Index i = 0; i < count; ++i) {
    const Lane<T> value = as_lanes(values)[i];
    most = max(most, abs(value)), faults = faults | (value - value);
  }
  return sum(faults) == 0 ? simd::predux_max(most.v) : -1;
}

template <class T>
void mean_frame(const T* values, Index frames, Index rows, T* result) {
  for (Index r = 0; r < rows; ++r) {
    Lane<T> total = T(0);
    for (Index t = 0; t < frames; ++t) total += as_lanes(values)[t * rows + r];
    as_lanes(result)[r] = total / static_cast<T>(frames);
  }
}

}  // namespace

template <class T>
void transform(const T* matrix, Index outputs, Index inputs, const T* x, Index frames, T* y) {
  with_size<2, 4>(outputs == inputs ? inputs : 0, [&](auto size) {
    if constexpr (std::is_same_v<decltype(size), Free>)
      transform_any(as_complex(matrix), outputs, inputs, as_complex(x), frames, as_complex(y));
    else
      transform_square(as_complex(matrix), size, as_complex(x), frames, as_complex(y));
  });
}

template <class T>
void covariances(const T* x, Index m, Index frames, Weights<T> weights, Index count, T* memory) {
  Lane<T>* result = as_lanes(memory);
  for (Index i = 0; i < count * m * m; ++i) result[i] = T(0);
  const Index chunk = weights.values
                          ? smaller(cached_frames<T>(m), m < 4 ? frames : most_weighted_frames)
                          : 2 * cached_frames<T>(m);
  for (Index start = 0; start < frames; start += chunk) {
    const auto add_all = [&](Index first, auto group, const auto& weight) {
      for (Index i = 0; i < m; ++i)
        for (Index j = 0; j <= i; ++j)
          add_entry(as_complex(x), m, i, j, start, smaller(frames, start + chunk), group, weight,
                    result + first * m * m);
    };
    if (!weights.values) {
      add_plain(as_lanes(x) + 2 * m * start, m, smaller(chunk, frames - start), result);
      continue;
    }
    with_weights(weights, [&](const auto* values) {
      if (count == 1 && m >= 4)
        return add_weighted(as_lanes(x) + 2 * m * start, m, smaller(chunk, frames - start),
                            values + start, result);
      for (Index first = 0; first < count; first += 4)
        with_size<1, 4>(smaller(4, count - first), [&](auto group) {
          if constexpr (!std::is_same_v<decltype(group), Free>)
            add_all(first, group,
                    [&](Index t, Index n) { return Lane<T>(values[t * count + first + n]); });
        });
    });
  }
  const Lane<T> mean = T(1) / static_cast<T>(frames);
  for (Index i = 0; i < count * m * m; ++i) result[i] *= mean;
}

template <class T>
void tally(const T* y, Index count, Tally<T> where) {
  with_tally(where, [=](const auto& add) {
    for (Index i = 0; i < count; ++i) add(i, as_complex(y)[i]);
  });
}

template <class T>
void sum_lanes(const T* lanes, Index count, T* result) {
  Index i = 0;
  for (; i + Lane<T>::width <= count; i += Lane<T>::width)
    sums(as_lanes(lanes) + i).store(result + i);
  for (; i < count; ++i) result[i] = sum(as_lanes(lanes)[i]);
}

template <class T>
void add_signals(Kernels<T>& table) {
  table.transform = transform<T>;
  table.covariances = covariances<T>;
  table.tally = tally<T>;
  table.peak = peak<T>;
  table.mean_frame = mean_frame<T>;
  table.sum_lanes = sum_lanes<T>;
}

template void transform(const float*, Index, Index, const float*, Index, float*);
template void transform(const double*, Index, Index, const double*, Index, double*);
template void covariances(const float*, Index, Index, Weights<float>, Index, float*);
template void covariances(const double*, Index, Index, Weights<double>, Index, double*);
template void tally(const float*, Index, Tally<float>);
template void tally(const double*, Index, Tally<double>);
template void sum_lanes(const float*, Index, float*);
template void sum_lanes(const double*, Index, double*);
template void add_signals(Kernels<float>&);
template void add_signals(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
