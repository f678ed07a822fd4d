"""Decoding compressed audio with PyAV. Stated lengths are often wrong, so it is counted."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np

from .._arguments import Floats
from .sound import UnreadableFileError

# Decoded audio past this many bytes waits on disk.
_MEMORY_BYTES = 1 << 27
_FRAME_SAMPLES = 1 << 16
# Only these state an exact length, so only they can show that their end is lost.
_EXACT_CODECS = ("flac", "alac")


class Compressed:
    def __init__(self, path: Path, name: str) -> None:
        self._name, self.cut_short, self.samples = name, False, 0
        self._store = tempfile.SpooledTemporaryFile(_MEMORY_BYTES)  # noqa: SIM115
        try:
            # A playlist must not lead to other files, or to the network.
            with (
                path.open("rb") as file,
                av.open(file, "r", options={"protocol_whitelist": "none"}) as container,
            ):
                self._decode(container)
        except av.FFmpegError as error:
            self.close()
            raise UnreadableFileError(
                f"cannot read {name} ({error.strerror}): it is damaged, unfinished "
                "or not a sound file"
            ) from None
        except BaseException:
            self.close()
            raise

    def _decode(self, container: Any) -> None:
        streams = [stream for stream in container.streams.audio if stream.codec_context]
        if not streams:
            raise UnreadableFileError(f"{self._name} holds no audio that can be decoded")
        stream = max(streams, key=lambda stream: stream.codec_context.layout.nb_channels)
        self.channels: int = stream.codec_context.layout.nb_channels
        self.rate: int = stream.codec_context.sample_rate
        to_float = av.AudioResampler("flt", frame_size=_FRAME_SAMPLES)
        for frame in self._frames(container, stream):
            if frame is not None:
                frame.pts = None
            for block in to_float.resample(frame):
                self.channels, self.rate = block.layout.nb_channels, block.sample_rate
                self._store.write(memoryview(block.planes[0])[: 4 * self.channels * block.samples])
                self.samples += block.samples
        if stream.codec_context.name in _EXACT_CODECS and stream.duration:
            self.cut_short |= self.samples < (stream.duration * stream.time_base - 0.1) * self.rate

    def _frames(self, container: Any, stream: Any) -> Iterator[Any]:
        """They end with None. Damage before the first or after the last shifts nothing."""
        form = None
        for packet in container.demux(stream):
            try:
                frames = packet.decode()
            except av.InvalidDataError:
                self.cut_short = form is not None
                continue
            for frame in frames:
                own = frame.layout.nb_channels, frame.sample_rate
                if self.cut_short or (form or own) != own:
                    cause = "is damaged" if self.cut_short else "changes its channels or rate"
                    raise UnreadableFileError(
                        f"{self._name} {cause} at {frame.time or 0:.1f} s: copy it again, or "
                        "re-save it in an audio editor"
                    )
                form = own
                yield frame
        yield None

    def read(self, start: int, count: int) -> Floats:
        self._store.seek(4 * self.channels * start)
        data = self._store.read(4 * self.channels * count)
        return np.frombuffer(data, np.float32).reshape(count, self.channels).T

    def close(self) -> None:
        self._store.close()
