"""Stream on one core, in blocks of 10 ms, and beside offline IVA at the same window."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np

import unbraid
from unbraid.demo import RATE

from .data_sets import room_mixture
from .harness import heading, load_cases, mean_sdr, row


def run(cases: list[Path]) -> None:
    heading("Channels", "Times real time", "Slowest block, ms")
    for channels in (2, 4, 8):
        stream, times = unbraid.Stream(channels, RATE), []
        for block in np.split(room_mixture(channels, channels, 60), 6000, axis=1):
            start = time.perf_counter()
            stream.process(block)
            times.append(time.perf_counter() - start)
        row(channels, 60 / sum(times), 1e3 * max(times))

    heading("Case", "Stream on the third loop, dB", "Offline iva, dB")
    scores = []
    for case in load_cases(cases):
        if case.suite != "rooms" or len(case.audio) != 2:
            continue
        stream = unbraid.Stream(2, case.rate)
        live = np.hstack([stream.process(np.tile(case.audio, 3)), stream.flush()])
        offline = unbraid.separate(case.audio, case.rate, 2, "iva", window=stream.latency).sources
        scores.append([mean_sdr(y[:, -offline.shape[1] :], case.truth) for y in (live, offline)])
        row(case.name, *scores[-1])
    row("mean", *np.mean(scores, axis=0).tolist())
