"""ica beside scikit-learn's FastICA and python-picard, all with their defaults."""

from __future__ import annotations

from functools import partial
from itertools import product

import numpy as np
from picard import picard
from sklearn.decomposition import FastICA

import unbraid

from .harness import Array, heading, row, seconds


def _ours(data: Array) -> Array:
    return unbraid.ica(data).demixing


def _fastica(data: Array) -> Array:
    fit = FastICA(random_state=0)
    fit.fit_transform(data.T)
    return np.asarray(fit.components_)


def _picard(data: Array) -> Array:
    whitening, rotation, _ = picard(data, random_state=0)
    return np.asarray(rotation @ whitening)


def run() -> None:
    heading("Data", "ISR, dB", "FastICA's", "Picard's", "Ours, ms", "Times FastICA", "Times Picard")
    for (count, samples), flat in product([(8, 2500), (8, 100_000), (64, 50_000)], (False, True)):
        random = np.random.default_rng(600 + count)
        sources = random.laplace(size=(count, samples)) / np.sqrt(2)
        if flat:
            sources[::2] = np.sqrt(3) * random.uniform(-1, 1, sources[::2].shape)
        mixing = random.standard_normal((count, count))
        data, methods = mixing @ sources, (_ours, _fastica, _picard)
        scores = [unbraid.metrics.isr(method(data)[None], mixing[None]) for method in methods]
        ours, *theirs = (seconds(partial(method, data)) for method in methods)
        name = f"{count} × {samples:,}, {'half flat' if flat else 'peaky'}"
        row(name, *scores, 1e3 * ours, *(time / ours for time in theirs))
