"""Mean SDR and time on each suite, with every method told the number of sources."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

import unbraid

from .harness import Array, Case, heading, load_cases, mean_sdr, row

# For each suite and method, the SDR and the seconds of each case.
Results = dict[str, dict[str, list[tuple[float, float]]]]


def _methods(case: Case, with_peers: bool) -> dict[str, Callable[[], Array]]:
    count = len(case.truth)
    plain = "iva" if count <= len(case.audio) else "sparse" if case.suite == "panned" else None

    def ours(method: str) -> Callable[[], Array]:
        return lambda: unbraid.separate(case.audio, case.rate, count, method, reference=0).sources

    methods = {method: ours(method) for method in ("auto", plain) if method}
    if with_peers:
        from . import peers

        methods["FastMNMF2"] = lambda: peers.fastmnmf2(case.audio, count)
        if plain == "iva":
            methods["AuxIVA"] = lambda: peers.auxiva(case.audio, count)
    return methods


def _measure(method: Callable[[], Array], case: Case) -> tuple[float, float]:
    start = time.perf_counter()
    try:
        tracks = method()
    except np.linalg.LinAlgError:
        return np.nan, np.nan
    elapsed = time.perf_counter() - start
    return mean_sdr(tracks, case.truth), elapsed


def _draw(results: Results, folder: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((10, 2.9), layout="constrained")
    panels = figure.subplots(1, len(results), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (suite, table) in zip(panels, results.items(), strict=True):
        for name, runs in table.items():
            sdr, elapsed = np.nanmean(runs, axis=0)
            axes.plot(elapsed, sdr, "o", color="C0" if name.islower() else "0.5")
            offset = (0, -14 if name == "AuxIVA" else 6)
            axes.annotate(name, (elapsed, sdr), offset, textcoords="offset points", ha="center")
        axes.set(title=suite, xscale="log", xlabel="seconds a case")
        axes.xaxis.set_major_formatter("{x:g}")
        axes.margins(0.27, 0.15)
    panels[0].set_ylabel("SDR, dB")
    figure.suptitle("unbraid (blue) and pyroomacoustics (grey): higher and further left is better")
    figure.savefig(folder / "quality.png", dpi=90)


def run(cases: list[Path], peers: bool, pictures: Path | None) -> None:
    names = ["auto", "iva", "sparse", *["AuxIVA", "FastMNMF2"] * peers]
    results: Results = defaultdict(lambda: defaultdict(list))
    heading("Case", *names)
    for case in load_cases(cases):
        found = {name: _measure(method, case) for name, method in _methods(case, peers).items()}
        row(f"{case.suite}/{case.name}", *(found[n][0] if n in found else "" for n in names))
        for name, measured in found.items():
            results[case.suite][name].append(measured)
    heading("Mean dB (seconds), less failed runs", "Cases", *names)
    for suite, table in results.items():
        means = {name: np.nanmean(runs, axis=0) for name, runs in table.items()}
        cells = ["{:.1f} ({:.2g})".format(*means[name]) if name in means else "" for name in names]
        row(suite, len(table["auto"]), *cells)
    if pictures:
        _draw(results, pictures)
