#pragma once

#include "unbraid/array.hpp"

namespace unbraid::runtime {

void* scratch_bytes(Index bytes);

/// This thread's work space. It is valid until the thread asks again.
template <class T>
T* scratch(Index count) {
  return static_cast<T*>(scratch_bytes(count * static_cast<Index>(sizeof(T))));
}

}  // namespace unbraid::runtime
