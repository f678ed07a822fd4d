"""Reading a take: one sound file, or one for each microphone or recorder."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from numpy.typing import ArrayLike

from .. import _core
from .._arguments import Floats, real, waveform
from .sound import MissingFileError, Sound, UnreadableFileError
from .uncompressed import Uncompressed

PathLike = str | os.PathLike[str]
Paths = PathLike | Sequence[PathLike]

STANDARD_INPUT = Path("-")


@dataclass(frozen=True)
class Origin:
    """What tracks keep of the files that they came from."""

    paths: list[Path] = field(default_factory=list)
    devices: list[dict[str, Any]] = field(default_factory=list)
    broadcast: bytes | None = None
    warnings: list[str] = field(default_factory=list)


def as_paths(paths: Paths) -> list[Path]:
    return [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def is_paths(audio: object) -> bool:
    first = audio[0] if isinstance(audio, list | tuple) and audio else audio
    return isinstance(first, str | os.PathLike)


def _seekable(path: Path, cleanup: ExitStack) -> Path:
    """A pipe is saved first, since a take is read more than once."""
    standard = path == STANDARD_INPUT
    if not standard and path.is_file():
        path.open("rb").close()
        return path
    copy = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "input")
    if sys.stdin.isatty() if standard else path.is_char_device():
        raise UnreadableFileError(f"{path} is a terminal or a device: name a file or a pipe")
    with (
        nullcontext(sys.stdin.buffer) if standard else path.open("rb") as pipe,
        copy.open("wb") as file,
    ):
        shutil.copyfileobj(pipe, file)
    return copy


def _open(path: Path, cleanup: ExitStack) -> Sound:
    try:
        file = _seekable(path, cleanup)
    except FileNotFoundError:
        raise MissingFileError(f"{path} does not exist: check the path") from None
    except IsADirectoryError:
        raise UnreadableFileError(f"{path} is a folder: name a sound file, or use batch") from None
    except OSError as error:
        raise UnreadableFileError(f"cannot read {path}: {error.strerror}") from None
    if file.stat().st_size == 0:
        raise UnreadableFileError(f"{path} is empty: copy or record it again")
    sound: Sound | None = Uncompressed.open(file, str(path))
    if sound is None:
        from .compressed import Compressed

        sound = Compressed(file, str(path))
    cleanup.callback(sound.close)
    if sound.samples == 0:
        raise UnreadableFileError(f"{path} holds no samples: copy or record it again")
    return sound


def _shown(path: Path) -> str:
    return path.name.encode(errors="backslashreplace").decode()


class Take:
    """The open files of one take, as one recording on the first file's clock."""

    def __init__(self, paths: Paths, threads: int | None = None) -> None:
        given = as_paths(paths)
        if not given:
            raise ValueError("no files were given")
        with ExitStack() as cleanup:
            files = [(_shown(path), _open(path, cleanup)) for path in given]
            self.recording = _core.synchronise(
                [_core.Recording(s.channels, s.samples, s.rate, s.read, name) for name, s in files],
                threads,
            )
            self._cleanup = cleanup.pop_all()
        self.rate = files[0][1].rate
        self._only = files[0][1] if len(files) == 1 else None
        warnings = [
            f"{name} is truncated, as when a recorder loses power or a copy stops early: "
            f"the {sound.samples / sound.rate:.1f} s that it holds were used."
            for name, sound in files
            if sound.cut_short
        ]
        self.origin = Origin(
            [path.absolute() for path in given],
            self.recording.devices,
            getattr(files[0][1], "broadcast", None),
            warnings,
        )

    def __enter__(self) -> Take:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def whole(self) -> Floats:
        return (self._only or self.recording).read(0, self.recording.samples)


def read(path: PathLike) -> tuple[Floats, int]:
    """A whole file as (channels, samples), and its rate."""
    with Take(path) as take:
        return take.whole(), take.rate


def load_audio(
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
