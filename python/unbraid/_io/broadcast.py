"""libsndfile's commands that soundfile has no call for: the broadcast-WAV and PEAK chunks."""

from __future__ import annotations

from typing import Any

import soundfile

_GET_BROADCAST, _SET_BROADCAST, _ADD_PEAK_CHUNK = 0x10F0, 0x10F1, 0x1050
# Of SF_BROADCAST_INFO: its size, and the end of the fields that tracks keep.
_SIZE, _KEPT = 864, 348


def _command(file: soundfile.SoundFile, command: int, data: bytearray | None) -> bool:
    library: Any = soundfile
    pointer = library._ffi.from_buffer(data) if data else library._ffi.NULL
    return bool(library._snd.sf_command(file._file, command, pointer, len(data or b"")))


def read(file: soundfile.SoundFile) -> bytes | None:
    """The description, origin and time reference of a broadcast WAV."""
    data = bytearray(_SIZE)
    return bytes(data[:_KEPT]) if _command(file, _GET_BROADCAST, data) else None


def write(file: soundfile.SoundFile, info: bytes) -> None:
    _command(file, _SET_BROADCAST, bytearray(info.ljust(_SIZE, b"\0")))


def omit_peak_chunk(file: soundfile.SoundFile) -> None:
    """It holds the time of writing, so equal tracks would differ."""
    _command(file, _ADD_PEAK_CHUNK, None)
