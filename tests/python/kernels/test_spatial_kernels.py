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


@pytest.mark.parametrize("m", [2, 3, 4, 6, 9, 16])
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


def test_expected_powers(probe):
    x, shapes, variances = model(2)
    powers, claims, _ = oracle.fit(x, shapes, variances)
    likely = powers + variances * (1 - claims).clip(0)
    result = probe("expect", split(x), packed(shapes), variances, variances)[-1]
    close(result, likely * np.sqrt((likely / variances).clip(0, 4)))


def test_blur_reaches_across_tiles(probe):
    field, weights = model(2)[2], [1.5, 0.5, 0.25]
    close(probe("blur", field, field, weights)[1], oracle.blur(field, *weights))
    close(probe("divide", field, field, weights)[1], field / oracle.blur(field, *weights))


def test_affinities(probe):
    random = np.random.default_rng(0)
    columns, vectors = (
        random.standard_normal((BINS, FRAMES, 7)),
        random.standard_normal((11, FRAMES)),
    )
    result = probe("affinities", columns, vectors, np.zeros((BINS, 11, 7)))[-1]
    close(result, np.maximum(vectors @ columns, 0) ** 2)


def test_activity(probe):
    x, _, masks = model(2)
    result = probe("activity", split(x / 5), np.ones((BINS, 1, 1)), masks, masks[:, ::2])[-1]
    close(result, oracle.activity(x[:, ::2] / 5, masks[:, ::2]))


def test_reordering(probe):
    x = model(5)[0]
    orders = np.random.default_rng(0).random((BINS, 1, 5)).argsort()
    close(probe("reorder", split(x), x.real, orders)[0], split(np.take_along_axis(x, orders, 2)))


@pytest.mark.parametrize("m", [1, 2, 3, 7, 32])
def test_eigenvectors_whatever_the_matrices_in_the_other_lanes(probe, m):
    roots = np.random.default_rng(m).standard_normal((BINS, m, m, 2)) @ [1, 1j]
    roots[0], roots[1], roots[2] = 0, np.eye(m), np.diag(np.arange(m))
    roots[3, :, 1:] = 0  # of rank one
    roots[4, : m // 2, m // 2 :] = roots[4, m // 2 :, : m // 2] = 0  # in two blocks
    roots[5] *= np.logspace(0, -15, m)[:, None]
    roots[6] = np.linalg.qr(roots[6])[0] * (1 + np.arange(m) % 2)  # with repeated values
    matrices, keep = roots @ roots.conj().swapaxes(1, 2), (m + 1) // 2
    spaces = np.zeros((BINS, 1, m)), np.zeros((BINS, keep, 2 * m))
    _, values, vectors = probe("eigen", packed(matrices[:, None]), *spaces)
    vectors = vectors.view(np.complex64).swapaxes(1, 2)
    size = np.linalg.norm(matrices, axis=(1, 2), keepdims=True) + 1e-30
    for error in [
        (values - np.linalg.eigvalsh(matrices)[:, None, ::-1]) / size,
        (matrices @ vectors - vectors * values[..., :keep]) / size,
        vectors.conj().swapaxes(1, 2) @ vectors - np.eye(keep),
    ]:
        assert abs(error).max() < 1e-5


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
