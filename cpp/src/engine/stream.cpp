// The filters are learnt at a window that holds the room's echo, and applied in the time domain. So
// the latency limits only how far they look ahead.
#include "unbraid/stream.hpp"

#include <numeric>

#include "dsp/convolver.hpp"
#include "dsp/framing.hpp"
#include "frontend/live_levels.hpp"
#include "models/iva/online.hpp"
#include "runtime/finite.hpp"

namespace unbraid {
namespace {

// Spectra of samples up to this stay finite.
constexpr float loudest_sample = 1e25f;
// Higher bins learn too slowly to be given a say in the source model.
constexpr double voting_hertz = 4000;

struct Plan {
  Plan(Index channel_count, double rate, const StreamOptions& options)
      : channels(channel_count),
        sources(options.sources.value_or(channels)),
        // Many sources need more frames to learn from.
        framing(Framing::lasting(sources > 4 ? 0.128 : 0.256f, rate)),
        // A step costs the cube of the channels, so with many it is taken less often.
        period(std::max<Index>(2, channels * (channels + sources) / 12)) {
    const auto latency = static_cast<Index>(options.latency * rate + 1e-6);
    while (8 * block <= latency && framing.hop % (2 * block) == 0) block *= 2;
    look_ahead = std::min(latency - block, framing.window / 2);
  }

  Index channels, sources;
  Framing framing;
  Index period, block = 1, look_ahead;
};

}  // namespace

class Stream::State {
 public:
  State(Index channels, double rate, const StreamOptions& options)
      : plan(channels, rate, options),
        asked_reference_(options.reference),
        fft_(plan.framing.window),
        input_({channels, plan.framing.window + plan.framing.hop}),
        output_({plan.sources, plan.block}),
        work_({fft_.work_size()}),
        frame_(plan.framing.bins(), 1, channels),
        levels_(channels, static_cast<double>(plan.framing.hop) / rate),
        iva_({plan.framing.bins(), channels, plan.sources, plan.framing.bins_to(voting_hertz, rate),
              std::max(2.0, options.memory * rate / static_cast<double>(plan.framing.hop)),
              plan.period}),
        convolver_(channels, plan.sources, plan.block, plan.framing.window, plan.look_ahead) {
    reset();
  }

  void reset() {
    as_matrix(input_).setZero();
    as_matrix(output_).setZero();
    filled_ = learnt_ = 0, reference_ = asked_reference_;
    levels_.reset();
    restart();
    convolver_.reset();
  }

  void process(AudioView block, float* sources, Index source_stride, Index sample_stride) {
    const runtime::FlushDenormals flush;
    const Index window = plan.framing.window;
    for (Index done = 0; done < block.cols();) {
      const Index place = filled_ % plan.block,
                  count = std::min(block.cols() - done, plan.block - place);
      for (Index c = 0; c < plan.channels; ++c)
        for (Index t = 0; t < count; ++t)
          input_(c, window + filled_ + t) =
              std::clamp(block(c, done + t), -loudest_sample, loudest_sample);
      for (Index s = 0; s < plan.sources; ++s)
        for (Index t = 0; t < count; ++t)
          sources[s * source_stride + (done + t) * sample_stride] = output_(s, place + t);
      done += count, filled_ += count;
      if (filled_ == plan.framing.hop) learn();
      if (filled_ % plan.block == 0)
        convolver_.process(
            input_.view().middle_cols(window + filled_ - 2 * plan.block, 2 * plan.block), output_);
    }
  }

  const Plan plan;

 private:
  // The reference comes first, and dead channels last.
  void restart() {
    Index order[limits::stream_channels];
    std::iota(order, order + plan.channels, 0);
    const auto key = [&](Index c) { return std::tuple(levels_.is_dead(c), c != reference_, c); };
    std::sort(order, order + plan.channels, [&](Index a, Index b) { return key(a) < key(b); });
    iva_.reset(order);
    convolver_.set_filters(iva_.filters());
  }

  // The lanes of the FFT hold channels here, not frames.
  void learn() {
    const Index batch = fft_.batch();
    for (Index c = 0; c < plan.channels; ++c)
      std::copy_n(&input_(c, plan.framing.hop), plan.framing.window, &input_(c, 0));
    filled_ = 0;
    for (Index c = 0; c < plan.channels; c += batch) {
      const Index count = std::min(batch, plan.channels - c);
      fft_.analyse(&input_(c, 0), input_.cols(), count, work_.data());
      kernels_for<float>().to_tiles(work_.data(),
                                    {frame_.bins(), count, frame_.tile_size(), 2 * batch},
                                    frame_.row(0, 0, 2 * c));
    }
    const double presence = levels_.take(frame_);
    if (presence == 0) return;
    if (!levels_.is_dead(asked_reference_)) reference_ = asked_reference_;
    while (levels_.is_dead(reference_)) reference_ = (reference_ + 1) % plan.channels;
    if (learnt_++ == 0) restart();
    iva_.learn(frame_, presence, reference_);
    if (learnt_ % plan.period == 0) convolver_.set_filters(iva_.filters());
  }

  Index asked_reference_, reference_ = 0;
  RealFft<float> fft_;
  Audio input_, output_;
  Array<float, 1> work_;
  Spectrogram<float> frame_;
  LiveLevels levels_;
  OnlineIva iva_;
  Convolver convolver_;
  Index filled_ = 0, learnt_ = 0;
};

Stream::Stream(Index channels, double rate, const StreamOptions& options) {
  require_channels(channels, limits::window);
  require_range("the number of channels of a stream", channels, 2, limits::stream_channels);
  require_range("the number of sources of a stream", options.sources.value_or(1), 1, channels);
  require_rate(rate);
  require(options.latency * rate >= 32 && options.latency <= 2, "latency must be from ", 32 / rate,
          " to 2 seconds");
  require(options.memory >= options.latency, "memory must be at least as long as the latency");
  require_range("reference", options.reference, 0, channels - 1);
  state_ = std::make_unique<State>(channels, rate, options);
  // A first frame faults in the work space, which would otherwise delay a live one.
  flush(Audio({channels, latency()}).data());
  reset();
}

Stream::~Stream() = default;
Stream::Stream(Stream&&) noexcept = default;
Stream& Stream::operator=(Stream&&) noexcept = default;

Index Stream::channels() const { return state_->plan.channels; }

Index Stream::sources() const { return state_->plan.sources; }

Index Stream::latency() const { return state_->plan.block + state_->plan.look_ahead; }

void Stream::validate(AudioView block) const {
  require(block.rows() == channels(), "a block must be (channels, samples) with ", channels(),
          " channels, not (", block.rows(), ", ", block.cols(), ")");
  // In pieces that need no threads, since waking those would take a lock.
  for (Index start = 0; start < block.cols(); start += 16384)
    require_finite(block.middle_cols(start, std::min<Index>(16384, block.cols() - start)),
                   "the block", start);
}

void Stream::process(AudioView block, float* sources, Index source_stride, Index sample_stride) {
  validate(block);
  state_->process(block, sources, source_stride, sample_stride);
}

void Stream::flush(float* sources) {
  const float zero = 0;
  state_->process({&zero, channels(), latency(), 0, 0}, sources, latency(), 1);
}

void Stream::reset() { state_->reset(); }

}  // namespace unbraid
