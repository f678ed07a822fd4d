#include "frontend/wpe.hpp"

#include "dsp/centred.hpp"
#include "dsp/framing.hpp"
#include "dsp/prediction.hpp"
#include "dsp/whitening.hpp"
#include "runtime/require.hpp"

namespace unbraid {
namespace {

// More channels than this are reduced to their strongest combinations, as inputs to the filter.
constexpr Index most_inputs = 12;

constexpr float power_floor = 3e-4f;

// Fewer channels need more taps: 21 for two, and 9 for eight. But each coefficient of the filter
// needs a dozen frames, or it would predict the speech itself.
Index usual_taps(Index inputs, Index frames) {
  const auto wanted =
      static_cast<Index>(std::lround(32 / std::pow(static_cast<double>(inputs), 0.6)));
  return std::min(wanted, frames / (12 * inputs));
}

// The late echo of audio at a level of about 1.
Spectrogram<float> late_echo(const Spectrogram<float>& x, const DereverbOptions& options) {
  const Index frames = x.frames(), inputs = std::min(x.channels(), most_inputs);
  const Index taps = options.taps ? *options.taps : usual_taps(inputs, frames);
  require(2 * taps * inputs <= frames, taps, " taps are too many for ", frames,
          " frames: use fewer, or leave the number out");
  if (taps == 0) return {x.bins(), frames, x.channels(), 0.f};
  // Close microphones are so alike that the filter could not be solved in float32 without this.
  return predict(x, whiten(x, inputs).signal,
                 {taps, options.delay, options.iterations, power_floor});
}

}  // namespace

void validate(const DereverbOptions& options) {
  require_window(options.window, 1024);
  require_range("taps", options.taps.value_or(1), 1, limits::taps);
  require_range("delay", options.delay, 1, limits::taps);
  require_range("iterations", options.iterations, 0, limits::iterations);
}

Audio wpe(AudioView audio, double rate, const DereverbOptions& options, double top_hertz) {
  const Framing framing =
      options.window ? Framing::of(*options.window) : Framing::lasting(0.064, rate);
  const Centred centred(audio, all_channels(audio));
  const VectorXd levels = centred.levels();
  Audio result = synthesise(late_echo(analyse(centred.scaled(levels.cwiseInverse()), framing,
                                              framing.bins_to(top_hertz, rate)),
                                      options),
                            framing, audio.cols());
  runtime::parallel_ranges(audio.cols(), 4096, [&](Index start, Index stop) {
    constexpr double highest = std::numeric_limits<float>::max();
    for (Index c = 0; c < audio.rows(); ++c)
      for (Index t = start; t < stop; ++t)
        result(c, t) = static_cast<float>(
            std::clamp(audio(c, t) - levels(c) * result(c, t), -highest, highest));
  });
  for (const auto& [start, stop] : silences_of(audio, all_channels(audio)))
    as_matrix(result).middleCols(start, stop - start).setZero();
  return result;
}

}  // namespace unbraid
