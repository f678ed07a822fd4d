// Input past any of these is refused before memory is allocated for it.
#pragma once

#include "unbraid/array.hpp"

namespace unbraid::limits {

inline constexpr Index channels = 64;
inline constexpr Index stream_channels = 16;
inline constexpr Index ica_channels = 512;
inline constexpr Index sources = 64;
inline constexpr Index room_sources = 16;
/// Counting stops here if the sources of a room all sound at once, and at room_sources if not.
inline constexpr Index counted_at_once = 8;
inline constexpr Index window = 1 << 18;
/// Frames that cover one sample: window / hop.
inline constexpr Index overlap = 256;
inline constexpr Index iterations = 100'000;
/// Frames that a dereverberation filter spans, or skips.
inline constexpr Index taps = 64;
inline constexpr Index components = 256;
/// Subsets of columns that are listed one by one: planes, or square systems for complex data.
inline constexpr Index subsets = 50'000;
/// Data sets times sources, for the multivariate model.
inline constexpr Index multivariate_size = 2048;
inline constexpr std::size_t model_bytes = 1 << 30;
inline constexpr double lowest_rate = 1'000;
inline constexpr double highest_rate = 768'000;
/// Channels times rate, which sets the memory that a separation needs.
inline constexpr double values_a_second = 64 * 192'000;
inline constexpr double shortest_seconds = 0.1;

}  // namespace unbraid::limits
