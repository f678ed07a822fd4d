// The relative Newton rules. docs/iva.md derives them and names g, a and b.
#include "kernels/matrix.hpp"
#include "kernels/products.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// The least curvature that a step may assume, relative to the usual amount.
constexpr double least_curvature = 1e-3;
// Curvature added for each unit of gradient. It bounds a step and vanishes at the solution.
constexpr double damping = 1.0;

// The sums below for a few frames of many sources, where each power is worth working out once.
template <class T, class Weight>
UNBRAID_FLATTEN void add_pairs(const Complex<T>* y, Index size, Index frames, const Weight* weights,
                               Matrix<T> g, Lane<T>* a) {
  Lane<T> powers[16 * max_channels];
  for (Index k = 0; k < frames * size; ++k) powers[k] = norm(y[k]);
  multiply(Grid{weights, 1, size}, Grid{powers, size}, size, frames, size,
           [&](Index n, Index j, Lane<T> sum) { a[n * size + j] += sum; });
  for (Index n = 1; n < size; ++n)
    in_groups<(EIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS >= 32 ? 4 : 2)>(
        n, [&](Index first, auto group) {
          Complex<T> g_nj[group.capacity], g_jn[group.capacity];
          for (Index k = 0; k < group; ++k) g_nj[k] = g_jn[k] = Complex<T>::real(T(0));
          for (Index t = 0; t < frames * size; t += size)
            for (Index k = 0; k < group; ++k) {
              const Complex<T> product = times_conj(y[t + first + k], y[t + n]);
              g_nj[k].add(product, Lane<T>(weights[t + n]));
              g_jn[k].add(product, Lane<T>(weights[t + first + k]));
            }
          for (Index k = 0, j = first; k < group; ++k, ++j)
            g(n, j) = g(n, j) + g_nj[k], g(j, n) = g(j, n) + conj(g_jn[k]);
        });
}

// g(n, j) = sum of weight_n y_j conj(y_n), and a[n][j] = sum of weight_n |y_j|^2.
template <class T, class Weight>
void sum_pairs(const Complex<T>* y, Index size, Index frames, const Weight* weights, Matrix<T> g,
               Lane<T>* a) {
  const Complex<T> zero = Complex<T>::real(T(0));
  for (Index i = 0; i < size * size; ++i) g.data[i] = zero, a[i] = T(0);
  const Index chunk = size == 2 ? frames : cached_frames<T>(size);
  for (Index start = 0; start < frames; start += chunk) {
    const Index stop = smaller(frames, start + chunk);
    if (size > 3) {
      add_pairs(y + start * size, size, stop - start, weights + start * size, g, a);
      continue;
    }
    for (Index n = 0; n < size; ++n) {
      if (size == 1)
        for (Index t = start; t < stop; ++t) a[0] += norm(y[t]) * weights[t];
      for (Index j = n + 1; j < size; ++j) {
        Complex<T> g_nj = zero, g_jn = zero;
        Lane<T> a_nj = T(0), a_jn = T(0), a_nn = T(0), a_jj = T(0);
        for (Index t = start * size; t < stop * size; t += size) {
          const Lane<T> weight_n = weights[t + n], weight_j = weights[t + j];
          const Lane<T> power_n = norm(y[t + n]), power_j = norm(y[t + j]);
          const Complex<T> product = times_conj(y[t + j], y[t + n]);
          g_nj.add(product, weight_n), g_jn.add(product, weight_j);
          a_nj += weight_n * power_j, a_jn += weight_j * power_n;
          a_nn += weight_n * power_n, a_jj += weight_j * power_j;
        }
        g(n, j) = g(n, j) + g_nj, g(j, n) = g(j, n) + conj(g_jn);
        a[n * size + j] += a_nj, a[j * size + n] += a_jn;
        if (n == 0) a[j * size + j] += a_jj;
        if (n == 0 && j == 1) a[0] += a_nn;
      }
    }
  }
}

// With few channels, a second pass for the tally and the zeros in the step's real diagonal would
// be a quarter of an iteration.
template <class T, Index N>
UNBRAID_FLATTEN void take_step(const Complex<T>* step, Fixed<N>, Complex<T>* y, Index frames,
                               Tally<T> where) {
  with_tally(where, [=](const auto& add) {
    Complex<T> a[N * N];
    for (Index i = 0; i < N * N; ++i) a[i] = step[i];
    // Backwards, since the sums have just left the last frames in the nearest cache.
    for (Index k = (frames - 1) * N; k >= 0; k -= N) {
      Complex<T> in[N];
      for (Index i = 0; i < N; ++i) in[i] = y[k + i];
      for (Index i = 0; i < N; ++i) {
        Complex<T> out = in[i] * a[i * N + i].re;
        for (Index j = 0; j < N; ++j)
          if (j != i) out.add(a[j * N + i], in[j]);
        add(k + i, y[k + i] = out);
      }
    }
  });
}

