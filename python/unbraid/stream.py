"""Live separation."""

from __future__ import annotations

import threading

from numpy.typing import ArrayLike

from . import _core
from ._arguments import Floats, configure, real, waveform, whole


class Stream:
    """Online IVA, for up to as many sources as channels.

    Args:
        sources: as many as channels by default.
        latency: the longest delay to accept, in seconds.
        memory: the seconds of sound that the filter remembers. Less follows movement sooner.
        reference: the channel that the sources are scaled to, while it is not dead.
    """

    def __init__(
        self,
        channels: int,
        rate: float,
        sources: int | None = None,
        *,
        latency: float | None = None,
        memory: float | None = None,
        reference: int | None = None,
    ) -> None:
        options = configure(
            _core.StreamOptions(),
            sources=sources,
            latency=latency,
            memory=memory,
            reference=reference,
        )
        self._stream = _core.Stream(whole(channels, "channels"), real(rate, "rate"), options)
        self._lock = threading.Lock()  # The core runs without the GIL.

    @property
    def sources(self) -> int:
        return self._stream.sources()

    @property
    def latency(self) -> int:
        """The samples by which the output lags the input."""
        return self._stream.latency()

    def process(self, block: ArrayLike) -> Floats:
        """(channels, samples) in, (sources, samples) out. The block size never changes them."""
        with self._lock:
            return self._stream.process(waveform(block))

    def flush(self) -> Floats:
        """The last `latency` samples. What was learnt is kept."""
        with self._lock:
            return self._stream.flush()

    def reset(self) -> None:
        """Forgets everything."""
        with self._lock:
            self._stream.reset()
