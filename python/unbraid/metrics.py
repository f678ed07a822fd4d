"""Scores against known sources or a known mixing matrix."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Complexes, Floats, doubles, numeric, of_type

__all__ = ["isr", "mixing_error", "pairing", "sdr", "si_sdr"]


def _score(
    estimates: ArrayLike, references: ArrayLike, forgive_gain: bool = False
) -> tuple[Floats, list[int | None]]:
    named = {"estimates": estimates, "references": references}
    tracks = [numeric(np.atleast_2d(x), name, "sources, samples") for name, x in named.items()]
    dtype = np.float32 if all(x.dtype == np.float32 for x in tracks) else np.float64
    guesses, truths = (of_type(x, dtype, name) for name, x in zip(named, tracks, strict=True))
    return _core.score(guesses, truths, forgive_gain)


def _matrices(values: ArrayLike, name: str) -> Complexes:
    array = numeric(values, name)
    stack = numeric(array[None] if array.ndim == 2 else array, name, "bins, rows, columns")
    return of_type(stack, np.complex128, name)


def sdr(estimates: ArrayLike, references: ArrayLike) -> Floats:
    """10 log10(|s|² / |s - estimate|²) in dB for each reference, under the best pairing.

    No gain or filter is forgiven. A reference left without an estimate is scored against silence.
    """
    return _score(estimates, references)[0]


def si_sdr(estimates: ArrayLike, references: ArrayLike) -> Floats:
    """Like `sdr`, with each estimate's gain and sign forgiven."""
    return _score(estimates, references, forgive_gain=True)[0]


def pairing(estimates: ArrayLike, references: ArrayLike) -> list[int | None]:
    """The estimate that `sdr` pairs with each reference."""
    return _score(estimates, references)[1]


def isr(demixing: ArrayLike, mixing: ArrayLike) -> float:
    """The mean of |G_ij|² / |G_ii|² over i != j and bins, in dB, for G = demixing @ mixing.

    The sources are put in the one order that suits all bins best.
    """
    return _core.isr(_matrices(demixing, "demixing"), _matrices(mixing, "mixing"))


def mixing_error(estimate: ArrayLike, truth: ArrayLike) -> float:
    """The squared Frobenius distance between unit columns, at the best order and signs."""
    axes = "channels, sources"
    return _core.mixing_error(doubles(estimate, "estimate", axes), doubles(truth, "truth", axes))
