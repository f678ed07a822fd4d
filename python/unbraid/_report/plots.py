"""The pictures of the report. They need matplotlib."""

from __future__ import annotations

import numpy as np

try:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
except ImportError:
    raise ImportError("a report needs matplotlib: install unbraid's report extra") from None

from .._arguments import Complexes, Floats
from ..stft import stft
from ..summary import Summary
from ..turns import Turn

_TOP_HERTZ = 8000
_RANGE_DB = 70


def spectra_of(audio: Floats, rate: float) -> tuple[Complexes, Floats]:
    """The bins that are drawn, and their frequencies."""
    window = 1 << round(np.log2(0.064 * rate))
    hertz = np.fft.rfftfreq(window, 1 / rate)
    shown = hertz <= _TOP_HERTZ
    return stft(audio, window)[:, shown], hertz[shown]


def _figure(width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure((width, height), dpi=110, layout="constrained")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def timeline(turns: list[Turn], sources: int, seconds: float) -> Figure:
    figure, axes = _figure(9, 0.5 + 0.25 * sources)
    for k in range(sources):
        bars = [(start, stop - start) for source, start, stop in turns if source == k]
        # The edge keeps a brief turn in a long recording in sight.
        axes.broken_barh(bars, (k - 0.35, 0.7), color=f"C{k}", linewidth=0.5)
    axes.set_yticks(range(sources), [f"Source {k + 1}" for k in range(sources)])
    axes.set(xlim=(0, seconds), ylim=(sources - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:g} s")
    return figure


def spectrogram(spectrum: Complexes, hertz: Floats, seconds: float, peak: float) -> Figure:
    figure, axes = _figure(9, 1.7)
    decibels = 20 * np.log10(np.abs(spectrum) / peak + 1e-9)
    extent = (0, seconds, 0, hertz[-1] / 1000)
    axes.imshow(
        decibels, "magma", vmin=-_RANGE_DB, vmax=0, origin="lower", aspect="auto", extent=extent
    )
    axes.set(ylabel="kHz")
    axes.xaxis.set_major_formatter("{x:g} s")
    return figure


def directions(mixture: Complexes, tracks: Complexes, hertz: Floats, summary: Summary) -> Figure:
    """Where the loud points of the mixture come from, in the colour of the track that took each."""
    figure, axes = _figure(5.3, 2.8)
    powers = np.abs(mixture) ** 2
    live = np.flatnonzero(powers.sum(axis=(1, 2)) > 0)
    first, last = mixture[live[0] if live.size else 0], mixture[live[-1] if live.size else -1]
    loudness = powers.sum(axis=0) * (hertz[:, None] + 200)  # Speech falls about so with frequency.
    loud = loudness >= np.quantile(loudness, 0.93)
    owners = np.abs(tracks).argmax(axis=0)
    for k in range(summary.sources):
        its = loud & (owners == k)
        if summary.mixture == "panned":
            angles = np.degrees(np.arctan2(np.abs(last[its]), np.abs(first[its])))
            axes.hist(angles, 120, range=(0, 90), color=f"C{k}", alpha=0.75, label=f"{k + 1}")
            axes.set(xlabel="pan angle, from first channel to last (°)", ylabel="points")
        else:
            phases = np.angle(first[its] * last[its].conj(), deg=True)
            heights = np.broadcast_to(hertz[:, None], its.shape)[its] / 1000
            axes.plot(
                phases, heights, ".", color=f"C{k}", markersize=1.5, alpha=0.4, label=f"{k + 1}"
            )
            axes.set(xlabel="phase of first channel over last (°)", ylabel="kHz", xlim=(-180, 180))
    figure.legend(title="Source", loc="outside right upper", frameon=False, markerscale=8)
    return figure


def convergence(cost: list[float]) -> Figure:
    figure, axes = _figure(3.4, 2.8)
    axes.plot(cost, "o-", color="0.2", markersize=3)
    axes.set(xlabel="iteration", ylabel="cost")
    axes.xaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    return figure
