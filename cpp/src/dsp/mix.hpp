#pragma once

#include <vector>

#include "core/linear.hpp"

namespace unbraid {

/// matrix * audio.
Audio mix(const MatrixXd& matrix, AudioView audio);

/// The matrix that picks these of so many channels.
inline MatrixXd selection_of(const std::vector<Index>& chosen, Index channels) {
  return MatrixXd::Identity(channels, channels)(chosen, Eigen::placeholders::all);
}

/// Copies audio into `whole`, from sample `start` on.
void copy_to(Audio& whole, Index start, AudioView audio);

/// One after another. There must be at least one.
Audio joined(const std::vector<AudioView>& pieces);

/// `last` is the end of one block, and `next` the same rows of the next block, `stride` apart, from
/// the same moment. It is faded in over the middle quarter, where neither suffers from its edge.
void cross_fade(AudioView last, float* next, Index stride);

/// total += gain * audio, for audio of the same shape.
void add_to(Audio& total, const Audio& audio, double gain = 1);

}  // namespace unbraid
