"""Mean SDR on each suite, with every method told the number of sources."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

import unbraid

from .harness import Array, Case, heading, load_cases, mean_sdr, row


def _methods(case: Case, with_peers: bool) -> dict[str, Callable[[], Array]]:
    count = len(case.truth)
    plain = "iva" if count <= len(case.audio) else "sparse" if case.suite == "panned" else None

    def ours(method: str) -> Callable[[], Array]:
        return lambda: unbraid.separate(case.audio, case.rate, count, method, reference=0).sources

    methods = {"auto": ours("auto")} | ({"iva or sparse": ours(plain)} if plain else {})
    if with_peers:
        from . import peers

        methods["FastMNMF2"] = lambda: peers.fastmnmf2(case.audio, count)
        if plain == "iva":
            methods["AuxIVA"] = lambda: peers.auxiva(case.audio, count)
    return methods


def _score(method: Callable[[], Array], case: Case) -> float:
    try:
        return mean_sdr(method(), case.truth)
    except np.linalg.LinAlgError:
        return np.nan


def run(cases: list[Path], peers: bool) -> None:
    names = ["auto", "iva or sparse", *["AuxIVA", "FastMNMF2"] * peers]
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    heading("Case", *names)
    for case in load_cases(cases):
        found = {name: _score(method, case) for name, method in _methods(case, peers).items()}
        row(f"{case.suite}/{case.name}", *(found.get(name, "") for name in names))
        for name, score in found.items():
            scores[case.suite][name].append(score)
    heading("Suite (runs that failed are left out)", "Cases", *names)
    for suite, table in scores.items():
        means = [float(np.nanmean(table[name])) if name in table else "" for name in names]
        row(suite, len(table["auto"]), *means)
