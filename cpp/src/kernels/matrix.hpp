// Small-matrix algebra, written once over lanes.
#pragma once

#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {

/// A column-major complex matrix in someone else's memory.
template <class T>
struct Matrix {
  Complex<T>* data;
  Index rows, cols;

  Matrix(T* memory, Index row_count, Index col_count)
      : data(as_complex(memory)), rows(row_count), cols(col_count) {}
  UNBRAID_INLINE Complex<T>& operator()(Index i, Index j) const { return data[j * rows + i]; }
  T* memory() const { return reinterpret_cast<T*>(data); }

  void set_identity() const {
    for (Index j = 0; j < cols; ++j)
      for (Index i = 0; i < rows; ++i) (*this)(i, j) = Complex<T>::real(T(i == j));
  }
  void assign(const T* other) const {
    for (Index i = 0; i < rows * cols; ++i) data[i] = as_complex(other)[i];
  }
  void pack_hermitian(Lane<T>* packed) const {
    for (Index i = 0; i < rows; ++i)
      for (Index j = 0; j <= i; ++j) {
        packed[j * rows + i] = (*this)(i, j).im;
        packed[i * rows + j] = (*this)(i, j).re;
      }
  }
  void assign_hermitian(const Lane<T>* packed) const {
    for (Index i = 0; i < rows; ++i) {
      (*this)(i, i) = Complex<T>::real(packed[i * rows + i]);
      for (Index j = 0; j < i; ++j) {
        (*this)(i, j) = {packed[i * rows + j], packed[j * rows + i]};
        (*this)(j, i) = conj((*this)(i, j));
      }
    }
  }
};

/// Hands out scratch memory. Pass it by value, and what a callee took is free again after it.
template <class T>
struct Arena {
  T* next;

  Lane<T>* lanes(Index count) {
    T* taken = next;
    next += count * Lane<T>::width;
    return as_lanes(taken);
  }
  Matrix<T> matrix(Index rows, Index cols) {
    return {reinterpret_cast<T*>(lanes(2 * rows * cols)), rows, cols};
  }
};

/// Solves a * x = b into b by elimination, each lane with its own pivots.
/// It leaves the pivots on the diagonal of a.
template <class T>
void solve(Matrix<T> a, Matrix<T> b);

template <class T>
void eigen(const T* hermitian, Index size, Index keep, T* values, T* vectors, T* scratch);

template <class T>
void transform(const T* matrix, Index outputs, Index inputs, const T* x, Index frames, T* y);

template <class T>
void tally(const T* y, Index count, Tally<T>);
template <class T>
void sum_lanes(const T* lanes, Index count, T* result);
template <class T>
void covariances(const T* x, Index channels, Index frames, Weights<T>, Index count, T* result);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
