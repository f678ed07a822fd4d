"""Independent component analysis of instantaneous mixtures that need not be sound."""

from __future__ import annotations

from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _core
from ._arguments import Floats, configure, inexact, numeric, optional_whole


@dataclass(frozen=True, eq=False)
class IcaFit:
    """The data are `mixing @ sources + mean[:, None]`, less any dimensions that were dropped."""

    sources: Floats
    """(sources, samples), of unit variance, the strongest first."""
    demixing: Floats
    """(sources, channels), for data less `mean`."""
    mixing: Floats
    """(channels, sources). The largest entry of each column is positive."""
    mean: Floats
    """(channels,)."""
    iterations: int
    converged: bool


def ica(
    data: ArrayLike,
    sources: int | None = None,
    *,
    iterations: int | None = None,
    tolerance: float | None = None,
    threads: int | None = None,
) -> IcaFit:
    """Unmixes real (channels, samples) data, such as an ECG or an EEG, at any rate.

    Args:
        sources: as many as the data have dimensions by default. Fewer keeps the principal
            components.
        iterations: the most that are run.
        tolerance: stop once no entry of the relative gradient is larger.
    """
    options = configure(
        _core.IcaOptions(), sources=sources, iterations=iterations, tolerance=tolerance
    )
    x = numeric(data, "data", "channels, samples")
    if x.dtype.kind == "c":
        raise ValueError("data must be real: use iva for complex data")
    return IcaFit(*_core.ica(inexact(x, "data"), options, optional_whole(threads, "threads")))
