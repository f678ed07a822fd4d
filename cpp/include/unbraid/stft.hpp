// The short-time Fourier transform: periodic Hann window, centred frames, zero padding.
#pragma once

#include <complex>

#include "unbraid/array.hpp"
#include "unbraid/execution.hpp"

namespace unbraid {

/// (channels, bins, frames).
template <class T>
using Spectra = Array<std::complex<T>, 3>;
template <class T>
using SpectraView = View<std::complex<T>, 3>;

/// window / 2 + 1 bins by 1 + ceil(samples / hop) frames, unscaled. T is float or double.
template <class T>
UNBRAID_API Spectra<T> stft(View<T> audio, Index window, Index hop, const Execution& = {});

/// The least-squares inverse of stft, `length` samples long.
template <class T>
UNBRAID_API Array<T> istft(SpectraView<T> spectra, Index window, Index hop, Index length,
                           const Execution& = {});

}  // namespace unbraid
