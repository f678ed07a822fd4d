// Long filters with a short delay: uniformly partitioned convolution, by overlap-save.
#pragma once

#include "core/linear.hpp"
#include "dsp/fft.hpp"

namespace unbraid {

/// It allocates only when it is made.
class Convolver {
 public:
  /// The filters will be given in the bins of `window`. Their output is `look_ahead` samples late,
  /// and what they would take from further ahead is cut off.
  Convolver(Index inputs, Index outputs, Index block, Index window, Index look_ahead);

  /// The next block fades over to these outputs x inputs filters.
  void set_filters(const Matrices<float>& filters);
  /// `input` is (inputs, 2 * block): the block before, and the new one. `output` is (outputs,
  /// block).
  void process(AudioView input, Audio& output);
  void reset();

 private:
  void filter(const Matrices<float>& bank, Audio& output, bool fade_out);

  const kernels::Kernels<float>& kernels_ = kernels_for<float>();
  Index inputs_, outputs_, block_, window_, look_ahead_, partitions_;
  RealFft<float> short_fft_, long_fft_;
  Array<float, 1> short_work_, long_work_;
  Eigen::ArrayXf taper_, ones_;
  /// The spectra of the last blocks, newest first and twice over, so that they are contiguous.
  Spectrogram<float> past_, sum_;
  Matrices<float> bank_, old_bank_;
  Index newest_ = 0;
  bool changed_ = false;
};

}  // namespace unbraid
