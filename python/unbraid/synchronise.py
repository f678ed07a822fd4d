"""Putting several recorders on one clock."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Floats, optional_whole, real, waveform
from ._io.reading import Paths, Take, is_paths
from .summary import warn_caller


@dataclass(frozen=True)
class Synchronised:
    audio: Floats
    """(channels, samples) on the first recorder's clock, from its start to the last stop."""
    rate: float
    offsets: list[float]
    """The seconds by which each recorder started after the first."""
    ppm: list[float]
    """How much faster each samples than the first, in parts per million."""


def _recording_of(values: ArrayLike, rate: float) -> _core.Recording:
    audio = waveform(values)
    channels, samples = audio.shape
    return _core.Recording(
        channels, samples, real(rate, "rate"), lambda at, count: audio[:, at : at + count], ""
    )


def _result_of(recording: _core.Recording) -> Synchronised:
    offsets, ppm = ([device[key] for device in recording.devices] for key in ("offset", "ppm"))
    audio = np.ascontiguousarray(recording.read(0, recording.samples))
    return Synchronised(audio, recording.rate, offsets, ppm)


def synchronise(
    recorders: Sequence[ArrayLike] | Paths,
    rate: float | Sequence[float] | None = None,
    *,
    threads: int | None = None,
) -> Synchronised:
    """Lines up files, or arrays of (samples,) or (channels, samples), by the sound that they share.

    Arrays need one `rate`, or one each. A channel is zero while its recorder is off.
    """
    threads = optional_whole(threads, "threads")
    if is_paths(recorders):
        with Take(cast(Paths, recorders), threads) as take:
            warn_caller(take.origin.warnings)
            return _result_of(take.recording)
    if rate is None:
        raise ValueError("arrays need their rate: synchronise(arrays, rate)")
    arrays = cast(Sequence[ArrayLike], recorders)
    rates = np.ravel(rate).tolist() * (1 if np.ndim(rate) else len(arrays))
    if len(rates) != len(arrays):
        raise ValueError(f"there are {len(rates)} rates for {len(arrays)} recorders")
    return _result_of(_core.synchronise(list(map(_recording_of, arrays, rates)), threads))
