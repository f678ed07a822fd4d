// Aligned memory for Array. Large blocks are recycled, because the system takes back what is freed
// and faulting it in again costs a fifth of a short separation, on one thread at a time.
#include <cstdint>
#include <new>

#include "runtime/memory.hpp"
#include "runtime/pages.hpp"
#include "runtime/scratch.hpp"
#include "unbraid/array.hpp"

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(memory, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(memory, bytes)
#endif

namespace unbraid {
namespace {

constexpr std::size_t cache_line = 64;

// The numbers follow it.
struct alignas(cache_line) Block {
  std::size_t bytes;
  Block* older;
};

using runtime::huge_page;

// A large block is whole pages of its own.
bool is_large(std::size_t bytes) {
  return runtime::pages_move && bytes >= 2 * huge_page - sizeof(Block);
}

char* start_of(Block* block) { return reinterpret_cast<char*>(block); }

Block* new_small_block(std::size_t bytes) {
  return new (::operator new(sizeof(Block) + bytes, std::align_val_t{cache_line}))
      Block{bytes, nullptr};
}

// Spares of other sizes give up their pages for it, from their ends. So a long recording faults in
// little more than its peak, and the spares add nothing to that.
Block* new_large_block(std::size_t bytes, Block** spares) {
  if constexpr (runtime::pages_move) {
    const std::size_t size = (sizeof(Block) + bytes + huge_page - 1) / huge_page * huge_page;
    char* start = runtime::map_pages(size);
    for (std::size_t filled = 0; spares && *spares && filled < size;) {
      Block* donor = *spares;
      std::size_t left = sizeof(Block) + donor->bytes;
      ASAN_UNPOISON_MEMORY_REGION(donor, left);
      const std::size_t wanted = size - filled,
                        kept = left >= wanted + 2 * huge_page ? left - wanted : 0;
      if (kept > 0)
        donor->bytes = kept - sizeof(Block);
      else
        *spares = donor->older;
      for (; left > kept && filled < size; filled += huge_page)
        runtime::move_page(start_of(donor) + (left -= huge_page), start + filled);
      if (left > kept) runtime::unmap_pages(start_of(donor), left);
    }
    return new (start) Block{size - sizeof(Block), nullptr};
  }
  return nullptr;
}

Block* new_block(std::size_t bytes, Block** spares = nullptr) {
  if (bytes > PTRDIFF_MAX) throw std::bad_alloc();
  return is_large(bytes) ? new_large_block(bytes, spares) : new_small_block(bytes);
}

void delete_block(Block* block) {
  if constexpr (runtime::pages_move) {
    if (is_large(block->bytes)) {
      ASAN_UNPOISON_MEMORY_REGION(block, sizeof(Block) + block->bytes);
      return runtime::unmap_pages(start_of(block), sizeof(Block) + block->bytes);
    }
  }
  ::operator delete(block, std::align_val_t{cache_line});
}

// The blocks that this thread freed last. They are also the likeliest to be in its cache.
class Spares {
 public:
  static bool serve(std::size_t bytes) { return bytes >= least_bytes && !closed_; }

  ~Spares() {
    trim(0);
    closed_ = true;
  }

  Block* take(std::size_t bytes) {
    Block** best = nullptr;
    for (Block** link = &list_for(bytes); *link; link = &(*link)->older)
      if (const std::size_t size = (*link)->bytes; size >= bytes &&
                                                   size <= bytes + std::min(bytes, 2 * huge_page) &&
                                                   (!best || size < (*best)->bytes))
        best = link;
    return best ? std::exchange(*best, (*best)->older) : new_block(bytes, &large_);
  }

  void keep(Block* block) {
    block->older = std::exchange(list_for(block->bytes), block);
    trim(room_);
  }

  void widen() { room_ = wide_room; }
  void narrow() { trim(room_ = usual_room); }

 private:
  static constexpr std::size_t least_bytes = 32 << 10, usual_room = 64 << 20, wide_room = 560 << 20;

  Block*& list_for(std::size_t bytes) { return is_large(bytes) ? large_ : small_; }

  // Returns the bytes that are kept.
  static std::size_t trim(Block** link, std::size_t room) {
    std::size_t kept = 0;
    while (*link)
      if (kept + (*link)->bytes <= room)
        kept += (*link)->bytes, link = &(*link)->older;
      else
        delete_block(std::exchange(*link, (*link)->older));
    return kept;
  }

  // Small blocks cannot give up their pages, so they never get more than the usual room.
  void trim(std::size_t room) {
    trim(&large_, room - trim(&small_, runtime::pages_move ? std::min(room, usual_room) : room));
  }

  // Newest first. They are apart, since a leak checker cannot follow a link in mapped pages.
  Block *small_ = nullptr, *large_ = nullptr;
  std::size_t room_ = usual_room;
  static thread_local bool closed_;  // Other objects of an ending thread may outlive this one.
};
thread_local bool Spares::closed_ = false;
thread_local Spares spares;

}  // namespace

void* detail::allocate(std::size_t bytes) {
  Block* block = Spares::serve(bytes) ? spares.take(bytes) : new_block(bytes);
  ASAN_UNPOISON_MEMORY_REGION(block + 1, bytes);
  return block + 1;
}

void detail::release(void* memory) noexcept {
  Block* block = static_cast<Block*>(memory) - 1;
  ASAN_POISON_MEMORY_REGION(memory, block->bytes);
  Spares::serve(block->bytes) ? spares.keep(block) : delete_block(block);
}

runtime::KeepSpares::KeepSpares() { spares.widen(); }
runtime::KeepSpares::~KeepSpares() { spares.narrow(); }

void* runtime::scratch_bytes(Index bytes) {
  thread_local Array<char, 1> buffer;
  if (buffer.size() < bytes) buffer = Array<char, 1>({bytes});
  return buffer.data();
}

}  // namespace unbraid
