// The second sweep: separating a recording block by block.
#pragma once

#include "engine/input.hpp"
#include "engine/separator.hpp"

namespace unbraid {

/// Takes the first `count` samples of a block. It may keep the arrays if that is all of them.
using Sink = std::function<void(Rendered& block, Index count)>;

Index blocks_of(const Separator& separator, const Recording& recording);

/// Returns the turns. Any `cost` is given the course of the first block's fit.
/// `whole` is null, or all the input as the first sweep prepared it.
std::vector<Turn> render_blocks(const Separator& separator, Input& input, const Guide& guide,
                                bool images, const Sink& write, std::vector<double>* cost,
                                const Conditioned* whole = nullptr);

}  // namespace unbraid
