// Solving and whitening for one small matrix in each lane.
#include "kernels/matrix.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

template <class T>
UNBRAID_INLINE Complex<T> reciprocal(Complex<T> z) {
  return conj(z) * inverse_or(norm(z), T(0));
}

template <class T>
bool whitening(const T* covariance, Index size, Index keep, bool drop_weak, T* forward_memory,
               T* backward_memory, T* scratch) {
  Arena<T> arena{scratch};
  Lane<T>* values = arena.lanes(size);
  const Matrix<T> vectors = arena.matrix(size, keep);
  eigen(covariance, size, keep, reinterpret_cast<T*>(values), vectors.memory(), arena.next);

  const Matrix<T> forward(forward_memory, keep, size), backward(backward_memory, size, keep);
  const Lane<T> floor = values[0] * (10 * epsilon<T>), unresolved = values[keep - 1] < floor;
  for (Index j = 0; j < keep; ++j) {
    const Lane<T> level = sqrt(max(values[j], floor));
    const Lane<T> dropped = drop_weak ? values[j] < floor : Lane<T>(T(0));
    const Lane<T> gain = select(dropped, T(0), inverse_or(level * level, T(0)) * level);
    for (Index i = 0; i < size; ++i) {
      forward(j, i) = conj(vectors(i, j)) * gain;
      backward(i, j) = vectors(i, j) * select(dropped, T(0), level);
    }
  }
  if (keep == size) {
    // Turn back to the channels' own axes, so that an output leans to the same side in all bins.
    // Where a direction is missing, it stays on an axis of its own instead.
    for (Index j = 0; j < size; ++j)
      for (Index i = 0; i < size; ++i)
        vectors(i, j) = select(unresolved, Complex<T>::real(T(i == j)), vectors(i, j));
    transform(vectors.memory(), size, size, forward_memory, size, forward_memory);
    const Matrix<T> turned = arena.matrix(size, size);
    for (Index j = 0; j < size; ++j)
      for (Index i = 0; i < size; ++i) turned(i, j) = conj(vectors(j, i));
    transform(backward_memory, size, size, turned.memory(), size, turned.memory());
    backward.assign(turned.memory());
  }
  return !any(unresolved);
}

template <class T>
void transform_wide(const T* matrix, Index outputs, Index inputs, const T* x, T* y) {
  in_groups<4>(outputs, [&](Index first, auto group) {
    Complex<T> totals[group.capacity];
    for (Index i = 0; i < group; ++i) totals[i] = Complex<T>::real(T(0));
    for (Index j = 0; j < inputs; ++j)
      for (Index i = 0; i < group; ++i)
        totals[i].add(as_complex(matrix)[j * outputs + first + i], as_complex(x)[j]);
    for (Index i = 0; i < group; ++i) as_complex(y)[first + i] = totals[i];
  });
}

template <class T>
void invert(const T* matrix, Index size, T* log_det, T* inverse, T* scratch) {
  const Matrix<T> a(scratch, size, size), b(inverse, size, inverse ? size : 0);
  a.assign(matrix);
  b.set_identity();
  solve(a, b);
  Lane<T> total = T(0);
  for (Index i = 0; i < size; ++i) total += log(max(norm(a(i, i)), nothing<T>));
  *as_lanes(log_det) = total;
}

}  // namespace

template <class T>
void solve(Matrix<T> a, Matrix<T> b) {
  const Index size = a.rows;
  for (Index k = 0; k < size; ++k) {
    for (Index i = k + 1; i < size; ++i) {
      // A pivot within a factor of two of the best is as stable, and spares most swaps.
      const Lane<T> better = norm(a(i, k)) > norm(a(k, k)) * T(4);
      if (!any(better)) continue;
      for (Index j = k; j < size; ++j) swap_where(better, a(k, j), a(i, j));
      for (Index j = 0; j < b.cols; ++j) swap_where(better, b(k, j), b(i, j));
    }
    const Complex<T> inverse = reciprocal(a(k, k));
    const auto eliminate = [&](Matrix<T> m, Index j) {
      const Complex<T> top = m(k, j) = m(k, j) * inverse;
      for (Index i = k + 1; i < size; ++i) m(i, j).subtract(a(i, k), top);
    };
    for (Index j = k + 1; j < size; ++j) eliminate(a, j);
    for (Index j = 0; j < b.cols; ++j) eliminate(b, j);
  }
  for (Index j = 0; j < b.cols; ++j)
    for (Index k = size - 1; k > 0; --k)
      for (Index i = 0; i < k; ++i) b(i, j).subtract(a(i, k), b(k, j));
}

template <class T>
void add_algebra(Kernels<T>& table) {
  table.whitening = whitening<T>;
  table.transform_wide = transform_wide<T>;
  table.invert = invert<T>;
}

template void solve(Matrix<float>, Matrix<float>);
template void solve(Matrix<double>, Matrix<double>);
template void add_algebra(Kernels<float>&);
template void add_algebra(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
