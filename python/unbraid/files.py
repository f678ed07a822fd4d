"""From sound files to sound files, in bounded memory."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from . import _core
from ._arguments import Floats
from ._io.folder import REPORT_NAME
from ._io.reading import PathLike, Paths, Take, as_paths
from ._io.writing import Encoding, TrackWriter, Written
from .model import Model
from .separate import Progress, model_of, options_of, summary_of
from .summary import Summary, warn_caller
from .turns import Guide, Guides, Turn, Turns


@dataclass(frozen=True)
class Job:
    """Everything but the paths that decides what is written."""

    settings: dict[str, Any]
    encoding: Encoding
    images: bool
    report: bool
    guides: Guides | None = None

    @staticmethod
    def of(
        images: bool = False,
        format: str = "wav",
        bits: int | None = None,
        report: bool = False,
        turns: Turns | None = None,
        **settings: Any,
    ) -> Job:
        settings["model"] = model_of(settings.get("model"))
        if isinstance(settings["model"], Model):  # A Result would carry its audio to every worker.
            settings["model"] = Model(settings["model"]._fit)
        options_of(**settings)
        if report:
            from ._report import page as _  # noqa: F401  A missing extra should fail before the work.
        guides = None if turns is None else Guides.of(turns)
        return Job(settings, Encoding(format, bits), bool(images), bool(report), guides)

    def guide(self, paths: Paths) -> Guide | None:
        return self.guides.choose(as_paths(paths)[0]) if self.guides else None

    def only_for(self, paths: Paths) -> Job:
        """For one take of a batch, whose turns must name it."""
        if self.guides is None:
            return self
        return replace(
            self, guides=Guides({"": self.guides.choose(as_paths(paths)[0], by_name=True)})
        )

    def run(
        self,
        paths: Paths,
        folder: PathLike,
        overwrite: bool,
        progress: Progress | None = None,
        before_commit: Callable[[], None] = lambda: None,
        save_model: PathLike | None = None,
    ) -> tuple[Summary, Written]:
        guide = self.guide(paths)
        if save_model is not None:
            _core.require_model_path(os.fsencode(save_model))
        with Take(paths, options_of(guide, **self.settings).threads) as take:
            shape = (take.recording.channels if self.images else 1, take.recording.samples)
            with TrackWriter(
                folder, shape, take.rate, self.encoding, overwrite, take.origin
            ) as writer:
                turns, summary, model = self._separate(take, guide, writer, progress)
                if save_model is not None:
                    model.save(save_model)
                before_commit()
                return summary, writer.commit(turns, summary.inputs())

    def _separate(
        self, take: Take, guide: Guide | None, writer: TrackWriter, progress: Progress | None
    ) -> tuple[list[Turn], Summary, Model]:
        length = 0
        if self.report:
            from ._report.page import SHOWN_SECONDS, Shown, write_report

            length = min(take.recording.samples, SHOWN_SECONDS * take.rate)
        tracks = _Tee(writer.write, length)
        background = _Tee(writer.write_background, length)
        options = options_of(guide, **self.settings)
        turns, fields, fit = _core.separate_blocks(
            take.recording, tracks, background, options, self.images, progress
        )
        summary = summary_of(fields, take.origin, guide)
        if self.report:
            channels = summary.references if self.images else [0] * summary.sources
            shown = Shown(
                take.recording.read(0, length),
                tracks.kept()[range(summary.sources), channels],
                background.kept()[min(channels, default=0)],
                take.rate,
                take.recording.samples / take.rate,
            )
            names = [path.name for path in take.origin.paths]
            write_report(writer.staging / REPORT_NAME, names, shown, turns, summary)
        return turns, summary, Model(fit)


class _Tee:
    """Passes pieces on, and keeps those that hold the first `length` samples."""

    def __init__(self, write: Callable[[Floats], None], length: int) -> None:
        self._write, self._length = write, length
        self._pieces: list[Floats] = []

    def __call__(self, piece: Floats) -> None:
        self._write(piece)
        if self._length > 0:
            self._pieces.append(piece)
            self._length -= piece.shape[-1]

    def kept(self) -> Floats:
        return np.concatenate(self._pieces, axis=-1)


def separate_file(
    paths: Paths,
    folder: PathLike,
    *,
    overwrite: bool = False,
    progress: Progress | None = None,
    save_model: PathLike | None = None,
    **options: Any,
) -> tuple[Summary, Written]:
    """Separates a file of any length, or the files of one take, into `folder`.

    It takes the options of `separate` and of `Result.write`, and gives the same tracks.
    `save_model` names a file for the fit.
    """
    summary, written = Job.of(**options).run(
        paths, folder, overwrite, progress, save_model=save_model
    )
    warn_caller(summary.warnings)
    return summary, written
