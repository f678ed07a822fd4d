"""The room model on a spectrogram of the caller's own."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Complexes, Floats, configure, numeric, of_type, optional_whole


@dataclass(frozen=True, eq=False)
class FullRankFit:
    sources: Complexes
    """(sources, bins, frames): the multichannel Wiener estimates at the reference channel."""
    masks: Floats
    """(sources, bins, frames): each one's share of the power."""
    covariances: Complexes
    """(sources, bins, channels, channels): the spatial covariances, each with a trace of 1."""
    cost: Floats


def full_rank(
    spectra: ArrayLike,
    sources: int | None = None,
    *,
    start: ArrayLike | None = None,
    activity: ArrayLike | None = None,
    iterations: int | None = None,
    reference: int | None = None,
    rate: float | None = None,
    threads: int | None = None,
) -> FullRankFit:
    """Fits a cACGMM and then the full-rank model to (channels, bins, frames), in single precision.

    Args:
        sources: needed only without a start or an activity. It may be more than the channels.
        start: (sources, bins, frames) masks to start from.
        activity: (sources, frames), false where a source is silent. Sound that no source explains
            is left out.
        rate: of the audio, 16000 by default. It sets which bins count as neighbours.
    """
    options = configure(
        _core.FullRankOptions(),
        sources=sources,
        iterations=iterations,
        reference=reference,
        rate=rate,
    )
    x = of_type(numeric(spectra, "spectra", "channels, bins, frames"), np.complex64, "spectra")
    masks = _weights(start, "start", "sources, bins, frames")
    active = _weights(activity, "activity", "sources, frames")
    threads = optional_whole(threads, "threads")
    return FullRankFit(*_core.full_rank(x, options, masks, active, threads))


def _weights(values: ArrayLike | None, name: str, axes: str) -> Floats | None:
    if values is None:
        return None
    array = np.asarray(values)
    return of_type(
        numeric(1 * array if array.dtype == bool else array, name, axes), np.float32, name
    )