template <class T>
void newton(T* y, Index size, Index frames, Weights<T> weights, Tally<T> where, Index,
            T* step_memory, T* scratch) {
  Arena<T> arena{scratch};
  const Matrix<T> step(step_memory, size, size), g = arena.matrix(size, size);
  Lane<T>*a = arena.lanes(size * size), *scale = arena.lanes(size);
  with_weights(weights, [&](const auto* w) { sum_pairs(as_complex(y), size, frames, w, g, a); });

  // The best scale of each row is known exactly. The pairs are solved for the rescaled rows.
  const T mean = T(1) / static_cast<T>(frames);
  for (Index n = 0; n < size; ++n) {
    scale[n] = sqrt(inverse_or(a[n * size + n] * mean, T(1)));
    step(n, n) = Complex<T>::real(scale[n]);
  }
  for (Index n = 0; n < size; ++n)
    for (Index j = n + 1; j < size; ++j) {
      const Lane<T> root_n = scale[j] * sqrt(a[n * size + j] * mean);
      const Lane<T> root_j = scale[n] * sqrt(a[j * size + n] * mean);
      // Stretching the two unknowns by `balance` makes the block [[c, 1], [1, c]].
      const Lane<T> balance = sqrt(root_n * inverse_or(root_j, T(0)));
      const Lane<T> inverse_balance = inverse_or(balance, T(0)), both = scale[n] * scale[j] * mean;
      const Complex<T> g_n = g(n, j) * (both * inverse_balance), g_j = g(j, n) * (both * balance);
      const Lane<T> c =
          max(root_n * root_j, T(1 + least_curvature)) + T(damping) * sqrt(norm(g_n) + norm(g_j));
      const Lane<T> gain = T(1) / (c * c - T(1));
      step(n, j) = (g_j - conj(g_n) * c) * (gain * inverse_balance * scale[j]);
      step(j, n) = (g_n - conj(g_j) * c) * (gain * balance * scale[n]);
    }
  with_size<2, 3>(size, [&](auto m) {
    if constexpr (std::is_same_v<decltype(m), Free>) {
      // A few frames at a time, so that they are tallied while in cache.
      for (Index stop = frames, start; stop > 0; stop = start) {
        start = stop - smaller(stop, 16);
        T* own = y + 2 * start * size * Lane<T>::width;
        transform(step_memory, size, size, own, stop - start, own);
        tally(own, size * (stop - start),
              {where.total + start * size * Lane<T>::width, where.first, where.active});
      }
    } else {
      take_step(step.data, m, as_complex(y), frames, where);
    }
  });
}

template <class T, class Weight>
void update_row(Complex<T>* y, Index size, Index frames, const Weight* weights, const T* curvature,
                Index n, Matrix<T> step, Complex<T>* u) {
  for (Index j = 0; j < size; ++j) {
    Complex<T> g = Complex<T>::real(T(0)), b = g;
    Lane<T> first_order = T(0), second_order = T(0);
    for (Index t = 0; t < frames * size; t += size) {
      const Complex<T> product = times_conj(y[t + j], y[t + n]);
      g.add(product, weights[t + n]);
      first_order += norm(y[t + j]) * weights[t + n];
      if (!curvature || j == n) continue;
      const Complex<T> curved = product * Lane<T>(curvature[t + n]);
      second_order += curved.re * product.re + curved.im * product.im;
      b.add(curved, product);
    }
    if (j == n) {
      u[j] = Complex<T>::real(
          sqrt(inverse_or(first_order, T(1) / static_cast<T>(frames)) * static_cast<T>(frames)));
      continue;
    }
    const Lane<T> unit = inverse_or(first_order, T(0));
    g = g * unit, b = b * unit;
    // A margin of |g| keeps the step from being larger than the row itself.
    const Lane<T> margin = max(sqrt(norm(g)), T(least_curvature));
    const Lane<T> a = max(T(1) + second_order * unit, sqrt(norm(b)) + margin);
    u[j] = (times_conj(g, b) - conj(g) * a) * (T(1) / (a * a - norm(b)));
  }
  for (Index j = 0; j < size; ++j)
    if (j != n) u[j] = u[j] * u[n].re;
  const auto apply = [&](Complex<T>* frame, Index count) {
    for (; count > 0; --count, frame += size) {
      Complex<T> row = u[0] * frame[0];
      for (Index j = 1; j < size; ++j) row = row + u[j] * frame[j];
      frame[n] = row;
    }
  };
  apply(y, frames);
  apply(step.data, size);
}

template <class T>
void decoupled(T* y, Index size, Index frames, Weights<T> weights, Tally<T> where, Index,
               T* step_memory, T* scratch) {
  const Matrix<T> step(step_memory, size, size);
  step.set_identity();
  with_weights(weights, [&](const auto* w) {
    for (Index n = 0; n < size; ++n)
      update_row(as_complex(y), size, frames, w, weights.curvature, n, step, as_complex(scratch));
  });
  tally(y, size * frames, where);
}

}  // namespace

template <class T>
void add_newton(Kernels<T>& table) {
  table.newton = newton<T>;
  table.decoupled = decoupled<T>;
}

template void add_newton(Kernels<float>&);
template void add_newton(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
