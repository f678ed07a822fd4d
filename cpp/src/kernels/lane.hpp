// The number types of the kernels: one value for each bin of a tile, in one vector register.
#pragma once

#include <Eigen/Core>
#include <limits>
#include <type_traits>
#include <utility>

#include "kernels/table.hpp"

#ifdef _MSC_VER
#define UNBRAID_INLINE __forceinline
#define UNBRAID_FLATTEN
#else
#define UNBRAID_INLINE inline __attribute__((always_inline))
// Inlines all that a function calls, so that fixed sizes reach the lambdas too.
#define UNBRAID_FLATTEN __attribute__((flatten))
#endif

namespace unbraid::kernels::UNBRAID_LEVEL {

namespace simd = Eigen::internal;

/// Eigen's widest packet of T, with operators. It compiles to the same code as Eigen::Array's
/// expression templates in a fraction of the time.
template <class T>
struct Lane {
  using Packet = typename simd::packet_traits<T>::type;
  static constexpr Index width = simd::packet_traits<T>::size;
  static_assert(width * sizeof(T) >= 16, "unbraid needs SSE2 or NEON");

  Packet v;

  Lane() = default;
  UNBRAID_INLINE Lane(Packet packet) : v(packet) {}
  UNBRAID_INLINE Lane(T value) : v(simd::pset1<Packet>(value)) {}

  UNBRAID_INLINE static Lane load(const T* values) { return simd::ploadu<Packet>(values); }
  UNBRAID_INLINE void store(T* values) const { simd::pstoreu(values, v); }

  UNBRAID_INLINE friend Lane operator+(Lane a, Lane b) { return simd::padd(a.v, b.v); }
  UNBRAID_INLINE friend Lane operator-(Lane a, Lane b) { return simd::psub(a.v, b.v); }
  UNBRAID_INLINE friend Lane operator*(Lane a, Lane b) { return simd::pmul(a.v, b.v); }
  UNBRAID_INLINE friend Lane operator/(Lane a, Lane b) { return simd::pdiv(a.v, b.v); }
  UNBRAID_INLINE Lane operator-() const { return simd::pnegate(v); }
  UNBRAID_INLINE void operator+=(Lane b) { *this = *this + b; }
  UNBRAID_INLINE void operator-=(Lane b) { *this = *this - b; }
  UNBRAID_INLINE void operator*=(Lane b) { *this = *this * b; }

  // Comparisons give masks for select() and any(). They are false for NaN.
  UNBRAID_INLINE friend Lane operator<(Lane a, Lane b) { return simd::pcmp_lt(a.v, b.v); }
  UNBRAID_INLINE friend Lane operator>(Lane a, Lane b) { return b < a; }
  UNBRAID_INLINE friend Lane operator==(Lane a, Lane b) { return simd::pcmp_eq(a.v, b.v); }
  UNBRAID_INLINE friend Lane operator&(Lane a, Lane b) { return simd::pand(a.v, b.v); }
  UNBRAID_INLINE friend Lane operator|(Lane a, Lane b) { return simd::por(a.v, b.v); }
  UNBRAID_INLINE friend Lane select(Lane mask, Lane a, Lane b) {
    return simd::pselect(mask.v, a.v, b.v);
  }
  /// Adds one where a < b. Eigen would turn a mask register into a vector first.
  UNBRAID_INLINE void count_where(Lane a, Lane b) {
#ifdef __GNUC__
    v = a.v < b.v ? (*this + T(1)).v : v;
#else
    *this += (a < b) & T(1);
#endif
  }
  UNBRAID_INLINE friend bool any(Lane mask) { return simd::predux_any(mask.v); }

