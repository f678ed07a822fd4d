"""The kernels that no public function exposes alone, called through tests/cpp/probe.cpp."""

import ctypes
from pathlib import Path

import numpy as np
import pytest

from reference import spatial as oracle

BINS, FRAMES, SOURCES = 37, 45, 3


@pytest.fixture(scope="module")
def probe():
    built = list(Path(__file__).parents[3].glob("build/dev/tests/cpp/*probe.so"))
    if not built:
        pytest.skip("the probe is built by make test")
    library = ctypes.CDLL(str(built[0]))

    def call(name, *arguments):
        """Arrays are (bins, frames, rows), and are updated in place."""
        arrays = [np.ascontiguousarray(a, np.float32) for a in arguments]
        shapes = np.array([(*a.shape, 1, 1)[:3] for a in arrays], np.intp)
        pointers = np.array([a.ctypes.data for a in arrays], np.uintp)
        library.probe(name.encode(), len(arrays), pointers.ctypes, shapes.ctypes)
        return arrays

    return call


def split(values):
    return np.ascontiguousarray(values).view(float)


def packed(shapes):
    lower = np.tril(shapes.real) + np.tril(shapes.imag, -1).swapaxes(-1, -2)
    return lower.reshape(*shapes.shape[:2], -1)


def model(m):
    random = np.random.default_rng(m)
    x = random.standard_normal((BINS, FRAMES, m, 2)) @ [1, 1j]
    shapes = oracle.weighted_shapes(x, random.random((BINS, FRAMES, SOURCES)) ** 6)
    return x, shapes, 0.1 + random.random((BINS, FRAMES, SOURCES))


def close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=2e-3, atol=2e-3)


@pytest.mark.parametrize("m", [2, 3, 4, 6, 9])
def test_clustering(probe, m):
    x, shapes, field = model(m)
    weights = field / (abs(x) ** 2).sum(axis=-1, keepdims=True)
    close(
        probe("shapes", split(x), packed(shapes), field)[1],
        packed(oracle.weighted_shapes(x, weights)),
    )
    _, new_shapes, masks, _ = probe("cluster", split(x), packed(shapes), field, field[0])
    expected_shapes, expected_masks = oracle.cluster_round(x, shapes, field[0])
    close(masks, expected_masks)
    close(new_shapes, packed(expected_shapes))


@pytest.mark.parametrize("m", [2, 3, 4, 6, 9])
def test_fitting_and_filtering(probe, m):
    x, shapes, variances = model(m)
    _, new_shapes, _, powers, claims = probe("fit", split(x), packed(shapes), *[variances] * 3)
    expected = oracle.fit(x, shapes, variances)
    close(powers, expected[0])
    close(claims, expected[1])
    close(new_shapes, packed(expected[2]))

    ear, room = x[:, 0, :, None], np.zeros((BINS, FRAMES, 2 * SOURCES))
    heard = probe("filter", split(x), packed(shapes), variances, split(ear), room)[-1]
    close(heard, split(np.einsum("ftsi,fi->fts", oracle.wiener(x, shapes, variances), x[:, 0])))


def test_blur_reaches_across_tiles(probe):
    field = model(2)[2]
    close(probe("blur", field, field, [1.5, 0.5, 0.25])[1], oracle.blur(field, 1.5, 0.5, 0.25))


def test_affinities(probe):
    random = np.random.default_rng(0)
    columns, vectors = (
        random.standard_normal((BINS, FRAMES, 1)),
        random.standard_normal((11, FRAMES)),
    )
    result = probe("affinities", columns, vectors, np.zeros((BINS, 11, 1)))[-1]
    close(result, np.maximum(vectors @ columns, 0) ** 2)


def test_nmf(probe):
    random, power = np.random.default_rng(0), model(2)[2]
    start = 0.1 + random.random((BINS, SOURCES, 5)), 0.1 + random.random((FRAMES, SOURCES, 5))
    weights, patterns, gains, cost = probe("nmf", power, *start, np.zeros((BINS, 1, 1)))
    expected = oracle.nmf_round(power, *start)
    variances = np.einsum("fsc,tsc->fts", *expected)
    close(patterns, expected[0])
    close(gains, expected[1])
    close(weights, 1 / variances)
    close(cost.ravel(), (power / variances + np.log(variances)).sum(axis=(1, 2)))
