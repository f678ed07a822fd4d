"""A live stream between two pipes of interleaved float32."""

from __future__ import annotations

import os

import numpy as np

from .._arguments import Floats
from ..stream import Stream

_READ_BYTES = 1 << 16


def _send(sources: Floats, output: int) -> None:
    rest = memoryview(sources.T.tobytes())
    while rest:
        rest = rest[os.write(output, rest) :]


def pump(live: Stream, channels: int, source: int, output: int) -> None:
    """Answers each read at once, however short, so that the pipe adds no delay."""
    frame, pending = 4 * channels, b""
    while fresh := os.read(source, _READ_BYTES):
        pending += fresh
        whole = len(pending) - len(pending) % frame
        block = np.frombuffer(pending[:whole], np.float32).reshape(-1, channels).T
        pending = pending[whole:]
        try:
            _send(live.process(block), output)
        except ValueError:
            raise ValueError(
                "the input holds NaN or infinity: check that it is raw 32-bit float"
            ) from None
    _send(live.flush(), output)
    if pending:
        raise ValueError(f"the input ended inside a frame: check that it has {channels} channels")
