#include "unbraid/stream.hpp"

#include "iva/online.hpp"
#include "iva/whitening.hpp"
#include "runtime/require.hpp"
#include "signal/framing.hpp"
#include "signal/packed.hpp"

namespace unbraid {
namespace {

constexpr Index batch = RealFft<float>::batch;
// Spectra of samples up to this stay finite.
constexpr float loudest_sample = 1e25f;

Framing framing_within(double seconds, double rate) {
  Framing framing = Framing::lasting(seconds, rate);
  for (double shorter = seconds; static_cast<double>(framing.window) > seconds * rate + 1e-6;)
    framing = Framing::lasting(shorter *= 0.95, rate);
  return framing;
}

}  // namespace

class Stream::State {
 public:
  State(Index channel_count, double rate, const StreamOptions& options)
      : channels(channel_count),
        framing(framing_within(options.latency, rate)),
        fft_(framing.window),
        synthesis_(fft_.hann(), fft_.hann() + framing.window),
        input_({runtime::ceil_div(channels, batch) * batch, framing.window}),
        output_(input_.shape()),
        work_({fft_.work_size()}),
        frame_(framing.bins(), 1, 2 * channels),
        iva_(framing.bins(), channels, framing.bins_to(voting_hertz, rate),
             options.memory * rate / static_cast<double>(framing.hop), options.reference) {
    // Four squared Hann windows add up to 1.5.
    for (float& value : synthesis_) value /= 1.5f * static_cast<float>(framing.window);
    reset();
  }

  void reset() {
    as_matrix(input_).setZero();
    as_matrix(output_).setZero();
    filled_ = 0;
    iva_.reset();
  }

  void process(AudioView block, float* sources, Index source_stride, Index sample_stride) {
    const runtime::FlushDenormals flush;
    const Index newest = framing.window - framing.hop;
    for (Index done = 0; done < block.cols();) {
      const Index count = std::min(block.cols() - done, framing.hop - filled_);
      for (Index c = 0; c < channels; ++c)
        for (Index t = 0; t < count; ++t)
          input_(c, newest + filled_ + t) =
              std::clamp(block(c, done + t), -loudest_sample, loudest_sample);
      for (Index s = 0; s < channels; ++s)
        for (Index t = 0; t < count; ++t)
          sources[s * source_stride + (done + t) * sample_stride] = output_(s, filled_ + t);
      done += count;
      if ((filled_ += count) == framing.hop) advance();
    }
  }

  const Index channels;
  const Framing framing;

 private:
  // Separates one frame. The lanes of the FFT hold channels here, not frames.
  void advance() {
    const Index size = framing.window, step = 2 * frame_.lanes();
    for (Index c = 0; c < channels; c += batch) {
      interleave_frames(&input_(c, 0), size, fft_.hann(), size, work_.data());
      unpack_to_tiles(fft_.forward(work_.data()), size, std::min(batch, channels - c), frame_,
                      frame_.row(0, 0, 2 * c), step);
    }
    iva_.process(frame_);
    for (Audio* buffer : {&input_, &output_})
      for (Index c = 0; c < channels; ++c) {
        float* row = &(*buffer)(c, 0);
        std::fill_n(std::copy(row + framing.hop, row + size, row), framing.hop, 0.f);
      }
    for (Index c = 0; c < channels; c += batch) {
      pack_from_tiles(frame_, frame_.row(0, 0, 2 * c), step, std::min(batch, channels - c), size,
                      work_.data());
      add_frames(fft_.backward(work_.data()), synthesis_.data(), size, size, &output_(c, 0));
    }
    filled_ = 0;
  }

  RealFft<float> fft_;
  std::vector<float> synthesis_;
  Audio input_, output_;
  Array<float, 1> work_;
  Tiles<float> frame_;
  OnlineIva iva_;
  Index filled_ = 0;
};

Stream::Stream(Index channels, double rate, const StreamOptions& options) {
  require_channels(channels, limits::window);
  require_range("the number of channels of a stream", channels, 2, limits::stream_channels);
  require_rate(rate);
  require(options.latency * rate >= 32 && options.latency <= 2, "latency must be from ", 32 / rate,
          " to 2 seconds");
  require(options.memory >= options.latency, "memory must be at least as long as the latency");
  require_range("reference", options.reference, 0, channels - 1);
  state_ = std::make_unique<State>(channels, rate, options);
  // The FFT sets up a few statics on first use, which takes a lock.
  Audio tail({channels, latency()});
  flush(tail.data());
  reset();
}

Stream::~Stream() = default;
Stream::Stream(Stream&&) noexcept = default;
Stream& Stream::operator=(Stream&&) noexcept = default;

Index Stream::channels() const { return state_->channels; }

Index Stream::latency() const { return state_->framing.window; }

void Stream::process(AudioView block, float* sources, Index source_stride, Index sample_stride) {
  require(block.rows() == channels(), "a block must be (channels, samples) with ", channels(),
          " channels, not (", block.rows(), ", ", block.cols(), ")");
  require_finite(block, "the block");
  state_->process(block, sources, source_stride, sample_stride);
}

void Stream::flush(float* sources) {
  const float zero = 0;
  state_->process({&zero, channels(), latency(), 0, 0}, sources, latency(), 1);
}

void Stream::reset() { state_->reset(); }

}  // namespace unbraid
