"""The short-time Fourier transform: periodic Hann window, centred frames, zero padding."""

from __future__ import annotations

from numpy.typing import ArrayLike

from . import _core
from ._arguments import Complexes, Floats, inexact, numeric, optional_whole, waveform, whole


def _framing(window: int, hop: int | None) -> tuple[int, int]:
    window = whole(window, "window")
    return window, window // 4 if hop is None else whole(hop, "hop")


def stft(
    audio: ArrayLike, window: int = 4096, hop: int | None = None, *, threads: int | None = None
) -> Complexes:
    """(channels, samples) to (channels, window // 2 + 1, 1 + ceil(samples / hop)).

    `hop` is a quarter of the window by default. The result is unscaled, and keeps the precision.
    """
    array = numeric(audio, "audio")
    spectra = _core.stft(
        waveform(array, None), *_framing(window, hop), optional_whole(threads, "threads")
    )
    return spectra.reshape(array.shape[:-1] + spectra.shape[1:])


def istft(
    spectra: ArrayLike,
    window: int = 4096,
    hop: int | None = None,
    length: int | None = None,
    *,
    threads: int | None = None,
) -> Floats:
    """The inverse of `stft`. Without `length`, the audio is rounded up to a whole hop."""
    given = numeric(spectra, "spectra")
    array = numeric(given[None] if given.ndim == 2 else given, "spectra", "channels, bins, frames")
    window, hop = _framing(window, hop)
    audio = _core.istft(
        inexact(array, "spectra", make_complex=True),
        window,
        hop,
        (array.shape[2] - 1) * hop if length is None else whole(length, "length"),
        optional_whole(threads, "threads"),
    )
    return audio.reshape(given.shape[:-2] + audio.shape[1:])
