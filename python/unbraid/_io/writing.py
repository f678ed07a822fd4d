"""Writing a set of tracks: whole or not at all, never clipped, and never over an input."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from ._arguments import Floats
from .reading import PathLike, native
from .turns import Turn, as_rttm

REPORT_NAME = "report.html"
TURNS_NAME = "turns.rttm"
FORMATS = ("wav", "flac")
BITS = (16, 24, 32)

_TRACK_NAME = re.compile(r"source-\d+\.(wav|flac)")
_OTHER_NAMES = frozenset({"background.wav", "background.flac", TURNS_NAME, REPORT_NAME})
_STAGING_PREFIX = ".unbraid-partial-"
_WAV_BYTES = 2**32 - 2**16
_FLAC_CHANNELS = 8
_COPY_FRAMES = 1 << 18


@dataclass(frozen=True)
class Encoding:
    format: str = "wav"
    bits: int | None = None

    def __post_init__(self) -> None:
        if self.format not in FORMATS:
            raise ValueError(f"format must be wav or flac, not {self.format!r}")
        if self.bits not in (None, *BITS) or (self.format, self.bits) == ("flac", 32):
            raise ValueError(f"bits must be 16 or 24, or 32 for float WAV, not {self.bits!r}")

    @property
    def width(self) -> int:
        return self.bits or (24 if self.format == "flac" else 32)

    @property
    def is_float(self) -> bool:
        return self.width == 32

    def open(self, path: Path, rate: int, channels: int, samples: int) -> soundfile.SoundFile:
        container = self.format.upper()
        if container == "WAV" and channels * samples * self.width // 8 > _WAV_BYTES:
            container = "RF64"
        subtype = "FLOAT" if self.is_float else f"PCM_{self.width}"
        return soundfile.SoundFile(native(path), "w", rate, channels, subtype, format=container)


@dataclass(frozen=True)
class Written:
    paths: list[Path]
    """The sources' tracks."""
    gain: float
    """What all tracks were multiplied by so that an integer format does not clip. Usually 1."""
    background: Path
    turns: Path

    def __iter__(self) -> Iterator[Path]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, index: int) -> Path:
        return self.paths[index]


class DestinationError(ValueError):
    pass


def is_track(name: str) -> bool:
    return _TRACK_NAME.fullmatch(name) is not None


def is_result(name: str) -> bool:
    return is_track(name) or name in _OTHER_NAMES


def folder_name(path: Path) -> str:
    """What the folder of a recording's tracks is called."""
    return path.stem if path.stem.strip(".") else f"_{path.name}"