  UNBRAID_INLINE friend Lane min(Lane a, Lane b) { return simd::pmin(a.v, b.v); }
  UNBRAID_INLINE friend Lane max(Lane a, Lane b) { return simd::pmax(a.v, b.v); }
  UNBRAID_INLINE friend Lane abs(Lane a) { return simd::pabs(a.v); }
  UNBRAID_INLINE friend Lane sqrt(Lane a) { return simd::psqrt(a.v); }
  UNBRAID_INLINE friend Lane log(Lane a) { return simd::plog(a.v); }
  UNBRAID_INLINE friend Lane exp(Lane a) { return simd::pexp(a.v); }
  UNBRAID_INLINE friend T sum(Lane a) { return simd::predux(a.v); }
};

/// The lanes from `First` on of two vectors side by side.
template <Index First, class T, Index... Lanes>
UNBRAID_INLINE Lane<T> window(Lane<T> low, Lane<T> high, std::integer_sequence<Index, Lanes...>) {
#if defined(__clang__) || __GNUC__ >= 12
  return typename Lane<T>::Packet(__builtin_shufflevector(low.v, high.v, (First + Lanes)...));
#else
  const Lane<T> both[2] = {low, high};
  return Lane<T>::load(reinterpret_cast<const T*>(both) + First);
#endif
}
template <Index First, class T>
UNBRAID_INLINE Lane<T> window(Lane<T> low, Lane<T> high) {
  return window<First>(low, high, std::make_integer_sequence<Index, Lane<T>::width>());
}

/// Turns `width` vectors, as the rows of a square, into its columns.
template <class T>
UNBRAID_INLINE void transpose(Lane<T>* square) {
  simd::ptranspose(
      *reinterpret_cast<simd::PacketBlock<typename Lane<T>::Packet, Lane<T>::width>*>(square));
}

/// The sums of `width` vectors, one in each lane.
template <class T>
UNBRAID_INLINE Lane<T> sums(const Lane<T>* vectors) {
  Lane<T> square[Lane<T>::width];
  for (Index i = 0; i < Lane<T>::width; ++i) square[i] = vectors[i];
  transpose(square);
  for (Index half = Lane<T>::width / 2; half > 0; half /= 2)
    for (Index i = 0; i < half; ++i) square[i] += square[i + half];
  return square[0];
}

template <class T>
struct Complex {
  Lane<T> re, im;

  UNBRAID_INLINE static Complex real(Lane<T> value) { return {value, T(0)}; }
  UNBRAID_INLINE friend Complex operator+(Complex a, Complex b) {
    return {a.re + b.re, a.im + b.im};
  }
  UNBRAID_INLINE friend Complex operator-(Complex a, Complex b) {
    return {a.re - b.re, a.im - b.im};
  }
  UNBRAID_INLINE Complex operator-() const { return {-re, -im}; }
  UNBRAID_INLINE friend Complex operator*(Complex a, Lane<T> b) { return {a.re * b, a.im * b}; }
  UNBRAID_INLINE friend Complex operator*(Complex a, Complex b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  }
  /// a * conj(b).
  UNBRAID_INLINE friend Complex times_conj(Complex a, Complex b) {
    return {a.re * b.re + a.im * b.im, a.im * b.re - a.re * b.im};
  }
  UNBRAID_INLINE friend Complex conj(Complex a) { return {a.re, -a.im}; }
  UNBRAID_INLINE friend Lane<T> norm(Complex a) { return a.re * a.re + a.im * a.im; }
  UNBRAID_INLINE friend Complex select(Lane<T> mask, Complex a, Complex b) {
    return {select(mask, a.re, b.re), select(mask, a.im, b.im)};
  }

