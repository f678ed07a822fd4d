#include "unbraid/stft.hpp"

#include <cmath>

#include "runtime/require.hpp"
#include "runtime/scratch.hpp"
#include "signal/fft.hpp"
#include "signal/framing.hpp"
#include "signal/packed.hpp"

namespace unbraid {
namespace {

using runtime::ceil_div;

// Enough consecutive frames that a task fills whole cache lines of a spectrogram.
constexpr Index frames_per_task = 16;

// store(channel, first frame, count, packed spectra) takes each batch of frames.
template <class T, class Store>
void transform_frames(View<T> audio, Framing framing, const Store& store) {
  constexpr Index batch = RealFft<T>::batch;
  const Index size = framing.window, frames = framing.frames(audio.cols());
  const RealFft<T> fft(size);
  const T* window = fft.hann();
  const Index tasks = ceil_div(frames, frames_per_task);
  runtime::parallel_for(tasks * audio.rows(), [&](Index task) {
    const Index channel = task % audio.rows(), first = task / audio.rows() * frames_per_task;
    const Index span = (frames_per_task - 1) * framing.hop + size;
    T* work = runtime::scratch<T>(fft.work_size() + span);
    T* padded = work + fft.work_size();
    const Index origin = first * framing.hop - size / 2;
    std::fill_n(padded, span, T(0));
    for (Index i = std::max<Index>(0, origin); i < std::min(audio.cols(), origin + span); ++i)
      padded[i - origin] = audio(channel, i);
    for (Index t = first; t < std::min(frames, first + frames_per_task); t += batch) {
      interleave_frames(padded + (t - first) * framing.hop, framing.hop, window, size, work);
      store(channel, t, std::min(batch, frames - t), fft.forward(work));
    }
  });
}

// load(channel, first frame, count, packed spectra) gives each batch of frames.
template <class T, class Load>
Array<T> overlap_frames(Index channels, Index frames, Framing framing, Index length,
                        const Load& load) {
  constexpr Index batch = RealFft<T>::batch;
  const Index size = framing.window, hop = framing.hop, overlap = ceil_div(size, hop);
  const RealFft<T> fft(size);
  const T* window = fft.hann();

  // One over the summed squares of the windows, for the hop that starts where frame t does.
  const auto normalisation = [&](Index t, T* gain) {
    std::fill_n(gain, hop, T(0));
    for (Index back = std::max<Index>(0, t - frames + 1); back <= std::min(t, overlap - 1); ++back)
      for (Index i = back * hop; i < std::min(size, (back + 1) * hop); ++i)
        gain[i - back * hop] += window[i] * window[i] * static_cast<T>(size);
    for (Index i = 0; i < hop; ++i) gain[i] = gain[i] > 0 ? 1 / gain[i] : 0;
  };
  std::vector<T> usual_gain(hop);
  normalisation(overlap - 1, usual_gain.data());

  // A task owns its output and redoes the few frames that reach in from before, so none waits.
  const Index hops = ceil_div(length + size / 2, hop);
  const Index hops_per_task = ceil_div(12 * overlap, batch) * batch - (overlap - 1);
  const Index tasks = ceil_div(hops, hops_per_task);
  Array<T> audio({channels, length});
  runtime::parallel_for(tasks * channels, [&](Index task) {
    const Index channel = task % channels, start = task / channels * hops_per_task;
    const Index stop = std::min(hops, start + hops_per_task);
    const Index first = std::max<Index>(0, start - overlap + 1), last = std::min(stop, frames);
    const Index span = (stop - first + batch) * hop + size;
    T* work = runtime::scratch<T>(fft.work_size() + span + hop);
    T *sum = work + fft.work_size(), *edge_gain = sum + span;
    std::fill_n(sum, span, T(0));
    for (Index t = first; t < last; t += batch) {
      const Index count = std::min(batch, last - t);
      if (count < batch) std::fill_n(work, size * batch, T(0));
      load(channel, t, count, work);
      add_frames(fft.backward(work), window, size, hop, sum + (t - first) * hop);
    }
    for (Index t = start; t < stop; ++t) {
      const bool usual = t >= overlap - 1 && t < frames;
      if (!usual) normalisation(t, edge_gain);
      const T *gain = usual ? usual_gain.data() : edge_gain, *part = sum + (t - first) * hop;
      const Index origin = t * hop - size / 2;
      for (Index i = std::max<Index>(0, -origin); i < std::min(hop, length - origin); ++i)
        audio(channel, origin + i) = part[i] * gain[i];
    }
  });
  return audio;
}

void require_framing(Index window, Index hop) {
  require_range("window", window, 4, limits::window);
  require_range("hop", hop, ceil_div(window, limits::overlap), window * 3 / 4);
}

}  // namespace

Framing Framing::lasting(double seconds, double rate) {
  const double wanted = std::clamp(seconds * rate, 16.0, static_cast<double>(limits::window));
  const double octave = std::exp2(std::floor(std::log2(wanted))), ratio = wanted / octave;
  const double step = ratio < 1.12 ? 1 : ratio < 1.37 ? 1.25 : ratio < 1.73 ? 1.5 : 2;
  return of(static_cast<Index>(octave * step));
}

Tiles<float> analyse(AudioView audio, Framing framing, Index bins) {
  Tiles<float> spectra(bins > 0 ? bins : framing.bins(), framing.frames(audio.cols()),
                       2 * audio.rows());
  transform_frames(audio, framing, [&](Index channel, Index t, Index count, const float* packed) {
    unpack_to_tiles(packed, framing.window, count, spectra, spectra.row(0, t, 2 * channel),
                    spectra.rows() * spectra.lanes());
  });
  return spectra;
}

Audio synthesise(const Tiles<float>& spectra, Framing framing, Index length) {
  return overlap_frames<float>(spectra.channels(), spectra.frames(), framing, length,
                               [&](Index channel, Index t, Index count, float* packed) {
                                 pack_from_tiles(spectra, spectra.row(0, t, 2 * channel),
                                                 spectra.rows() * spectra.lanes(), count,
                                                 framing.window, packed);
                               });
}

template <class T>
Spectra<T> stft(View<T> audio, Index window, Index hop, const Execution& execution) {
  return runtime::call(execution, [&]() -> Spectra<T> {
    require_framing(window, hop);
    if (audio.rows() > limits::channels) require_channels(audio.rows(), audio.cols());
    require_finite(audio, "audio");
    const Framing framing{window, hop};
    Spectra<T> spectra({audio.rows(), framing.bins(), framing.frames(audio.cols())});
    transform_frames(audio, framing, [&](Index channel, Index t, Index count, const T* packed) {
      unpack_to_rows(packed, window, count, &spectra(channel, 0, t), spectra.shape()[2]);
    });
    return spectra;
  });
}

template <class T>
Array<T> istft(SpectraView<T> spectra, Index window, Index hop, Index length,
               const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<T> {
    require_framing(window, hop);
    const Framing framing{window, hop};
    const auto [channels, bins, frames] = spectra.shape;
    require(bins == framing.bins(), "a window of ", window, " has ", framing.bins(), " bins, not ",
            bins, ": pass (channels, bins, frames) and the window that made them");
    require(frames > 0, "the spectra have no frames");
    require_range("length", length, 0, (frames - 1) * hop + window / 2);
    Array<T> audio = overlap_frames<T>(channels, frames, framing, length,
                                       [&](Index channel, Index t, Index count, T* packed) {
                                         pack_from_rows(&spectra(channel, 0, t), spectra.strides[1],
                                                        spectra.strides[2], count, window, packed);
                                       });
    // The waveform is a quarter of the size, and shows any fault of the spectra.
    if (!all_finite(audio.data(), audio.size())) {
      require_finite(spectra, "the spectrogram");
      refuse("the spectra are too large for this precision: scale them down");
    }
    return audio;
  });
}

template Spectra<float> stft(View<float>, Index, Index, const Execution&);
template Spectra<double> stft(View<double>, Index, Index, const Execution&);
template Array<float> istft(SpectraView<float>, Index, Index, Index, const Execution&);
template Array<double> istft(SpectraView<double>, Index, Index, Index, const Execution&);

}  // namespace unbraid