class TrackWriter:
    """Takes tracks piece by piece in a hidden folder, and gives them their names on `commit`."""

    def __init__(
        self,
        folder: PathLike,
        shape: tuple[int, int],
        rate: float,
        encoding: Encoding,
        overwrite: bool,
        inputs: Iterable[Path] = (),
    ) -> None:
        """`shape` is one track's (channels, samples)."""
        self.folder = Path(folder)
        self._shape, self._rate, self._encoding = shape, round(rate), encoding
        self._overwrite, self._inputs = overwrite, list(inputs)
        self._tracks: dict[str, soundfile.SoundFile] = {}
        self._peak = 0.0
        self._cleanup = ExitStack()
        if encoding.format == "flac" and shape[0] > _FLAC_CHANNELS:
            raise ValueError(f"FLAC holds {_FLAC_CHANNELS} channels, not {shape[0]}: use wav")

    def __enter__(self) -> TrackWriter:
        with self._cleanup, self._storing():
            self._require_free()
            new = [path for path in (self.folder, *self.folder.parents) if not path.exists()]
            self._cleanup.callback(self._remove_if_empty, new)
            self.staging = self._make_staging()
            self._cleanup.callback(shutil.rmtree, self.staging, ignore_errors=True)
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        for track in self._tracks.values():
            with suppress(soundfile.LibsndfileError):
                track.close()
        self._cleanup.close()

    def write(self, pieces: Floats) -> None:
        """Appends (sources, channels, samples)."""
        for k, piece in enumerate(pieces):
            self._append(f"source-{k + 1}", piece)

    def write_background(self, piece: Floats) -> None:
        """Appends (channels, samples)."""
        self._append("background", piece)

    def _append(self, name: str, piece: Floats) -> None:
        """The samples stay floats until their peak is known."""
        with self._storing():
            if name not in self._tracks:
                path = self.staging / f"{name}.float"
                self._tracks[name] = Encoding().open(path, self._rate, *self._shape)
            self._tracks[name].write(piece.T)
        if not self._encoding.is_float:
            self._peak = max(self._peak, float(np.abs(piece).max(initial=0)))

    def commit(self, turns: Iterable[Turn]) -> Written:
        """Moves in the tracks and the turns, and the report if one was put in `staging`."""
        full_scale = 1 - 2.0 ** (2 - self._encoding.width)
        gain = full_scale / self._peak if self._peak > full_scale else 1.0
        suffix = self._encoding.format
        with self._storing():
            moves = {
                self.folder / f"{name}.{suffix}": self._finish(track, gain)
                for name, track in self._tracks.items()
            }
            tracks = [path for path in moves if is_track(path.name)]
            written = Written(
                tracks, gain, self.folder / f"background.{suffix}", self.folder / TURNS_NAME
            )
            recording = self._inputs[0].stem if self._inputs else "recording"
            moves[written.turns] = self.staging / TURNS_NAME
            moves[written.turns].write_bytes(as_rttm(turns, recording).encode())
            if (self.staging / REPORT_NAME).exists():
                moves[self.folder / REPORT_NAME] = self.staging / REPORT_NAME
            # The old set goes first, so that a crash here cannot leave a blend of two runs.
            for stale in self._require_free():
                stale.unlink()
            for final, staged in moves.items():
                staged.replace(final)
            for name in os.listdir(self.folder):
                if (
                    name.startswith(_STAGING_PREFIX) and name != self.staging.name
                ):  # From a killed run.
                    shutil.rmtree(self.folder / name, ignore_errors=True)
        return written

    def _finish(self, track: soundfile.SoundFile, gain: float) -> Path:
        track.close()
        floats = Path(os.fsdecode(track.name))
        if self._encoding.is_float:
            return floats
        encoded = floats.with_suffix(".encoded")
        with self._encoding.open(encoded, self._rate, *self._shape) as file:
            for block in soundfile.blocks(native(floats), _COPY_FRAMES):
                file.write(block * gain)
        floats.unlink()
        return encoded

    def _require_free(self) -> list[Path]:
        found = self.folder.iterdir() if self.folder.is_dir() else ()
        earlier = [path for path in found if is_result(path.name)]
        for path in earlier:
            if path.exists() and any(p.exists() and path.samefile(p) for p in self._inputs):
                raise DestinationError(f"{path} is an input: choose another output folder")
        if earlier and not self._overwrite:
            raise DestinationError(
                f"{self.folder} already holds results: choose another folder, or replace them "
                "with --overwrite (overwrite=True)"
            )
        return earlier

    def _make_staging(self) -> Path:
        # In a batch, a neighbour that fails may remove a parent that we have just found or made.
        for _ in range(3):
            with suppress(FileNotFoundError):
                self.folder.mkdir(parents=True, exist_ok=True)
                break
        return Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=self.folder))

    @staticmethod
    def _remove_if_empty(folders: list[Path]) -> None:
        with suppress(OSError):
            for folder in folders:
                folder.rmdir()

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
        # soundfile reports a short write, as on a full disk, with an assertion.
        except (OSError, soundfile.LibsndfileError, AssertionError) as error:
            cause = getattr(error, "strerror", None) or "the disk is full, or the write failed"
            raise DestinationError(
                f"cannot write to {self.folder} ({cause}): free some space, "
                "or choose another folder"
            ) from None
