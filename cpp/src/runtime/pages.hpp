// Large stretches of memory whose pages can move to another stretch without being faulted in again.
#pragma once

#include <cstddef>

namespace unbraid::runtime {

/// All sizes and addresses here are multiples of it.
inline constexpr std::size_t huge_page = 2 << 20;

char* map_pages(std::size_t bytes);
void unmap_pages(char* start, std::size_t bytes);
/// The page at `from` is given up either way. If the system cannot move it, `to` keeps a fresh one.
void move_page(char* from, char* to);

inline constexpr bool pages_move =
#ifdef __linux__
    true;
#else
    false;
#endif

}  // namespace unbraid::runtime
