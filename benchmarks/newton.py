"""The experiments of the 2018 decoupled relative Newton paper, beside IVA-G."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from independent_vector_analysis import iva_g

import unbraid
from unbraid.demo import RATE, in_room, voices
from unbraid.metrics import isr

from .data_sets import dependent_data_sets, room_mixture
from .harness import Array, heading, mean_sdr, row, seconds

USUAL = {"sets": 10, "sources": 4, "samples": 5000, "iterations": 500}
SWEEPS = {
    "iterations": [1, 3, 10, 30, 100, 500],
    "sets": [2, 5, 10, 20],
    "sources": [2, 4, 6],
    "samples": [200, 1000, 5000, 20_000],
}


def _ours(update: str, model: str, data: Array, iterations: int) -> Array:
    return unbraid.iva(data, update, model, iterations, 1e-7).demixing


def _peer(approach: str, data: Array, iterations: int) -> Array:
    demixing: Array = iva_g(data.transpose(0, 2, 1), approach, max_iter=iterations)[0]
    return demixing.transpose(2, 0, 1)


METHODS: dict[str, Callable[[Array, int], Array]] = {
    "decoupled": partial(_ours, "decoupled", "multivariate"),
    "newton": partial(_ours, "newton", "multivariate"),
    "decoupled, Laplace": partial(_ours, "decoupled", "laplace"),
    "IVA-G, gradient": partial(_peer, "gradient"),
    "IVA-G, Newton": partial(_peer, "newton"),
}


def _isr(label: str, iterations: int, sets: int, sources: int, samples: int, seed: int) -> float:
    np.random.seed(seed)  # The peer draws its start from here.
    data, mixing = dependent_data_sets(sets, sources, samples, seed)
    demixing = METHODS[label](data, iterations)
    # Rows of unit length in the sources' terms, so that the methods' scales do not matter.
    demixing = demixing / np.linalg.norm(demixing @ mixing, axis=2, keepdims=True)
    return isr(demixing, mixing)


@cache
def median_isr(
    pool: Executor, label: str, runs: int, *, iterations: int, sets: int, sources: int, samples: int
) -> float:
    scores = pool.map(partial(_isr, label, iterations, sets, sources, samples), range(runs))
    return float(np.median(list(scores)))


def two_talkers() -> None:
    images = in_room(voices()[:2], [40, -30], reverberation=0.03)
    audio, truth = images.sum(axis=0), images[:, 0]
    heading("Two convolved talkers, 1,024 points", "SDR, dB")
    row("mixture", round(mean_sdr(audio[[0, 0]], truth), 1))
    for model in ("laplace", "gauss"):
        result = unbraid.separate(
            audio, RATE, 2, "iva", window=1024, update="decoupled", model=model
        )
        row(f"decoupled, {model}", mean_sdr(result.sources, truth))


def time_to_converge() -> None:
    rules = ["newton", "decoupled", "ip", "ip2", "iss"]
    heading("Milliseconds (iterations) to 99% of the fall in cost", *rules)
    for channels in (2, 3, 4, 6, 8):
        results = []
        for seed in range(5):
            spectra = unbraid.stft(room_mixture(channels, channels, seed=seed))
            costs = [unbraid.iva(spectra, rule, iterations=150, tolerance=0).cost for rule in rules]
            goal = 0.01 * costs[0][0] + 0.99 * max(cost[-1] for cost in costs)
            counts = [int(np.argmax(cost <= goal)) for cost in costs]
            results.append(
                [
                    (
                        1e3 * seconds(partial(unbraid.iva, spectra, rule, "gauss", count, 0), 0.05),
                        count,
                    )
                    for rule, count in zip(rules, counts, strict=True)
                ]
            )
        row(
            f"{channels} channels",
            *(f"{time:.1f} ({count:.0f})" for time, count in np.median(results, axis=0)),
        )


def run(runs: int, pictures: Path | None) -> None:
    from matplotlib.figure import Figure

    two_talkers()
    time_to_converge()
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"))
    figure = Figure((11, 3.2), layout="constrained")
    for axes, (name, values) in zip(
        figure.subplots(1, 4, sharey=True), SWEEPS.items(), strict=True
    ):
        heading(f"Median ISR in dB, by {name}", *map(str, values))
        for label, marker in zip(METHODS, "osd^x", strict=True):
            scores = [median_isr(pool, label, runs, **USUAL | {name: value}) for value in values]
            row(label, *scores)
            axes.plot(
                values,
                scores,
                marker=marker,
                fillstyle="none",
                label=label if name == "sets" else None,
            )
        axes.set(xlabel=name, xscale="log" if name in ("iterations", "samples") else "linear")
    pool.shutdown()
    figure.axes[0].set_ylabel("median ISR, dB")
    figure.legend(loc="outside upper center", ncols=len(METHODS), frameon=False)
    if pictures:
        figure.savefig(pictures / "newton.png", dpi=90)
