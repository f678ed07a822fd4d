// Products of real matrices whose entries are lanes, in blocks that fill the registers.
#pragma once

#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {

/// A matrix of lanes, or of numbers that all lanes share, in someone else's memory.
template <class Value>
struct Grid {
  Value* data;
  Index row_step, col_step = 1;

  UNBRAID_INLINE Value& operator()(Index i, Index j) const {
    return data[i * row_step + j * col_step];
  }
  UNBRAID_INLINE Value* row(Index i) const { return data + i * row_step; }
  UNBRAID_INLINE Grid transposed() const { return {data, col_step, row_step}; }
};
template <class Value>
Grid(Value*, Index, Index = 1) -> Grid<Value>;

/// Calls store(i, j, entry) for each entry of a * b, where a is rows x depth and b depth x cols.
template <class A, class B, class Store>
UNBRAID_INLINE void multiply(Grid<A> a, Grid<B> b, Index rows, Index depth, Index cols,
                             const Store& store) {
  constexpr Index most_cols = EIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS >= 32 ? 4 : 2;
  in_groups<most_cols>(cols, [&](Index col, auto across) {
    in_groups<4>(rows, [&](Index row, auto down) {
      decltype(a(0, 0) * b(0, 0)) totals[down.capacity][across.capacity];
      for (Index i = 0; i < down; ++i)
        for (Index j = 0; j < across; ++j) totals[i][j] = a(row + i, 0) * b(0, col + j);
      for (Index k = 1; k < depth; ++k)
        for (Index i = 0; i < down; ++i)
          for (Index j = 0; j < across; ++j) totals[i][j] += a(row + i, k) * b(k, col + j);
      for (Index i = 0; i < down; ++i)
        for (Index j = 0; j < across; ++j) store(row + i, col + j, totals[i][j]);
    });
  });
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
