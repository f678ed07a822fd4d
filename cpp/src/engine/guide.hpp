// Checking the turns that a caller gives.
#pragma once

#include "unbraid/separate.hpp"

namespace unbraid {

/// Refuses turns that suit no recording, or not this number of sources.
void require_valid(const std::vector<Turn>& turns, std::optional<int> sources);

/// The turns by start, with their labels numbered in order of first appearance.
/// The recording lasts `seconds`.
std::vector<Turn> numbered(std::vector<Turn> turns, double seconds,
                           std::vector<std::string>& warnings);

}  // namespace unbraid
