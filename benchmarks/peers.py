"""pyroomacoustics from waveform to waveform, as its documentation has it used."""

from __future__ import annotations

from functools import partial

import numpy as np
import pyroomacoustics as pra

from .harness import Array

WINDOW, HOP = 4096, 1024


def analyse(audio: Array) -> Array:
    """(frames, bins, channels)."""
    padded = np.pad(audio, ((0, 0), (0, WINDOW))).T
    spectra: Array = pra.transform.stft.analysis(padded, WINDOW, HOP, win=pra.hann(WINDOW))
    return spectra


def synthesise(spectra: Array, length: int) -> Array:
    window = pra.transform.stft.compute_synthesis_window(pra.hann(WINDOW), HOP)
    tracks: Array = pra.transform.stft.synthesis(spectra, WINDOW, HOP, win=window)
    return tracks.reshape(len(tracks), -1).T[:, WINDOW - HOP :][:, :length]


def iterate(spectra: Array, model: str) -> None:
    """The 50 iterations of `unbraid.iva` on (channels, bins, frames)."""
    method = pra.bss.ilrma if model == "nmf" else partial(pra.bss.auxiva, model=model)
    method(np.ascontiguousarray(spectra.T), n_iter=50)


def auxiva(audio: Array, sources: int) -> Array:
    spectra = pra.bss.auxiva(analyse(audio), n_src=sources, n_iter=50, model="gauss")
    return synthesise(spectra, audio.shape[1])


def fastmnmf2(audio: Array, sources: int) -> Array:
    np.random.seed(0)
    return synthesise(pra.bss.fastmnmf2(analyse(audio), n_src=sources, n_iter=100), audio.shape[1])
