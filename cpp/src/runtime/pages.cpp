#include "runtime/pages.hpp"

#ifdef __linux__
#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace unbraid::runtime {

char* map_pages(std::size_t bytes) {
  void* region =
      mmap(nullptr, bytes + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (region == MAP_FAILED) throw std::bad_alloc();
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(region) % huge_page;
  char* start = static_cast<char*>(region) + lead;
  if (lead > 0) munmap(region, lead);
  munmap(start + bytes, huge_page - lead);
  // Faulting a spectrogram in 4 KiB at a time costs as much as twenty iterations on it.
  madvise(start, bytes, MADV_HUGEPAGE);
  return start;
}

void unmap_pages(char* start, std::size_t bytes) { munmap(start, bytes); }

void move_page(char* from, char* to) {
  if (mremap(from, huge_page, huge_page, MREMAP_MAYMOVE | MREMAP_FIXED, to) != MAP_FAILED) return;
  munmap(from, huge_page);
  // A move that fails may have unmapped its target.
  if (mmap(to, huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) ==
      MAP_FAILED)
    throw std::bad_alloc();
}

}  // namespace unbraid::runtime
#endif
