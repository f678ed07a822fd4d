"""Separation in memory."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable
from typing import Any, cast

from numpy.typing import ArrayLike

from . import _core
from ._arguments import Floats, choices, configure
from ._io.folder import REPORT_NAME
from ._io.reading import Origin, PathLike, Paths, as_paths, is_paths, load_audio
from ._io.writing import Encoding, TrackWriter, Written
from .model import Model, load
from .summary import Summary, warn_caller
from .turns import Guide, Guides, Turn, Turns

Progress = Callable[[float], object]
ModelChoice = PathLike | Model | None


class Result(Model):
    """The tracks, and the fit that made them."""

    sources: Floats
    """(sources, samples), as the reference channel hears each, in order of direction."""
    background: Floats
    """(samples,): the reference channel less every source's image there."""
    turns: list[Turn]
    """(source, start, stop) in seconds, by start. `source` is a row of `sources`."""
    summary: Summary
    labels: list[Hashable]
    """The label of each source in the given turns, or else source-1, source-2, ..."""

    def __init__(
        self,
        audio: Floats,
        rate: float,
        origin: Origin,
        options: _core.Options,
        guide: Guide | None,
        progress: Progress | None,
    ) -> None:
        parts = _core.separate(audio, rate, origin.devices, options, progress)
        self.sources, self.background, self.turns, summary, fit = parts
        super().__init__(fit, options.threads)
        self.summary = summary_of(summary, origin, guide)
        self.labels = (
            guide.labels if guide else [f"source-{k + 1}" for k in range(len(self.sources))]
        )
        # The caller may reuse an array before asking for the images.
        self._audio = audio if origin.paths else audio.copy("K")
        self._origin, self._guide = origin, guide

    def __repr__(self) -> str:
        return f"<unbraid.Result: {self.summary.choices()[0]}>"

    def images(self) -> Floats:
        """(sources, channels, samples): each source as every channel hears it."""
        return self._images_and_background()[:-1]

    def masks(self) -> Floats:
        """(sources, bins, frames): each source's share of the power. The rest is background.

        They fit `stft(audio, summary.window)`, whose hop is a quarter of the window.
        """
        return _core.ratio_masks(self.sources, self.background, self.summary.window, self._threads)

    def _images_and_background(self) -> Floats:
        fit = self._fit.with_turns(self._guide.turns) if self._guide else self._fit
        return fit.images_and_background(self._audio, self._threads)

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
                parts = self._images_and_background()
                tracks, background = parts[:-1], parts[-1]
            else:
                tracks, background = self.sources[:, None], self.background[None]
            writer.write(tracks)
            writer.write_background(background)
            return writer.commit(self.turns, self.summary.inputs())


def summary_of(fields: dict[str, Any], origin: Origin, guide: Guide | None) -> Summary:
    summary = Summary(**fields)
    summary.warnings.extend(origin.warnings)
    summary.reasons.extend(guide.reasons() if guide else [])
    return summary


def model_of(model: ModelChoice) -> str | Model | None:
    """The name of one of IVA's source models, or a saved model."""
    if model is None or isinstance(model, Model):
        return model
    if model in choices("model"):
        return str(model)
    if not isinstance(model, str | os.PathLike) or not os.path.exists(model):
        raise ValueError(
            f"model must be one of gauss, laplace, nmf, or a saved model's file, not {model!r}"
        )
    return load(model)


def options_of(guide: Guide | None = None, /, **settings: Any) -> _core.Options:
    """The core's options, refused here if they suit no recording."""
    for name in settings:
        if name == "fit" or not isinstance(getattr(_core.Options, name, None), property):
            raise ValueError(f"there is no option called {name}")
    model = model_of(settings.pop("model", None))
    options = configure(
        _core.Options(), **settings, model=model if isinstance(model, str) else None
    )
    if isinstance(model, Model):
        options.fit = model._fit
    if guide:
        options.set_turns(guide.turns)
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
    model: ModelChoice = None,
    reference: int | None = None,
    dereverb: bool = False,
    turns: Turns | None = None,
    progress: Progress | None = None,
) -> Result:
    """Separates (channels, samples) audio, a sound file, or a list of files from one take.

    Args:
        sources: counted from the recording by default.
        method: "auto" is the best chain for the recording. "iva" and "sparse" are quick and plain.
        window: in samples. Chosen from the recording by default.
        iterations: the most for "iva", or the rounds of the last fit for "auto".
        update: for "iva"; see `unbraid.iva`.
        model: for "iva" its source model. Or a saved model or its file, in place of a new fit.
        reference: the channel that the tracks are scaled to.
        dereverb: whether late echo goes to the background, and not to its source's track.
        turns: who speaks when, as (label, start, stop) in seconds or an RTTM file. There is then
            a track for each label, in order of first appearance.
        progress: called with the fraction done. An exception from it stops the work.
    """
    guide = None
    if turns is not None:
        guide = Guides.of(turns).choose(
            as_paths(cast(Paths, audio))[0] if is_paths(audio) else None
        )
    options = options_of(
        guide,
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
    result = Result(*load_audio(audio, rate, options.threads), options, guide, progress)
    warn_caller(result.summary.warnings)
    return result
