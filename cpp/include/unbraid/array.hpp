// The two containers of the interface: View borrows strided memory, Array owns row-major memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <utility>

#include "unbraid/export.hpp"

namespace unbraid {

using Index = std::ptrdiff_t;

/// Read-only data that the caller owns. Strides count elements and may be negative.
template <class T, std::size_t Rank = 2>
struct View {
  using Extents = std::array<Index, Rank>;

  const T* data;
  Extents shape;
  Extents strides;

  View(const T* first, Extents extents, Extents steps)
      : data(first), shape(extents), strides(steps) {}
  /// Row-major.
  View(const T* first, Extents extents) : data(first), shape(extents), strides{} {
    Index step = 1;
    for (std::size_t axis = Rank; axis-- > 0; step *= shape[axis]) strides[axis] = step;
  }
  View(const T* first, Index row_count, Index col_count)
      : View(first, Extents{row_count, col_count}) {}
  View(const T* first, Index row_count, Index col_count, Index row_stride, Index col_stride)
      : View(first, Extents{row_count, col_count}, Extents{row_stride, col_stride}) {}

  /// Channels that alternate sample by sample, as sound cards and files hold them.
  static View interleaved(const T* first, Index channels, Index samples) {
    return {first, channels, samples, 1, channels};
  }

  Index rows() const { return shape[0]; }
  Index cols() const { return shape[1]; }
  Index size() const {
    Index count = 1;
    for (Index extent : shape) count *= extent;
    return count;
  }
  const T& operator()(Index i, Index j) const { return data[i * strides[0] + j * strides[1]]; }
  const T& operator()(Index i, Index j, Index k) const {
    return data[i * strides[0] + j * strides[1] + k * strides[2]];
  }
  View middle_cols(Index start, Index count) const {
    View part = *this;
    part.data += start * strides[1];
    part.shape[1] = count;
    return part;
  }
};

/// (channels, samples). `AudioView{data, channels, samples}` is planar.
using AudioView = View<float>;

namespace detail {
UNBRAID_API void* allocate(std::size_t bytes);
UNBRAID_API void release(void* memory) noexcept;
struct Release {
  void operator()(void* memory) const noexcept { release(memory); }
};
}  // namespace detail

/// Row-major numbers, aligned for any vector width.
template <class T, std::size_t Rank = 2>
class Array {
 public:
  using Extents = std::array<Index, Rank>;

  Array() = default;
  /// The values start undefined.
  explicit Array(Extents extents) : shape_(extents) {
    data_.reset(static_cast<T*>(detail::allocate(sizeof(T) * static_cast<std::size_t>(size()))));
  }
  Array(Extents extents, T value) : Array(extents) { std::fill_n(data(), size(), value); }
  Array(const Array& other) : Array(other.shape_) { std::copy_n(other.data(), size(), data()); }
  Array(Array&& other) noexcept { *this = std::move(other); }
  Array& operator=(const Array& other) { return *this = Array(other); }
  Array& operator=(Array&& other) noexcept {
    shape_ = std::exchange(other.shape_, Extents{});
    data_ = std::move(other.data_);
    return *this;
  }

  T* data() { return data_.get(); }
  const T* data() const { return data_.get(); }
  const Extents& shape() const { return shape_; }
  Index rows() const { return shape_[0]; }
  Index cols() const { return shape_[1]; }
  Index size() const { return view().size(); }
  bool empty() const { return size() == 0; }

  T& operator()(Index i, Index j) { return data()[i * shape_[1] + j]; }
  const T& operator()(Index i, Index j) const { return data()[i * shape_[1] + j]; }
  T& operator()(Index i, Index j, Index k) { return data()[(i * shape_[1] + j) * shape_[2] + k]; }
  const T& operator()(Index i, Index j, Index k) const {
    return data()[(i * shape_[1] + j) * shape_[2] + k];
  }

  View<T, Rank> view() const { return {data(), shape_}; }
  operator View<T, Rank>() const { return view(); }

  /// Hands the numbers over to an array of another shape and the same size.
  template <std::size_t NewRank>
  Array<T, NewRank> reshaped(std::array<Index, NewRank> extents) && {
    Array<T, NewRank> other;
    other.shape_ = extents, other.data_ = std::move(data_), shape_ = {};
    return other;
  }

 private:
  template <class, std::size_t>
  friend class Array;

  Extents shape_{};
  std::unique_ptr<T, detail::Release> data_;
};

/// (channels, samples) or (sources, samples).
using Audio = Array<float>;

}  // namespace unbraid
