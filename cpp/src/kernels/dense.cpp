// Products of plain real matrices, and the score function of ICA. The lanes run down a column.
#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

constexpr Index most_down = EIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS >= 32 ? 4 : 2;

template <class T>
void product(Dense<T> a, Dense<T> b, T* c) {
  constexpr Index width = Lane<T>::width;
  const auto block = [&](Index row, auto down) {
    in_groups<4>(b.cols, [&](Index col, auto across) {
      Lane<T> totals[down.capacity][across.capacity];
      for (Index i = 0; i < down; ++i)
        for (Index j = 0; j < across; ++j) totals[i][j] = T(0);
      for (Index k = 0; k < a.cols; ++k)
        for (Index i = 0; i < down; ++i) {
          const auto left = Lane<T>::load(a.data + row + i * width + k * a.col_step);
          for (Index j = 0; j < across; ++j)
            totals[i][j] += left * b.data[k * b.row_step + (col + j) * b.col_step];
        }
      for (Index i = 0; i < down; ++i)
        for (Index j = 0; j < across; ++j)
          totals[i][j].store(c + row + i * width + (col + j) * a.rows);
    });
  };
  in_groups<most_down>(a.rows / width, [&](Index lane, auto down) { block(lane * width, down); });
  // The last vector overlaps the one before it.
  if (a.rows % width) block(a.rows - width, Fixed<1>{});
}

template <class T>
void inner_products(Dense<T> a, Dense<T> b, double* sums) {
  in_groups<most_down>(a.cols, [&](Index row, auto down) {
    in_groups<4>(b.cols, [&](Index col, auto across) {
      Lane<T> totals[down.capacity][across.capacity];
      for (Index i = 0; i < down; ++i)
        for (Index j = 0; j < across; ++j) totals[i][j] = T(0);
      for (Index k = 0; k < a.rows; k += Lane<T>::width)
        for (Index i = 0; i < down; ++i) {
          const auto left = Lane<T>::load(a.data + k + (row + i) * a.col_step);
          for (Index j = 0; j < across; ++j)
            totals[i][j] += left * Lane<T>::load(b.data + k + (col + j) * b.col_step);
        }
      for (Index i = 0; i < down; ++i)
        for (Index j = 0; j < across; ++j) sums[row + i + (col + j) * a.cols] += sum(totals[i][j]);
    });
  });
}

template <class T>
void score(const T* y, Index count, T knee, T* scores, double* sums) {
  Lane<T> contrast = T(0), slope = T(0), power = T(0);
  for (Index t = 0; t < count; t += Lane<T>::width) {
    const auto value = Lane<T>::load(y + t), square = value * value + knee;
    const Lane<T> inverse = simd::prsqrt(square.v), result = value * inverse;
    result.store(scores + t);
    contrast += square * inverse, slope += inverse * inverse * inverse, power += result * result;
  }
  sums[0] += sum(contrast), sums[1] += knee * sum(slope), sums[2] += sum(power);
}

}  // namespace

template <class T>
void add_dense(Kernels<T>& table) {
  table.product = product<T>;
  table.inner_products = inner_products<T>;
  table.score = score<T>;
}

template void add_dense(Kernels<float>&);
template void add_dense(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