  // Accumulations, ordered so that every product fuses with an addition.
  UNBRAID_INLINE void add(Complex a, Lane<T> b) { re += a.re * b, im += a.im * b; }
  UNBRAID_INLINE void add(Complex a, Complex b) {
    re = re + a.re * b.re - a.im * b.im;
    im = im + a.re * b.im + a.im * b.re;
  }
  UNBRAID_INLINE void add_conj(Complex a, Complex b) {
    re = re + a.re * b.re + a.im * b.im;
    im = im + a.im * b.re - a.re * b.im;
  }
  UNBRAID_INLINE void subtract_conj(Complex a, Complex b) {
    re = re - a.re * b.re - a.im * b.im;
    im = im - a.im * b.re + a.re * b.im;
  }
  UNBRAID_INLINE void subtract(Complex a, Complex b) {
    re = re - a.re * b.re + a.im * b.im;
    im = im - a.re * b.im - a.im * b.re;
  }
};

template <class T>
UNBRAID_INLINE auto* as_lanes(T* values) {
  using Plain = Lane<std::remove_const_t<T>>;
  return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const Plain, Plain>*>(values);
}

template <class T>
UNBRAID_INLINE auto* as_complex(T* values) {
  using Plain = Complex<std::remove_const_t<T>>;
  return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const Plain, Plain>*>(values);
}

template <class T>
inline constexpr T epsilon = std::numeric_limits<T>::epsilon();
template <class T>
inline constexpr T largest = std::numeric_limits<T>::max();
/// Kernels see data scaled to about 1, so a power under this is no signal at all.
template <class T>
inline constexpr T nothing = T(1e-30);

/// 1 / power, or `otherwise` where there is none.
template <class T>
UNBRAID_INLINE Lane<T> inverse_or(Lane<T> power, T otherwise) {
  return select(power > nothing<T>, T(1) / max(power, nothing<T>), otherwise);
}

template <class Value, class T>
UNBRAID_INLINE void swap_where(Lane<T> mask, Value& a, Value& b) {
  const Value old = a;
  a = select(mask, b, a);
  b = select(mask, old, b);
}

/// Asks for `count` values that a later tile or block will need. The processor's own prefetching
/// rests while a kernel computes, so memory and arithmetic would otherwise take turns.
template <class Value>
UNBRAID_INLINE void prefetch(const Value* values, Index count) {
  for (Index byte = 0; byte < count * static_cast<Index>(sizeof(Value)); byte += 64)
    simd::prefetch(reinterpret_cast<const char*>(values) + byte);
}

UNBRAID_INLINE Index smaller(Index a, Index b) { return a < b ? a : b; }

template <Index N>
struct Fixed {
  static constexpr Index capacity = N;
  UNBRAID_INLINE constexpr operator Index() const { return N; }
};

struct Free {
  static constexpr Index capacity = max_channels;
  Index size;
  UNBRAID_INLINE operator Index() const { return size; }
};

/// Calls body(Fixed<size>) for sizes from First to Last, and body(Free) for the rest.
template <Index First, Index Last, class Body>
UNBRAID_INLINE void with_size(Index size, const Body& body) {
  if constexpr (First > Last)
    body(Free{size});
  else if (size == First)
    body(Fixed<First>{});
  else
    with_size<First + 1, Last>(size, body);
}

/// Calls body(start, Fixed<k>) over `count` items in groups of Group, then of half that, and so on.
template <Index Group, class Body>
UNBRAID_INLINE void in_groups(Index count, const Body& body, Index start = 0) {
  for (; start + Group <= count; start += Group) body(start, Fixed<Group>{});
  if constexpr (Group > 1) in_groups<Group / 2>(count, body, start);
}

/// Calls body with the weights as lanes, or as numbers that convert to lanes.
template <class T, class Body>
UNBRAID_INLINE void with_weights(Weights<T> weights, const Body& body) {
  if (weights.per_bin)
    body(as_lanes(weights.values));
  else
    body(weights.values);
}

/// Calls body(add), where add(i, y) tallies y at place i with as little work as this tile allows.
template <class T, class Body>
UNBRAID_INLINE void with_tally(Tally<T> tally, const Body& body) {
  Lane<T>* total = as_lanes(tally.total);
  const Lane<T> active = tally.active ? *as_lanes(tally.active) : T(1);
  if (tally.first)
    body([=](Index i, Complex<T> y) { total[i] = active * norm(y); });
  else if (!any(active < T(1)))
    body([=](Index i, Complex<T> y) { total[i] = total[i] + y.re * y.re + y.im * y.im; });
  else if (any(active > T(0)))
    body([=](Index i, Complex<T> y) { total[i] += active * norm(y); });
  else
    body([](Index, Complex<T>) {});
}

/// The frames of a signal that stay in the first-level cache while its pairs are visited.
template <class T>
UNBRAID_INLINE Index cached_frames(Index channels) {
  const Index frames = 24 * 1024 / (channels * static_cast<Index>(sizeof(Complex<T>)));
  return frames < 16 ? 16 : frames;
}

// Each topic fills its part of the table.
template <class T>
void add_algebra(Kernels<T>&);
template <class T>
void add_dense(Kernels<T>&);
template <class T>
void add_eigen(Kernels<T>&);
template <class T>
void add_fft(Kernels<T>&);
template <class T>
void add_frames(Kernels<T>&);
template <class T>
void add_signals(Kernels<T>&);
template <class T>
void add_newton(Kernels<T>&);
template <class T>
void add_auxiliary(Kernels<T>&);
template <class T>
void add_nmf(Kernels<T>&);
template <class T>
void add_sparse(Kernels<T>&);
void add_cacgmm(SpatialKernels&);
void add_full_rank(SpatialKernels&);
void add_prediction(SpatialKernels&);
void add_fields(SpatialKernels&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
