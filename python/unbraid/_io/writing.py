"""Writing a set of tracks: whole or not at all, never clipped, and never over an input."""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from .._arguments import Floats
from ..turns import Turn, as_rttm
from . import broadcast
from .folder import TURNS_NAME, finish_install, install, is_track, locked, new_staging, results_in
from .reading import Origin, PathLike
from .sound import native

FORMATS = ("wav", "flac")
BITS = (16, 24, 32)

_WAV_BYTES = 2**32 - 2**16
_FLAC_CHANNELS, _FLAC_RATE = 8, 655_350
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

    def open(
        self, path: Path, rate: int, channels: int, samples: int, origin: Origin
    ) -> soundfile.SoundFile:
        container = self.format.upper()
        if container == "WAV" and channels * samples * self.width // 8 > _WAV_BYTES:
            container = "RF64"
        subtype = "FLOAT" if self.is_float else f"PCM_{self.width}"
        file = soundfile.SoundFile(native(path), "w", rate, channels, subtype, format=container)
        broadcast.omit_peak_chunk(file)
        if origin.broadcast and self.format == "wav":
            broadcast.write(file, origin.broadcast)
        return file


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


class TrackWriter:
    """Takes tracks piece by piece in a hidden folder, and gives them their names on `commit`."""

    def __init__(
        self,
        folder: PathLike,
        shape: tuple[int, int],
        rate: float,
        encoding: Encoding,
        overwrite: bool,
        origin: Origin,
    ) -> None:
        """`shape` is one track's (channels, samples)."""
        self.folder = Path(folder)
        self._shape, self._rate, self._encoding = shape, round(rate), encoding
        self._overwrite, self._origin = overwrite, origin
        self._tracks: dict[str, soundfile.SoundFile] = {}
        self._peak = 0.0
        self._cleanup = ExitStack()
        if encoding.format == "flac" and shape[0] > _FLAC_CHANNELS:
            raise ValueError(f"FLAC holds {_FLAC_CHANNELS} channels, not {shape[0]}: use wav")
        # Past 65,535 Hz, it stores the rate in tens.
        if encoding.format == "flac" and (rate > _FLAC_RATE or (rate > 65_535 and rate % 10)):
            raise ValueError(f"FLAC cannot hold a rate of {rate:.0f} Hz: use wav")

    def __enter__(self) -> TrackWriter:
        with self._cleanup, self._storing():
            new = [path for path in (self.folder, *self.folder.parents) if not path.exists()]
            self._cleanup.callback(self._remove_if_empty, new)
            self._make_staging()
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
                self._tracks[name] = Encoding().open(path, self._rate, *self._shape, self._origin)
            self._tracks[name].write(piece.T)
        if not self._encoding.is_float:
            self._peak = max(self._peak, float(np.abs(piece).max(initial=0)))

    def commit(self, turns: Iterable[Turn], titles: list[str]) -> Written:
        """Moves in the tracks and the turns, and the report if one was put in `staging`."""
        full_scale = 1 - 2.0 ** (2 - self._encoding.width)
        gain = full_scale / self._peak if self._peak > full_scale else 1.0
        title_of = {f"source-{k}": title for k, title in enumerate(titles, 1)}
        recording = self._origin.paths[0].stem if self._origin.paths else "recording"
        with self._storing():
            names = [self._finish(t, gain, title_of.get(name)) for name, t in self._tracks.items()]
            (self.staging / TURNS_NAME).write_bytes(as_rttm(turns, recording).encode())
            with locked(self.folder):
                self._require_free()
                install(self.staging)
        background = self.folder / f"background.{self._encoding.format}"
        tracks = [self.folder / name for name in names if is_track(name)]
        return Written(tracks, gain, background, self.folder / TURNS_NAME)

    def _finish(self, track: soundfile.SoundFile, gain: float, title: str | None) -> str:
        floats = Path(os.fsdecode(track.name))
        final = floats.with_suffix(f".{self._encoding.format}")
        if title:
            track.title = title
        track.close()
        if self._encoding.is_float:
            return floats.rename(final).name
        bits = self._encoding.width
        with self._encoding.open(final, self._rate, *self._shape, self._origin) as file:
            if title:
                file.title = title
            # Given floats, libsndfile would round down.
            for block in soundfile.blocks(native(floats), _COPY_FRAMES):
                file.write(np.rint(block * gain * 2 ** (bits - 1)).astype(np.int32) << 32 - bits)
        floats.unlink()
        return final.name

    def _require_free(self) -> None:
        finish_install(self.folder)
        earlier = results_in(self.folder)
        for path in earlier:
            if path.exists() and any(p.exists() and path.samefile(p) for p in self._origin.paths):
                raise DestinationError(f"{path} is an input: choose another output folder")
        if earlier and not self._overwrite:
            raise DestinationError(
                f"{self.folder} already holds results: choose another folder, or replace them "
                "with --overwrite (overwrite=True)"
            )

    def _make_staging(self) -> None:
        # A neighbour that fails may remove a folder that we have just found or made.
        for attempts_left in (2, 1, 0):
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                with locked(self.folder):
                    self._require_free()
                    self.staging = new_staging(self.folder)
                    self._cleanup.enter_context(locked(self.staging))
                    self._cleanup.callback(shutil.rmtree, self.staging, ignore_errors=True)
                    return
            except FileNotFoundError:
                if not attempts_left:
                    raise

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
            full = getattr(error, "errno", errno.ENOSPC) in (
                errno.ENOSPC,
                errno.EDQUOT,
                errno.EFBIG,
            )
            remedy = "free some space, or " * full + "choose another folder"
            raise DestinationError(f"cannot write to {self.folder} ({cause}): {remedy}") from None
