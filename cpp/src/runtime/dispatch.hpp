#pragma once

#include <type_traits>

#include "kernels/table.hpp"

namespace unbraid {

/// The kernels of the widest instruction set that this CPU has and UNBRAID_ISA allows.
const kernels::Table& kernel_table();

/// Those of them that come in both precisions.
template <class T>
const kernels::Kernels<T>& kernels_for() {
  if constexpr (std::is_same_v<T, float>)
    return kernel_table().single;
  else
    return kernel_table().twice;
}

}  // namespace unbraid
