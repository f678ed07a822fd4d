#include "dsp/prediction.hpp"

namespace unbraid {

Spectrogram<float> predict(const Spectrogram<float>& x, const Spectrogram<float>& inputs,
                           const PredictionSettings& settings) {
  const Index frames = x.frames(), count = inputs.channels(), lanes = x.lanes();
  const Index lead = settings.delay + settings.taps - 1, frame_size = 2 * count * lanes;
  // Frames overlap so much that some can be skipped, above all while the weights are still rough.
  const Index most_step = std::max<Index>(1, frames / (8 * settings.taps * count));
  Spectrogram<float> result(x.bins(), frames, settings.apart ? count : x.channels());
  x.for_each([&](Index i) {
    Array<float, 1> past({(frames + settings.taps - 1) * frame_size}, 0.f);
    const Index first = std::max<Index>(0, -lead), stop = std::min(frames, frames - settings.delay);
    if (first < stop)
      std::copy(inputs.row(i, first, 0), inputs.row(i, stop, 0),
                past.data() + (first + lead) * frame_size);
    Array<float, 1> weights({frames * lanes});
    kernels::SpatialKernels::Prediction problem{x.tile(i), past.data(), x.channels(),
                                                count,     frames,      settings.taps};
    values_of(result, i).setZero();
    for (int round = 1; round <= settings.rounds; ++round) {
      runtime::checkpoint();
      const bool last = round == settings.rounds;
      problem.apart = last && settings.apart;
      spatial_kernels().prediction_weights(problem, result.tile(i), settings.power_floor,
                                           weights.data());
      spatial_kernels().predict(problem, weights.data(), std::min<Index>(most_step, last ? 2 : 3),
                                result.tile(i), runtime::scratch<float>(problem.scratch() * lanes));
    }
  });
  return result;
}

}  // namespace unbraid
