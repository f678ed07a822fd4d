#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

template <class T>
void fill(Kernels<T>& table) {
  table.lanes = Lane<T>::width;
  add_algebra(table);
  add_dense(table);
  add_eigen(table);
  add_fft(table);
  add_frames(table);
  add_signals(table);
  add_newton(table);
  add_auxiliary(table);
  add_nmf(table);
  add_sparse(table);
}

}  // namespace

Table make_table() {
  Table table;
  add_cacgmm(table.spatial);
  add_full_rank(table.spatial);
  add_prediction(table.spatial);
  add_fields(table.spatial);
  fill(table.single);
  fill(table.twice);
  return table;
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
