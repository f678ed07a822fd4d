"""A fit that outlasts its recording."""

from __future__ import annotations

import os
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Complexes, Floats, optional_whole
from ._io.reading import PathLike, Paths, load_audio
from .summary import warn_caller


class Model:
    """What was learnt of the microphones and the sources' places."""

    def __init__(self, fit: _core.Fit, threads: int | None = None) -> None:
        self._fit, self._threads = fit, threads

    @property
    def rate(self) -> float:
        rate = self._fit.rate()
        return int(rate) if rate.is_integer() else rate

    @property
    def channels(self) -> int:
        return self._fit.channels()

    @cached_property
    def mixing(self) -> Floats | Complexes:
        """Real (channels, sources) if panned, else complex (bins, channels, sources).

        A source's entry for its reference channel is 1.
        """
        return _plain(self._fit.mixing())

    @cached_property
    def demixing(self) -> Floats | Complexes | None:
        """(sources, channels) or (bins, sources, channels), if the chain is a linear filter."""
        matrices = self._fit.demixing()
        return _plain(matrices) if matrices.size else None

    def apply(
        self, audio: ArrayLike | Paths, rate: float | None = None, *, threads: int | None = None
    ) -> Floats:
        """(sources, samples) for another take from the same rig, in the same order.

        The rate of a file is checked, and that of an array if it is given.
        """
        if rate not in (None, self.rate):
            raise ValueError(f"the fit is for a rate of {self.rate} Hz, not {rate}")
        threads = self._threads if threads is None else optional_whole(threads, "threads")
        samples, _, origin = load_audio(audio, self.rate, threads)
        warn_caller(origin.warnings)
        return self._fit.apply(samples, threads)

    def save(self, path: PathLike) -> None:
        """Writes the fit for `load`. An earlier model there is replaced, but no other file."""
        self._fit.save(os.fsencode(path))


def _plain(matrices: Complexes) -> Floats | Complexes:
    return np.ascontiguousarray(matrices[0].real) if len(matrices) == 1 else matrices


def load(path: PathLike) -> Model:
    """Reads what `save` wrote. The file holds only numbers, and runs no code."""
    return Model(_core.load(os.fsencode(path)))
