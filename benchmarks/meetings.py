"""Recordings in which people take turns, with default settings and no count given."""

from __future__ import annotations

import time
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

import unbraid
from unbraid.turns import Turn

from .harness import Array, Case, heading, load_cases, row

STEPS = 100  # in a second
COLLAR_SECONDS = 0.25
ECHO_SECONDS = 0.6
MOST_SDR, MOST_LEAK = 40, 60


def _inside(turns: list[Turn], shape: tuple[int, ...], wider: float = 0) -> Array:
    """(sources, steps): true in a turn that is `wider` seconds longer at both ends."""
    moments = (np.arange(shape[1]) + 0.5) / STEPS
    inside = np.zeros(shape, bool)
    for source, start, stop in turns:
        inside[source] |= (moments > start - wider) & (moments < stop + wider)
    return inside


def _levels(tracks: Array, rate: int) -> Array:
    steps = tracks.shape[1] * STEPS // rate
    squares = np.square(tracks[:, : steps * rate // STEPS], dtype=float)
    levels: Array = squares.reshape(len(tracks), steps, rate // STEPS).mean(axis=2)
    return levels


def diarization_error(case: Case, found: list[Turn], sources: int) -> float:
    """In percent, with overlaps. The ends of a turn and the pauses inside it are not scored."""
    levels = _levels(case.truth, case.rate)
    true = _inside(case.turns, levels.shape)
    ends = _inside(case.turns, levels.shape, COLLAR_SECONDS) & ~_inside(
        case.turns, levels.shape, -COLLAR_SECONDS
    )
    pauses = true & (levels < 0.05 * levels.mean(axis=1, keepdims=True, where=true))
    scored = ~(ends | pauses).any(axis=0)
    true, ours = true[:, scored], _inside(found, (sources, len(scored)))[:, scored]
    agreement = true.astype(float) @ ours.T
    matched = agreement[linear_sum_assignment(agreement, maximize=True)].sum()
    return float(
        100 * (np.maximum(true.sum(axis=0), ours.sum(axis=0)).sum() - matched) / true.sum()
    )


def leak(case: Case, tracks: Array) -> float:
    """By how many dB a track is quieter while its talker is silent, as a mean over the talkers."""
    levels = _levels(tracks, case.rate) + 1e-30
    shape = (len(case.truth), levels.shape[1])
    speaking, silent = _inside(case.turns, shape), ~_inside(case.turns, shape, ECHO_SECONDS)
    ratios = [
        levels[track, speaking[talker]].mean() / levels[track, silent[talker]].mean()
        for talker, track in enumerate(unbraid.metrics.pairing(tracks, case.truth))
        if track is not None and silent[talker].sum() >= 2 * STEPS
    ]
    return float(np.minimum(10 * np.log10(ratios), MOST_LEAK).mean()) if ratios else np.nan


def measure(case: Case) -> list[float]:
    start = time.perf_counter()
    result = unbraid.separate(case.audio, case.rate)
    speed = case.audio.shape[1] / case.rate / (time.perf_counter() - start)
    found = len(result.sources)
    if not found:
        return [0, 0, 100, np.nan, speed]
    sdr = np.minimum(unbraid.metrics.sdr(result.sources, case.truth), MOST_SDR).mean()
    error = diarization_error(case, result.turns, found)
    return [found == len(case.truth), sdr, error, leak(case, result.sources), speed]


def run(cases: list[Path]) -> None:
    warnings.simplefilter("ignore", unbraid.SeparationWarning)
    groups: dict[str, list[list[float]]] = defaultdict(list)
    for case in load_cases(cases):
        if case.turns:
            measured = measure(case)
            groups[case.suite].append(measured)
            groups[f"{case.suite}, {len(case.audio)} microphones"].append(measured)
    heading(
        "Suite", "Count right", "SDR, dB", "Diarization error, %", "Leak, dB", "Times real time"
    )
    for name, table in sorted(groups.items()):
        right, *means = np.nanmean(table, axis=0).tolist()
        row(name, f"{round(right * len(table))} of {len(table)}", *means)
