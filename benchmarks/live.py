"""Stream on one core, in blocks of 10 ms, and beside offline IVA."""

from __future__ import annotations

import time
from itertools import product
from pathlib import Path

import numpy as np

import unbraid
from unbraid.demo import RATE

from .data_sets import room_mixture
from .harness import heading, load_cases, mean_sdr, row

LATENCIES = (0.016, 0.128)


def run(cases: list[Path]) -> None:
    heading("Channels", "Latency, ms", "Times real time", "Slowest block, ms")
    for channels, latency in product((2, 4, 8), LATENCIES):
        stream, times = unbraid.Stream(channels, RATE, latency=latency), []
        for block in np.split(room_mixture(channels, channels, 60), 6000, axis=1):
            start = time.perf_counter()
            stream.process(block)
            times.append(time.perf_counter() - start)
        row(channels, 1e3 * latency, 60 / sum(times), 1e3 * max(times))

    heading("Third loop, dB", "16 ms", "128 ms", "Offline iva, 128 ms window", "Its own window")
    scores = []
    for case in load_cases(cases):
        count, length = case.truth.shape
        if case.suite not in ("rooms", "arrays") or len(case.audio) > 4:
            continue
        tracks = []
        for latency in LATENCIES:
            stream = unbraid.Stream(len(case.audio), case.rate, count, latency=latency)
            tracks.append(np.hstack([stream.process(np.tile(case.audio, 3)), stream.flush()]))
        for window in (stream.latency, None):
            offline = unbraid.separate(case.audio, case.rate, count, "iva", window=window)
            tracks.append(offline.sources)
        scores.append([mean_sdr(y[:, -length:], case.truth) for y in tracks])
        row(case.name, *scores[-1])
    row("mean", *np.mean(scores, axis=0).tolist())
