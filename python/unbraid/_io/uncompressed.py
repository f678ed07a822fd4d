"""Reading WAV, AIFF and the like with soundfile, for as far as their audio really goes."""

from __future__ import annotations

import io
import struct
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from .._arguments import Floats
from . import broadcast
from .sound import UnreadableFileError, native

_SUBTYPES = {"PCM_S8", "PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW", "ALAW"}
# A program that writes to a pipe cannot know the length, and puts a huge one in its place.
_PLACEHOLDERS = range(0x7F000000, 0x80000001), range(0xFFFFFF00, 0x100000000)
_W64_DATA = b"data\xf3\xac\xd3\x11"


def is_uncompressed(file: soundfile.SoundFile) -> bool:
    return file.format != "FLAC" and file.subtype in _SUBTYPES


def _audio_chunk(file: io.BufferedReader) -> tuple[int, int] | None:
    """Where the audio's chunk starts, and how many bytes the header gives it."""
    kind, long_size = file.read(12)[:4], None
    if kind == b"riff":
        head = kind + bytes(8) + file.read(1 << 16)
        at = head.find(_W64_DATA)
        return (at + 24, int.from_bytes(head[at + 16 : at + 24], "little") - 24) if at > 0 else None
    while kind in (b"RIFF", b"RF64", b"FORM") and len(head := file.read(8)) == 8:
        name, size = struct.unpack(">4sI" if kind == b"FORM" else "<4sI", head)
        start = file.tell()
        if name in (b"data", b"SSND"):
            return start, size if long_size is None else long_size
        if name == b"ds64":
            long_size = int.from_bytes(file.read(16)[8:], "little")
        file.seek(start + size + size % 2)
    return None


def _is_more_audio(file: io.BufferedReader, start: int, end: int) -> bool:
    """Whether what follows the stated audio is no chunk, tag or padding."""
    if end - start < 1024:
        return False
    file.seek(start)
    head = file.read(4096).lstrip(b"\0")
    if head.startswith((b"ID3", b"TAG", b"APETAG")):
        return False
    if not head:
        return end - start > 1 << 16
    is_named = all(32 <= byte < 127 for byte in head[:4])
    return not (is_named and int.from_bytes(head[4:8], "little") < end - start)


class _Tail(io.FileIO):
    """A file from some byte on."""

    def __init__(self, path: Path, origin: int) -> None:
        super().__init__(path)
        self._origin = super().seek(origin)

    def seek(self, offset: int, whence: int = 0, /) -> int:
        return super().seek(offset + self._origin * (whence == 0), whence) - self._origin

    def tell(self) -> int:
        return super().tell() - self._origin


class Uncompressed:
    def __init__(self, path: Path, name: str, file: soundfile.SoundFile) -> None:
        self._name, self._file, self.cut_short = name, file, False
        self._tail: Any = None
        self._buffer: Floats = np.empty((0, file.channels), np.float32)
        self.broadcast = broadcast.read(file)
        self.channels: int = file.channels
        self.rate: int = file.samplerate
        with path.open("rb") as raw:
            if chunk := _audio_chunk(raw):
                (start, size), end = chunk, path.stat().st_size
                piped = any(size in sizes for sizes in _PLACEHOLDERS)
                # A recorder that loses power leaves the length that it last wrote, or none.
                more = file.format in ("WAV", "WAVEX", "RF64") and _is_more_audio(
                    raw, start + size, end
                )
                self.cut_short = not piped and (more or start + size > end + 1)
                if more:
                    file.close()
                    self._tail = _Tail(path, start)
                    self._file = soundfile.SoundFile(
                        self._tail, "r", self.rate, self.channels, file.subtype, "LITTLE", "RAW"
                    )
        self.samples: int = self._file.frames

    @staticmethod
    def open(path: Path, name: str) -> Uncompressed | None:
        try:
            file = soundfile.SoundFile(native(path))
        except (soundfile.LibsndfileError, TypeError):  # TypeError is for a .raw file.
            return None
        if is_uncompressed(file):
            return Uncompressed(path, name, file)
        file.close()
        return None

    def read(self, start: int, count: int) -> Floats:
        self._file.seek(start)
        # Fresh memory for every block would cost more than decoding it.
        if not count <= len(self._buffer) <= 2 * count:
            self._buffer = np.empty((count + count // 64, self.channels), np.float32)
        part: Floats = self._file.read(out=self._buffer[:count])
        if len(part) < count:
            raise UnreadableFileError(f"{self._name} changed or failed while it was being read")
        return part.T

    def close(self) -> None:
        self._file.close()
        if self._tail:
            self._tail.close()
