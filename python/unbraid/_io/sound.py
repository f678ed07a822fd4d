"""What every open sound file offers."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Protocol

from .._arguments import Floats


class UnreadableFileError(ValueError):
    pass


class MissingFileError(UnreadableFileError, FileNotFoundError):
    pass


class Sound(Protocol):
    channels: int
    samples: int
    rate: int
    cut_short: bool
    """Whether the file was never finished, or has lost its end."""

    def read(self, start: int, count: int) -> Floats:
        """(channels, count), which may last only until the next call."""

    def close(self) -> None: ...


def native(path: Path) -> str | bytes:
    """The name as libsndfile needs it, whatever its encoding."""
    return str(path) if os.name == "nt" else os.fsencode(path)
