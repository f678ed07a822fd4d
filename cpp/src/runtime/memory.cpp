#include <cstdint>
#include <new>

#include "runtime/scratch.hpp"
#include "unbraid/array.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace unbraid {
namespace {
constexpr std::align_val_t cache_line{64};
}

void* detail::allocate(std::size_t bytes) {
  void* memory = ::operator new(bytes, cache_line);
#ifdef MADV_HUGEPAGE
  // Faulting a spectrogram in 4 KiB at a time costs as much as twenty iterations on it.
  constexpr std::uintptr_t page = 4096, huge_page = 2 << 20;
  if (bytes >= huge_page) {
    const auto start = (reinterpret_cast<std::uintptr_t>(memory) + page - 1) & ~(page - 1);
    madvise(reinterpret_cast<void*>(start), bytes - page, MADV_HUGEPAGE);
  }
#endif
  return memory;
}

void detail::release(void* memory) noexcept { ::operator delete(memory, cache_line); }

void* runtime::scratch_bytes(Index bytes) {
  thread_local Array<char, 1> buffer;
  if (buffer.size() < bytes) buffer = Array<char, 1>({bytes});
  return buffer.data();
}

}  // namespace unbraid
