"""Separation in memory."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Complexes, Floats, configure, optional_whole, real, waveform
from ._io.folder import REPORT_NAME
from ._io.reading import Origin, PathLike, Paths, Take, is_paths
from ._io.writing import Encoding, TrackWriter, Written
from .summary import Summary, warn_caller
from .turns import Turn

Progress = Callable[[float], object]


def _load(
    audio: ArrayLike | Paths, rate: float | None, threads: int | None
) -> tuple[Floats, float, Origin]:
    if is_paths(audio):
        with Take(cast(Paths, audio), threads) as take:
            if rate not in (None, take.rate):
                raise ValueError(f"{take.origin.paths[0]} has a rate of {take.rate} Hz, not {rate}")
            return take.whole(), take.rate, take.origin
    if rate is None:
        raise ValueError("an array needs its rate: separate(audio, rate)")
    return waveform(cast(ArrayLike, audio)), real(rate, "rate"), Origin()


class Result:
    """The tracks, and the fit that made them."""

    sources: Floats
    """(sources, samples), as the reference channel hears each, in order of direction."""
    background: Floats
    """(samples,): the reference channel less every source's image there."""
    turns: list[Turn]
    """(source, start, stop) in seconds, by start. `source` is a row of `sources`."""
    summary: Summary
    rate: float

    def __init__(
        self,
        audio: Floats,
        rate: float,
        origin: Origin,
        options: _core.Options,
        progress: Progress | None,
    ) -> None:
        parts = _core.separate(audio, rate, origin.devices, options, progress)
        self.sources, self.background, self.turns, summary, self._fit = parts
        self.summary, self.rate = Summary(**summary), rate
        self.summary.warnings.extend(origin.warnings)
        # The caller may reuse an array before asking for the images.
        self._audio = audio if origin.paths else audio.copy("K")
        self._origin, self._threads = origin, options.threads

    def __repr__(self) -> str:
        return f"<unbraid.Result: {self.summary.choices()[0]}>"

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

    def images(self) -> Floats:
        """(sources, channels, samples): each source as every channel hears it."""
        return self._fit.images_and_background(self._audio, self._threads)[:-1]

    def apply(self, audio: ArrayLike | Paths, *, threads: int | None = None) -> Floats:
        """(sources, samples) for another take from the same rig, in the same order."""
        threads = self._threads if threads is None else optional_whole(threads, "threads")
        samples, _, origin = _load(audio, self.rate, threads)
        warn_caller(origin.warnings)
        return self._fit.apply(samples, threads)

    def write(
        self,
        folder: PathLike,
        *,
        images: bool = False,
        format: str = "wav",
        bits: int | None = None,
        overwrite: bool = False,
        report: bool = False,
    ) -> Written:
        """Writes source-1.wav, ..., background.wav and turns.rttm into `folder`, all or none.

        They are float WAV by default. If an integer format would clip, all get one common gain.
        """
        shape = (len(self._audio) if images else 1, self.sources.shape[1])
        encoding = Encoding(format, bits)
        with TrackWriter(folder, shape, self.rate, encoding, overwrite, self._origin) as writer:
            if report:
                from ._report.page import Shown, write_report

                names = [path.name for path in self._origin.paths] or ["recording"]
                seconds = self.sources.shape[1] / self.rate
                shown = Shown(self._audio, self.sources, self.background, self.rate, seconds)
                write_report(writer.staging / REPORT_NAME, names, shown, self.turns, self.summary)
            if images:
                parts = self._fit.images_and_background(self._audio, self._threads)
                tracks, background = parts[:-1], parts[-1]
            else:
                tracks, background = self.sources[:, None], self.background[None]
            writer.write(tracks)
            writer.write_background(background)
            return writer.commit(self.turns, self.summary.inputs())


def _plain(matrices: Complexes) -> Floats | Complexes:
    return np.ascontiguousarray(matrices[0].real) if len(matrices) == 1 else matrices


def options_of(**settings: Any) -> _core.Options:
    """The core's options, refused here if they suit no recording."""
    unknown = [
        name for name in settings if not isinstance(getattr(_core.Options, name, None), property)
    ]
    if unknown:
        raise ValueError(f"there is no option called {unknown[0]}")
    options = configure(_core.Options(), **settings)
    options.validate()
    return options


def separate(
    audio: ArrayLike | Paths,
    rate: float | None = None,
    sources: int | None = None,
    method: str = "auto",
    threads: int | None = None,
    *,
    window: int | None = None,
    iterations: int | None = None,
    update: str | None = None,
    model: str | None = None,
    reference: int | None = None,
    dereverb: bool = False,
    progress: Progress | None = None,
) -> Result:
    """Separates (channels, samples) audio, a sound file, or a list of files from one take.

    Args:
        sources: counted from the recording by default.
        method: "auto" is the best chain for the recording. "iva" and "sparse" are quick and plain.
        window: in samples. Chosen from the recording by default.
        iterations: the most for "iva", or the rounds of the last fit for "auto".
        update, model: for "iva"; see `unbraid.iva`.
        reference: the channel that the tracks are scaled to.
        dereverb: whether late echo goes to the background, and not to its source's track.
        progress: called with the fraction done. An exception from it stops the work.
    """
    options = options_of(
        sources=sources,
        method=method,
        threads=threads,
        window=window,
        iterations=iterations,
        update=update,
        model=model,
        reference=reference,
        dereverb=dereverb,
    )
    result = Result(*_load(audio, rate, options.threads), options, progress)
    warn_caller(result.summary.warnings)
    return result
