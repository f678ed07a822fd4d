// Refusing bad input.
#pragma once

#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

#include "unbraid/limits.hpp"

namespace unbraid {

template <class... Parts>
std::string text(const Parts&... parts) {
  std::ostringstream joined;
  (joined << ... << parts);
  return joined.str();
}

template <class... Parts>
[[noreturn]] void refuse(const Parts&... message) {
  throw std::invalid_argument(text(message...));
}

template <class... Parts>
void require(bool condition, const Parts&... message) {
  if (!condition) refuse(message...);
}

inline void require_range(const char* name, Index value, Index lowest, Index highest) {
  require(lowest <= value && value <= highest, name, " must be from ", lowest, " to ", highest,
          ", not ", value);
}

/// For a window whose hop is a quarter of it, if one is given. The message suggests `example`.
inline void require_window(std::optional<int> window, int example) {
  if (!window) return;
  require_range("window", *window, 16, limits::window);
  require(*window % 4 == 0, "window must be a multiple of 4, such as ", example);
}

inline void require_rate(double rate) {
  require(rate >= limits::lowest_rate && rate <= limits::highest_rate, "the rate must be from ",
          limits::lowest_rate, " to ", limits::highest_rate, " samples a second, not ", rate,
          rate > 0 && rate < limits::lowest_rate ? ": for data that are not sound, use ica" : "");
}

/// For (channels, samples) data that is to be separated.
inline void require_channels(Index channels, Index samples) {
  require(channels <= limits::channels || samples > limits::channels, "the array is ", channels,
          " x ", samples, ", which looks transposed: pass (channels, samples), such as audio.T");
  require(channels <= limits::channels, channels, " channels is past the limit of ",
          limits::channels, ": pass fewer");
  require(channels >= 2, "blind separation needs two channels or more, and there is ",
          channels == 1 ? "one channel" : "none", ": use a stereo or multi-microphone recording");
}

}  // namespace unbraid
