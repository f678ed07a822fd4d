// Aligned memory for Array. Large blocks are recycled, because the system takes back what is freed
// and faulting it in again costs a fifth of a short separation, on one thread at a time.
#include <cstdint>
#include <new>

#include "runtime/memory.hpp"
#include "runtime/scratch.hpp"
#include "unbraid/array.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif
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

Block* new_block(std::size_t bytes) {
  if (bytes > PTRDIFF_MAX) throw std::bad_alloc();
  // The blocks of a long recording differ a little in size. Pages that none touches cost nothing.
  if (bytes >= 1 << 20) bytes += bytes / 8;
  auto* block = new (::operator new(sizeof(Block) + bytes, std::align_val_t{cache_line}))
      Block{bytes, nullptr};
#ifdef MADV_HUGEPAGE
  // Faulting a spectrogram in 4 KiB at a time costs as much as twenty iterations on it.
  constexpr std::uintptr_t page = 4096, huge_page = 2 << 20;
  if (bytes >= huge_page) {
    const auto start = (reinterpret_cast<std::uintptr_t>(block) + page - 1) & ~(page - 1);
    madvise(reinterpret_cast<void*>(start), bytes - page, MADV_HUGEPAGE);
  }
#endif
  return block;
}

void delete_block(Block* block) { ::operator delete(block, std::align_val_t{cache_line}); }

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
    for (Block** link = &newest_; *link; link = &(*link)->older)
      if (const std::size_t size = (*link)->bytes;
          size >= bytes && size <= 2 * bytes && (!best || size < (*best)->bytes))
        best = link;
    if (best) return std::exchange(*best, (*best)->older);
    // A large block takes the place of spares, so that they do not add to the peak.
    std::size_t held = 0;
    for (Block* block = newest_; block; block = block->older) held += block->bytes;
    if (bytes > large_bytes) trim(std::max(held - std::min(held, bytes), usual_room));
    return nullptr;
  }

  void keep(Block* block) {
    block->older = std::exchange(newest_, block);
    trim(room_);
  }

  void widen() { room_ = wide_room; }
  void narrow() { trim(room_ = usual_room); }

 private:
  static constexpr std::size_t least_bytes = 32 << 10, large_bytes = 4 << 20, usual_room = 64 << 20,
                               wide_room = 320 << 20;

  void trim(std::size_t room) {
    for (Block** link = &newest_; *link;)
      if ((*link)->bytes <= room)
        room -= (*link)->bytes, link = &(*link)->older;
      else
        delete_block(std::exchange(*link, (*link)->older));
  }

  Block* newest_ = nullptr;
  std::size_t room_ = usual_room;
  static thread_local bool closed_;  // Other objects of an ending thread may outlive this one.
};
thread_local bool Spares::closed_ = false;
thread_local Spares spares;

}  // namespace

void* detail::allocate(std::size_t bytes) {
  Block* block = Spares::serve(bytes) ? spares.take(bytes) : nullptr;
  if (!block) block = new_block(bytes);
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
