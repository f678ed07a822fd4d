"""From sound files to sound files, in bounded memory."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _core
from ._arguments import Floats
from ._io.folder import REPORT_NAME
from ._io.reading import PathLike, Paths, Take
from ._io.writing import Encoding, TrackWriter, Written
from .separate import Progress, options_of
from .summary import Summary, warn_caller
from .turns import Turn


@dataclass(frozen=True)
class Job:
    """Everything but the paths that decides what is written."""

    settings: dict[str, Any]
    encoding: Encoding
    images: bool
    report: bool

    @staticmethod
    def of(
        images: bool = False,
        format: str = "wav",
        bits: int | None = None,
        report: bool = False,
        **settings: Any,
    ) -> Job:
        options_of(**settings)
        if report:
            from ._report import page as _  # noqa: F401  A missing extra should fail before the work.
        return Job(settings, Encoding(format, bits), bool(images), bool(report))

    def run(
        self,
        paths: Paths,
        folder: PathLike,
        overwrite: bool,
        progress: Progress | None = None,
        before_commit: Callable[[], None] = lambda: None,
    ) -> tuple[Summary, Written]:
        with Take(paths, options_of(**self.settings).threads) as take:
            shape = (take.recording.channels if self.images else 1, take.recording.samples)
            with TrackWriter(
                folder, shape, take.rate, self.encoding, overwrite, take.origin
            ) as writer:
                turns, summary = self._separate(take, writer, progress)
                before_commit()
                return summary, writer.commit(turns, summary.inputs())

    def _separate(
        self, take: Take, writer: TrackWriter, progress: Progress | None
    ) -> tuple[list[Turn], Summary]:
        length = 0
        if self.report:
            from ._report.page import SHOWN_SECONDS, Shown, write_report

            length = min(take.recording.samples, SHOWN_SECONDS * take.rate)
        tracks = _Tee(writer.write, length)
        background = _Tee(writer.write_background, length)
        options = options_of(**self.settings)
        turns, fields = _core.separate_blocks(
            take.recording, tracks, background, options, self.images, progress
        )
        summary = Summary(**fields)
        summary.warnings.extend(take.origin.warnings)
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
        return turns, summary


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
    **options: Any,
) -> tuple[Summary, Written]:
    """Separates a file of any length, or the files of one take, into `folder`.

    It takes the options of `separate` and of `Result.write`, and gives the same tracks.
    """
    summary, written = Job.of(**options).run(paths, folder, overwrite, progress)
    warn_caller(summary.warnings)
    return summary, written
