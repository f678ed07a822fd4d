"""Reading a take: one sound file, or one for each microphone."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile

from ._arguments import Floats

PathLike = str | os.PathLike[str]
Paths = PathLike | Sequence[PathLike]

# Recorders stop their channels up to a buffer apart.
_LENGTH_TOLERANCE_SECONDS = 0.1
_UNKNOWN_LENGTH = 2**62
# How libsndfile's log says that the audio's chunk is longer than the file, or a stream is cut off.
_SHORT_CHUNK = re.compile(
    r"^\s*(?:data|SSND|Data Size|riff|Riff size)\s*: (\d+) \(should be (\d+)\)", re.MULTILINE
)
_CUT_OFF = re.compile(r"truncated|ended unexpectedly|lacks an end-of-stream")
# A program that writes to a pipe cannot know the length, and puts a huge one in its place.
_PLACEHOLDER_LENGTHS = range(0x7F000000, 0x80000001), range(0xFFFFFF00, 0x100000000)


class UnreadableFileError(ValueError):
    pass


class MissingFileError(UnreadableFileError, FileNotFoundError):
    pass


def as_paths(paths: Paths) -> list[Path]:
    return [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def native(path: Path) -> str | bytes:
    """The name as libsndfile needs it, whatever its encoding."""
    return str(path) if os.name == "nt" else os.fsencode(path)


def _truncated(path: Path) -> UnreadableFileError:
    return UnreadableFileError(
        f"{path} is truncated or damaged: copy it again, or re-save what is left in an audio editor"
    )


def _open(path: Path) -> soundfile.SoundFile:
    if not path.exists():
        raise MissingFileError(f"{path} does not exist: check the path")
    if path.is_dir():
        raise UnreadableFileError(f"{path} is a folder: name a sound file, or use batch")
    if path.stat().st_size == 0:
        raise UnreadableFileError(f"{path} is empty: copy or record it again")
    try:
        return soundfile.SoundFile(native(path))
    except (soundfile.LibsndfileError, TypeError) as error:  # TypeError is for a .raw file.
        cause = str(getattr(error, "error_string", error)).rstrip(".")
        raise UnreadableFileError(
            f"cannot read {path} ({cause}): if it is M4A, AAC or another format that libsndfile "
            "lacks, convert it to WAV or FLAC, such as with ffmpeg"
        ) from None


def _require_whole(path: Path, file: soundfile.SoundFile) -> None:
    if file.frames >= _UNKNOWN_LENGTH:
        raise UnreadableFileError(
            f"{path} does not state its length, or is truncated: re-save it as WAV"
        )
    log = file.extra_info
    for stated, present in _SHORT_CHUNK.findall(log):
        placeholder = any(int(stated) in lengths for lengths in _PLACEHOLDER_LENGTHS)
        if int(stated) > int(present) + 1 and not placeholder:  # A missing pad byte loses nothing.
            raise _truncated(path)
    if _CUT_OFF.search(log):
        raise _truncated(path)
    if file.frames == 0:
        raise UnreadableFileError(f"{path} holds no samples: copy or record it again")


class Take:
    """The open files of one take, read as if they were one."""

    def __init__(self, paths: Paths) -> None:
        self.paths = as_paths(paths)
        if not self.paths:
            raise ValueError("no files were given")
        with ExitStack() as opened:
            self._files = [opened.enter_context(_open(path)) for path in self.paths]
            for path, file in zip(self.paths, self._files, strict=True):
                _require_whole(path, file)
            self.rate: int = self._files[0].samplerate
            self.samples: int = max(file.frames for file in self._files)
            self.channels: int = sum(file.channels for file in self._files)
            self._require_alike()
            self._opened = opened.pop_all()
        self._position = 0

    def __enter__(self) -> Take:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def _require_alike(self) -> None:
        for path, file in zip(self.paths, self._files, strict=True):
            if file.samplerate != self.rate:
                raise ValueError(
                    f"{self.paths[0]} has a rate of {self.rate} Hz and {path} of "
                    f"{file.samplerate} Hz: the microphones of one take must share a rate; "
                    "for separate recordings use batch"
                )
            if self.samples - file.frames > _LENGTH_TOLERANCE_SECONDS * self.rate:
                raise ValueError(
                    f"{path} has a length of {file.frames / self.rate:.2f} s and another file of "
                    f"{self.samples / self.rate:.2f} s: the microphones of one take must be "
                    "equally long; for separate recordings use batch"
                )

    def read(self, start: int, count: int) -> Floats:
        """(channels, count). A file that is a little shorter than the others ends in zeros."""
        parts = []
        for path, file in zip(self.paths, self._files, strict=True):
            due = min(count, max(0, file.frames - start))
            try:
                if start != self._position:
                    file.seek(min(start, file.frames))
                part = file.read(due, dtype="float32", always_2d=True)
            except soundfile.LibsndfileError:
                raise _truncated(path) from None
            if len(part) < due:
                raise _truncated(path)
            parts.append(part if due == count else np.pad(part, ((0, count - due), (0, 0))))
        self._position = start + count
        joined: Floats = parts[0] if len(parts) == 1 else np.hstack(parts)
        return joined.T


def read(paths: Paths) -> tuple[Floats, int]:
    """A whole take as (channels, samples), and its rate."""
    with Take(paths) as take:
        return take.read(0, take.samples), take.rate
