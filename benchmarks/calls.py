"""A call of every public function, on small and large inputs, each with its yardstick."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from math import comb
from typing import Any

import numpy as np
import scipy.signal

import unbraid
from unbraid import metrics, sparse
from unbraid.demo import RATE

from . import peers
from .data_sets import dependent_data_sets, panned_mixture, room_mixture, sparse_sources, talkers
from .harness import Array

SEED = 7


@dataclass(frozen=True)
class Call:
    name: str
    """As the C++ timer knows it."""
    size: str
    function: Callable[..., Any]
    arrays: tuple[Array, ...]
    peer: Callable[..., Any] | None = None
    operations: float = 0
    """The least arithmetic that the method needs. The arrays' bytes set another limit."""
    rate: int = 0
    sources: int = 0


def _at_rate(audio: Array, rate: int) -> Array:
    resampled: Array = scipy.signal.resample_poly(audio, rate, RATE, axis=1)
    return np.ascontiguousarray(resampled, np.float32)


def _size(audio: Array, rate: int, sources: int | None = None) -> str:
    shape = f"{len(audio)}×{sources}" if sources else f"{len(audio)} channels"
    return f"{shape}, {audio.shape[1] / rate:g} s, {rate / 1000:g} kHz"


def _chain(method: str, audio: Array, rate: int, sources: int, peer: Any = None) -> Call:
    return Call(
        "separate" if method == "auto" else f"separate:{method}",
        _size(audio, rate, sources),
        partial(unbraid.separate, rate=rate, sources=sources, method=method),
        (audio,),
        peer and partial(peer, sources=sources),
        rate=rate,
        sources=sources,
    )


def separations() -> Iterator[Call]:
    for channels, sources, length, rate in [
        (2, 2, 0.5, 8000),
        (2, 2, 7, 44_100),
        (3, 3, 13, RATE),
        (2, 2, 4, 96_000),
        (12, 12, 6, RATE),
        (32, 3, 6, RATE),
    ]:
        audio = _at_rate(room_mixture(channels, sources, length, SEED), rate)
        yield _chain("iva", audio, rate, sources, peers.auxiva)
        yield _chain("auto", audio, rate, sources, peers.auxiva)
    for length, rate in [(0.5, 8000), (7, 44_100)]:
        audio = _at_rate(panned_mixture(4, length), rate)
        yield _chain("sparse", audio, rate, 4)
        yield _chain("auto", audio, rate, 4, peers.fastmnmf2)
    hour = np.tile(room_mixture(2, 2, 60, SEED), 60)
    yield _chain("iva", hour, RATE, 2)
    yield _chain("auto", hour, RATE, 2)

    for channels, length, rate in [(2, 3, 48_000), (6, 13, RATE)]:
        audio = _at_rate(room_mixture(channels, 2, length, SEED), rate)
        result, size = unbraid.separate(audio, rate, 2), _size(audio, rate)
        works: dict[str, Callable[[Array], object]] = {
            "apply": result.apply,
            "images": partial(lambda result, _: result.images(), result),
            "Stream": partial(lambda rate, x: unbraid.Stream(len(x), rate).process(x), rate),
        }
        for name, work in works.items():
            yield Call(name, size, work, (audio,), rate=rate, sources=2)


def spectral_stages() -> Iterator[Call]:
    framing = {"nperseg": 4096, "noverlap": 3072}
    for dtype in ("float32", "float64"):
        for channels, length in [(2, 0.5), (2, 600), (32, 7)]:
            audio = talkers(channels, length, SEED).astype(dtype)
            size = f"{_size(audio, RATE)}, {dtype}"
            yield Call("stft", size, unbraid.stft, (audio,), partial(scipy.signal.stft, **framing))
            spectra = unbraid.stft(audio)
            yield Call(
                "istft", size, unbraid.istft, (spectra,), partial(scipy.signal.istft, **framing)
            )
        for channels, length in [(2, 2), (3, 60), (10, 7)]:
            audio = room_mixture(channels, channels, length, SEED).astype(dtype)
            size, spectra = f"{_size(audio, RATE)}, {dtype}", unbraid.stft(audio)
            for name, model in [("iva", "gauss"), ("iva:nmf", "nmf")]:
                fit = partial(unbraid.iva, model=model, tolerance=0)
                yield Call(name, size, fit, (spectra,), partial(peers.iterate, model=model))
    sets = np.ascontiguousarray(dependent_data_sets(16, 6, 20_000, SEED)[0])
    fit = partial(unbraid.iva, model="multivariate", tolerance=0)
    yield Call("iva:multivariate", "6×16 sets", fit, (sets,), operations=4 * 96**2 * 20_000)


def sparse_stages() -> Iterator[Call]:
    random = np.random.default_rng(SEED)
    for m, n, samples in [(3, 5, 3000), (3, 5, 2_000_000), (4, 6, 200_000)]:
        mixing = random.standard_normal((m, n))
        x, size = mixing @ sparse_sources(n, m - 1, samples, SEED), f"{m}×{n}, {samples:,} samples"
        for dtype in ("float32", "float64"):
            for solve in (sparse.solve_l1, sparse.recover):
                arrays, work = (mixing, x.astype(dtype)), 2 * comb(n, m) * m * m * samples
                yield Call(solve.__name__, f"{size}, {dtype}", solve, arrays, operations=work)
        for search in (sparse.merge_directions, sparse.find_hyperplanes, sparse.estimate_mixing):
            yield Call(search.__name__, size, search, (x,))

        stack = x[:, : samples // (m - 1) * (m - 1)].reshape(m, -1, m - 1).swapaxes(0, 1).copy()
        yield Call("hyperplane_normal", size, sparse.hyperplane_normal, (stack,))
        yield Call(
            "cluster_normals", size, sparse.cluster_normals, (sparse.hyperplane_normal(stack),)
        )
        planes = sparse.hyperplane_normal([mixing[:, s] for s in combinations(range(n), m - 1)])
        yield Call("count_support", size, sparse.count_support, (planes, x))
        yield Call("intersect_planes", size, sparse.intersect_planes, (planes,))

        turns = np.arange(samples) // 500 % n == np.arange(n)[:, None]
        solos = mixing @ (random.standard_normal(turns.shape) * turns)
        yield Call("find_intervals", size, sparse.find_intervals, (solos,))
        yield Call("find_patches", size, sparse.find_patches, (unbraid.stft(solos, 512),))


def scores() -> Iterator[Call]:
    random = np.random.default_rng(SEED)
    for sources, length in [(2, 0.5), (6, 120)]:
        truth = talkers(sources, length, SEED)
        for score in (metrics.sdr, metrics.si_sdr):
            yield Call(score.__name__, _size(truth, RATE), score, (0.9 * truth[::-1], truth))
        matrices = random.standard_normal((2, 2049, sources, sources, 2)) @ np.array([1, 1j])
        yield Call("isr", f"{sources} sources", metrics.isr, tuple(matrices))
        pair = tuple(matrices[:, 0].real.copy())
        yield Call("mixing_error", f"{sources} sources", metrics.mixing_error, pair)


def every_call() -> Iterator[Call]:
    for group in (separations, spectral_stages, sparse_stages, scores):
        yield from group()
