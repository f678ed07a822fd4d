// Eigenvectors of one Hermitian matrix in each lane: Householder reflections to a real
// tridiagonal matrix, then shifted QL sweeps.
#include "kernels/matrix.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// In a matrix of unit trace, a square under this is zero. One over it has full precision.
template <class T>
constexpr T negligible = std::numeric_limits<T>::min() / (epsilon<T> * epsilon<T>);

template <class T>
class Decomposition {
 public:
  Decomposition(const T* hermitian, Index size, Arena<T> arena)
      : size_(size),
        a_(arena.matrix(size, size)),
        phases_(arena.matrix(size, 1).data),
        work_(arena.matrix(size, 1).data),
        diagonal_(arena.lanes(size)),
        below_(arena.lanes(size)),
        strengths_(arena.lanes(size)),
        axes_(arena.lanes(size * size)) {
    a_.assign_hermitian(as_lanes(hermitian));
    for (Index i = 0; i < size; ++i) trace_ += abs(a_(i, i).re);
    const Lane<T> unit = inverse_or(trace_, T(0));
    for (Index i = 0; i < size * size; ++i) a_.data[i] = a_.data[i] * unit, axes_[i] = T(0);

    phases_[0] = Complex<T>::real(T(1));
    for (Index k = 0; k < size; ++k) {
      axes_[k * size + k] = T(1);
      diagonal_[k] = a_(k, k).re;
      if (k + 1 < size) reflect(k);
    }
    for (Index k = 0; k + 1 < size; ++k)
      for (int round = 0; round < 30 && any(is_coupled(k)); ++round) sweep(k);
  }

  // The largest first.
  void extract(Lane<T>* values, Matrix<T> vectors) {
    for (Index p = 0; p < size_; ++p) {
      for (Index q = p + 1; q < size_; ++q) {
        const Lane<T> larger = diagonal_[q] > diagonal_[p];
        if (!any(larger)) continue;
        swap_where(larger, diagonal_[p], diagonal_[q]);
        for (Index i = 0; i < size_ && p < vectors.cols; ++i)
          swap_where(larger, axes_[p * size_ + i], axes_[q * size_ + i]);
      }
      values[p] = diagonal_[p] * trace_;
      if (p < vectors.cols) reflect_back(axes_ + p * size_, &vectors(0, p));
    }
  }

 private:
  // Applies I - strength * u u^H on both sides, to leave one entry under the diagonal of column k.
  // Only the lower triangle is kept up, and u takes the place of that column.
  void reflect(Index k) {
    Complex<T>*u = &a_(0, k), *w = work_;
    Lane<T> square = T(0);
    for (Index i = k + 1; i < size_; ++i) square += norm(u[i]), w[i] = Complex<T>::real(T(0));
    const Lane<T> length = below_[k] = sqrt(square), first = sqrt(norm(u[k + 1]));
    const Complex<T> phase =
        select(norm(u[k + 1]) > negligible<T>, u[k + 1] * (T(1) / first), Complex<T>::real(T(1)));
    const Lane<T> strength = strengths_[k] =
        (square > negligible<T>)&(T(1) / (length * (length + first)));
    phases_[k + 1] = -(phases_[k] * phase);
    u[k + 1].add(phase, length);

    Lane<T> overlap = T(0);
    for (Index j = k + 1; j < size_; ++j) {
      Complex<T> total = w[j];
      total.add(u[j], a_(j, j).re);
      for (Index i = j + 1; i < size_; ++i)
        w[i].add(a_(i, j), u[j]), total.add_conj(u[i], a_(i, j));
      w[j] = total * strength;
      overlap += times_conj(w[j], u[j]).re;
    }
    for (Index i = k + 1; i < size_; ++i) w[i].add(u[i], overlap * strength * T(-0.5));
    for (Index j = k + 1; j < size_; ++j) {
      const Complex<T> u_j = -u[j], w_j = -w[j];
      for (Index i = j; i < size_; ++i) {
        Complex<T> entry = a_(i, j);
        entry.add_conj(u[i], w_j), entry.add_conj(w[i], u_j);
        a_(i, j) = entry;
      }
    }
  }

  void reflect_back(const Lane<T>* axis, Complex<T>* vector) const {
    for (Index i = 0; i < size_; ++i) vector[i] = phases_[i] * axis[i];
    for (Index k = size_ - 2; k >= 0; --k) {
      Complex<T> along = Complex<T>::real(T(0));
      for (Index i = k + 1; i < size_; ++i) along.add_conj(vector[i], a_(i, k));
      along = along * strengths_[k];
      for (Index i = k + 1; i < size_; ++i) vector[i].subtract(a_(i, k), along);
    }
  }

  Lane<T> is_coupled(Index k) const {
    return abs(below_[k]) > (abs(diagonal_[k]) + abs(diagonal_[k + 1]) + T(0.01)) * epsilon<T>;
  }

  // Rotations from the last row up to row `top`. The shift is explicit, so that a lane whose
  // matrix has come apart in the middle needs no other path than the rest.
  void sweep(Index top) {
    Lane<T>*d = diagonal_, *e = below_;
    const Lane<T> gap = (d[top + 1] - d[top]) * T(0.5), square = e[top] * e[top];
    const Lane<T> pull = square * inverse_or(abs(gap) + sqrt(gap * gap + square), T(0));
    const Lane<T> shift = d[top] - select(gap < T(0), -pull, pull);

    Lane<T> pivot = d[size_ - 1] - shift, cosine = T(1), sine = T(0);
    for (Index i = size_ - 2; i >= top; --i) {
      const Lane<T> side = cosine * e[i], corner = cosine * pivot, next = d[i] - shift;
      const Lane<T> reach = pivot * pivot + e[i] * e[i], usable = reach > negligible<T>;
      const Lane<T> length = sqrt(reach), unit = T(1) / length;
      e[i + 1] = sine * length;
      sine = usable & (e[i] * unit);
      cosine = select(usable, pivot * unit, T(1));
      pivot = cosine * next - sine * side;
      d[i + 1] = corner + sine * (cosine * side + sine * next) + shift;
      for (Lane<T>*left = axes_ + i * size_, *end = left + size_; left < end; ++left) {
        const Lane<T> u = left[0], v = left[size_];
        left[0] = cosine * u - sine * v;
        left[size_] = sine * u + cosine * v;
      }
    }
    e[top] = sine * pivot;
    d[top] = cosine * pivot + shift;
  }

  Index size_;
  Matrix<T> a_;
  Complex<T>*phases_, *work_;
  Lane<T>*diagonal_, *below_, *strengths_, *axes_;
  Lane<T> trace_ = T(0);
};

}  // namespace

template <class T>
void eigen(const T* hermitian, Index size, Index keep, T* values, T* vectors, T* scratch) {
  Decomposition<T>(hermitian, size, {scratch}).extract(as_lanes(values), {vectors, size, keep});
}

template <class T>
void add_eigen(Kernels<T>& table) {
  table.eigen = eigen<T>;
}

template void eigen(const float*, Index, Index, float*, float*, float*);
template void eigen(const double*, Index, Index, double*, double*, double*);
template void add_eigen(Kernels<float>&);
template void add_eigen(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
