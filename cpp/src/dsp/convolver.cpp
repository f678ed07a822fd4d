#include "dsp/convolver.hpp"

namespace unbraid {

Convolver::Convolver(Index inputs, Index outputs, Index block, Index window, Index look_ahead)
    : inputs_(inputs),
      outputs_(outputs),
      block_(block),
      window_(window),
      look_ahead_(look_ahead),
      partitions_(runtime::ceil_div(look_ahead + window / 2, block)),
      short_fft_(2 * block),
      long_fft_(window),
      short_work_({short_fft_.work_size()}),
      long_work_({long_fft_.work_size()}),
      taper_(partitions_ * block),
      ones_(Eigen::ArrayXf::Ones(2 * block)),
      past_(block + 1, 2 * partitions_, inputs),
      sum_(block + 1, 1, outputs),
      bank_(block + 1, outputs, partitions_ * inputs, 0.f),
      old_bank_(bank_) {
  const auto fade = [](double share) { return std::sin(EIGEN_PI / 2 * std::min(1.0, share)); };
  const auto taps = static_cast<double>(taper_.size()), ahead = static_cast<double>(look_ahead);
  for (Index k = 0; k < taper_.size(); ++k) {
    // Frames that overlap would weigh each lag by the window's autocorrelation.
    const double tap = static_cast<double>(k),
                 lag = std::abs(tap - ahead) / static_cast<double>(window);
    const double overlap = (1 - lag) * (2 + std::cos(2 * EIGEN_PI * lag)) / 3 +
                           std::sin(2 * EIGEN_PI * lag) / (2 * EIGEN_PI);
    taper_(k) =
        static_cast<float>(overlap * fade(2 * (tap + 1) / ahead) * fade(8 * (taps - tap) / taps) /
                           static_cast<double>(window * 2 * block));
  }
  reset();
}

void Convolver::reset() {
  for (Index i = 0; i < past_.count(); ++i) values_of(past_, i).setZero();
  newest_ = 0, changed_ = false;
}

void Convolver::set_filters(const Matrices<float>& filters) {
  const Index lanes = kernels_.lanes, entries = inputs_ * outputs_;
  if (!std::exchange(changed_, true)) std::swap(bank_, old_bank_);
  const auto responses = Eigen::ArrayXXf::MapAligned(long_work_.data(), lanes, window_);
  auto piece = Eigen::ArrayXXf::MapAligned(short_work_.data(), lanes, 2 * block_);
  for (Index first = 0; first < entries; first += lanes) {
    const Index count = std::min(lanes, entries - first);
    kernels_.from_tiles(filters.row(0, 0, 2 * first),
                        {filters.bins(), count, filters.tile_size(), 2 * lanes}, long_work_.data());
    long_fft_.backward(long_work_.data());
    for (Index p = 0; p < partitions_; ++p) {
      for (Index k = 0, tap = p * block_; k < block_; ++k, ++tap)
        piece.col(k) = taper_(tap) * responses.col((tap - look_ahead_ + window_) % window_);
      piece.rightCols(block_).setZero();
      short_fft_.forward(short_work_.data());
      kernels_.to_tiles(short_work_.data(), {bank_.bins(), count, bank_.tile_size(), 2 * lanes},
                        bank_.row(0, p * inputs_, 2 * first));
    }
  }
}

void Convolver::process(AudioView input, Audio& output) {
  const Index lanes = kernels_.lanes;
  newest_ = (newest_ + partitions_ - 1) % partitions_;
  for (Index c = 0; c < inputs_; c += lanes) {
    const Index count = std::min(lanes, inputs_ - c);
    kernels_.cut_frames(&input(c, 0), input.strides[0], count, ones_.data(), 2 * block_,
                        short_work_.data());
    short_fft_.forward(short_work_.data());
    for (Index place : {newest_, newest_ + partitions_})
      kernels_.to_tiles(short_work_.data(), {past_.bins(), count, past_.tile_size(), 2 * lanes},
                        past_.row(0, place, 2 * c));
  }
  filter(bank_, output, false);
  if (std::exchange(changed_, false)) filter(old_bank_, output, true);
}

void Convolver::filter(const Matrices<float>& bank, Audio& output, bool fade_out) {
  const Index lanes = kernels_.lanes;
  for (Index i = 0; i < sum_.count(); ++i)
    kernels_.transform_wide(bank.tile(i), outputs_, bank.inputs(), past_.row(i, newest_, 0),
                            sum_.tile(i));
  for (Index first = 0; first < outputs_; first += lanes) {
    const Index count = std::min(lanes, outputs_ - first);
    kernels_.from_tiles(sum_.row(0, 0, 2 * first),
                        {sum_.bins(), count, sum_.tile_size(), 2 * lanes}, short_work_.data());
    short_fft_.backward(short_work_.data());
    const float step = 1 / static_cast<float>(block_);
    for (Index s = 0; s < count; ++s)
      for (Index t = 0; t < block_; ++t) {
        const float value = short_work_.data()[(block_ + t) * lanes + s];
        float& sample = output(first + s, t);
        sample = fade_out ? value + (sample - value) * step * static_cast<float>(t) : value;
      }
  }
}

}  // namespace unbraid
