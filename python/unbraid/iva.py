"""Independent vector analysis on a spectrogram, or on any stack of related data sets."""

from __future__ import annotations

from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _core
from ._arguments import Complexes, Floats, configure, inexact, numeric, of_type, optional_whole


@dataclass(frozen=True, eq=False)
class IvaFit:
    sources: Complexes
    """(sources, bins, frames): `demixing` times the input, as the reference channel hears each."""
    demixing: Complexes
    """(bins, sources, channels)."""
    mixing: Complexes
    """(bins, channels, sources)."""
    cost: Floats
    """At the start, then after each iteration."""
    converged: bool

    @property
    def iterations(self) -> int:
        return len(self.cost) - 1


def iva(
    spectra: ArrayLike,
    update: str | None = None,
    model: str | None = None,
    iterations: int | None = None,
    tolerance: float | None = None,
    threads: int | None = None,
    *,
    sources: int | None = None,
    start: ArrayLike | None = None,
    reference: int | None = None,
    components: int | None = None,
) -> IvaFit:
    """Demixes (channels, bins, frames), or (channels, data sets, samples), keeping the precision.

    Args:
        update: "newton" (the default), "decoupled", "ip", "ip2" or "iss".
        model: "gauss" (the default), "laplace", "nmf" or "multivariate".
        iterations: the most that are run.
        tolerance: stop when the cost falls by less for each bin and source. 0 never stops early.
        sources: as many as channels by default.
        start: a (bins, sources, channels) matrix to start from, in place of whitening.
        reference: the channel that the sources are scaled to.
        components: spectral patterns a source, for "nmf".
    """
    options = configure(
        _core.IvaOptions(),
        update=update,
        model=model,
        iterations=iterations,
        tolerance=tolerance,
        sources=sources,
        reference=reference,
        components=components,
    )
    x = inexact(numeric(spectra, "spectra", "channels, bins, frames"), "spectra", make_complex=True)
    first = None
    if start is not None:
        first = of_type(numeric(start, "start", "bins, sources, channels"), x.dtype, "start")
    return IvaFit(*_core.iva(x, options, first, optional_whole(threads, "threads")))
