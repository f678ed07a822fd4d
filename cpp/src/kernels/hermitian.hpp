#pragma once

#include "kernels/lane.hpp"

// A loop over channels. A small matrix reaches registers only if every such loop is unrolled,
// which GCC must be told to do.
#if defined(__clang__) || !defined(__GNUC__)
#define UNBRAID_EACH(i, count) for (Index i = 0, end = (count); i < end; ++i)
#else
#define UNBRAID_EACH(i, count) \
  _Pragma("GCC unroll 8") for (Index i = 0, end = (count); i < end; ++i)
#endif

namespace unbraid::kernels::UNBRAID_LEVEL {

/// A packed Hermitian matrix by value: in registers when its size is fixed and small.
template <class Size>
struct Hermitian {
  using L = Lane<float>;
  using C = Complex<float>;
  static constexpr Index most =
      Size::capacity < max_spatial_channels ? Size::capacity : max_spatial_channels;
  Size m;
  L a[most * most];

  UNBRAID_INLINE explicit Hermitian(Size size) : m(size) {}
  UNBRAID_INLINE Hermitian(Size size, const L* packed) : m(size) {
    each([&](Index k, bool) { a[k] = packed[k]; });
  }

  UNBRAID_INLINE C get(Index i, Index j) const {
    return i > j ? C{a[i * m + j], a[j * m + i]} : C{a[j * m + i], -a[i * m + j]};
  }
  UNBRAID_INLINE void set(Index i, Index j, C value) {
    if (i > j)
      a[i * m + j] = value.re, a[j * m + i] = value.im;
    else
      a[j * m + i] = value.re, a[i * m + j] = -value.im;
  }
  template <class Body>
  UNBRAID_INLINE void each(const Body& body) const {
    UNBRAID_EACH(i, m) { UNBRAID_EACH(j, m) body(i * m + j, i == j); }
  }

  UNBRAID_INLINE void assign_outer(const C* z) {
    UNBRAID_EACH(i, m) {
      a[i * m + i] = norm(z[i]);
      UNBRAID_EACH(j, i) set(i, j, times_conj(z[i], z[j]));
    }
  }

  // trace(this * other).
  UNBRAID_INLINE L trace_with(const L* other) const {
    L diagonal = 0.f, off[2] = {0.f, 0.f};
    each([&](Index k, bool on_diagonal) {
      (on_diagonal ? diagonal : off[k & 1]) += a[k] * other[k];
    });
    return diagonal + (off[0] + off[1]) * 2.f;
  }

  UNBRAID_INLINE void add_to(L* total, L weight) const {
    each([&](Index k, bool) { total[k] += a[k] * weight; });
  }

  // Inverts in place by sweeping each pivot, and returns the determinant.
  UNBRAID_INLINE L invert() {
    L determinant = 1.f;
    UNBRAID_EACH(k, m) {
      const L pivot = max(a[k * m + k], 1e-7f), inverse = 1.f / pivot;
      determinant *= pivot;
      C column[most], scaled[most];
      UNBRAID_EACH(i, m) {
        if (i != k) column[i] = get(i, k), scaled[i] = column[i] * inverse;
      }
      UNBRAID_EACH(i, m) {
        if (i == k) continue;
        a[i * m + i] = a[i * m + i] - scaled[i].re * column[i].re - scaled[i].im * column[i].im;
        UNBRAID_EACH(j, i) {
          if (j == k) continue;
          C entry = get(i, j);
          entry.subtract(scaled[i], conj(column[j]));
          set(i, j, entry);
        }
        set(i, k, scaled[i]);
      }
      a[k * m + k] = -inverse;
    }
    each([&](Index k, bool) { a[k] = -a[k]; });
    return determinant;
  }

  UNBRAID_INLINE void multiply(const C* x, C* product) const {
    UNBRAID_EACH(i, m) {
      product[i] = x[i] * a[i * m + i];
      UNBRAID_EACH(j, m) {
        if (j < i) product[i].add(get(i, j), x[j]);
        if (j > i) product[i].add_conj(x[j], get(j, i));
      }
    }
  }
};

}  // namespace unbraid::kernels::UNBRAID_LEVEL
