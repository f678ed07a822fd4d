"""Sparse component analysis by hyperplane normals, for more sources than channels.

Data `x` is (m, samples) and a mixing matrix is (m, n). Where the data do not hold what is asked
for, these functions raise ValueError rather than guess.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import (
    Floats,
    Integers,
    doubles,
    inexact,
    numeric,
    of_type,
    optional_whole,
    real,
    whole,
)

__all__ = [
    "Directions",
    "Hyperplanes",
    "cluster_normals",
    "count_support",
    "estimate_mixing",
    "find_hyperplanes",
    "find_intervals",
    "find_patches",
    "hyperplane_normal",
    "intersect_planes",
    "merge_directions",
    "recover",
    "solve_l1",
]


@dataclass(frozen=True, eq=False)
class Directions:
    vectors: Floats
    """(count, m) unit vectors, best supported first."""
    support: Integers


@dataclass(frozen=True, eq=False)
class Hyperplanes:
    normals: Floats
    """(count, m) unit vectors, best supported first."""
    support: Integers
    """The samples on each plane."""
    noise: float
    """The standard deviation of those samples across their planes."""


def _real_samples(x: ArrayLike) -> NDArray[np.float64]:
    """The mixing is real, so both parts of complex data are samples of it.

    Complex data may be a (channels, bins, frames) spectrogram.
    """
    array = np.asarray(x)
    if array.ndim == 3 and np.iscomplexobj(array):
        array = array.reshape(len(array), -1)
    array = numeric(array, "x", "channels, samples")
    return doubles(np.hstack([array.real, array.imag]) if np.iscomplexobj(array) else array, "x")


def _system(mixing: ArrayLike, x: ArrayLike) -> tuple[NDArray[np.float64], NDArray[Any]]:
    samples = inexact(numeric(x, "x", "channels, samples"), "x")
    return doubles(mixing, "mixing", "channels, sources"), samples


def hyperplane_normal(vectors: ArrayLike, *, threads: int | None = None) -> Floats:
    """(..., m, m - 1) to (..., m): the signed minors at unit length, or zero if all vanish."""
    array = doubles(vectors, "vectors")
    if array.ndim < 2 or 0 in array.shape[-2:]:
        raise ValueError(f"vectors must be (..., m, m - 1), not of shape {array.shape}")
    stack = array.reshape(-1, *array.shape[-2:])
    return _core.hyperplane_normals(stack, optional_whole(threads, "threads")).reshape(
        array.shape[:-1]
    )


def merge_directions(
    x: ArrayLike, tolerance: float = 1e-9, *, threads: int | None = None
) -> Directions:
    """The distinct directions, up to sign and `tolerance` radians, of the non-zero samples."""
    return Directions(
        *_core.merge_directions(
            _real_samples(x), real(tolerance, "tolerance"), optional_whole(threads, "threads")
        )
    )


def count_support(
    normals: ArrayLike, x: ArrayLike, tolerance: float = 1e-9, *, threads: int | None = None
) -> Integers:
    """For each row of `normals`, the non-zero samples within `tolerance` radians of its plane."""
    planes = doubles(normals, "normals", "count, m")
    return _core.count_support(
        planes, _real_samples(x), real(tolerance, "tolerance"), optional_whole(threads, "threads")
    )


def cluster_normals(normals: ArrayLike, *, threads: int | None = None) -> Directions:
    """The clusters, up to sign, among the rows of `normals`. Their width follows the data."""
    rows = doubles(normals, "normals", "count, m")
    return Directions(*_core.cluster_normals(rows, optional_whole(threads, "threads")))


def find_hyperplanes(
    x: ArrayLike, count: int | None = None, *, threads: int | None = None
) -> Hyperplanes:
    """The planes through the origin that the samples gather on: all, or the best `count`."""
    return Hyperplanes(
        *_core.find_hyperplanes(
            _real_samples(x), optional_whole(count, "count"), optional_whole(threads, "threads")
        )
    )


def intersect_planes(normals: ArrayLike, sources: int | None = None) -> Floats:
    """The (m, n) unit columns in which the planes meet."""
    rows = doubles(normals, "normals", "count, m")
    return _core.intersect_planes(rows, optional_whole(sources, "sources"))


def find_intervals(
    x: ArrayLike, active: int = 1, min_length: int = 64, *, threads: int | None = None
) -> Integers:
    """(count, 2): the start and stop of each stretch in which just `active` sources sound."""
    return _core.find_intervals(
        doubles(x, "x", "channels, samples"),
        whole(active, "active"),
        whole(min_length, "min_length"),
        optional_whole(threads, "threads"),
    ).reshape(-1, 2)


def find_patches(spectra: ArrayLike, active: int = 1, *, threads: int | None = None) -> Integers:
    """(count, 4): the start and stop bin, then frame, of each patch with `active` sources."""
    array = of_type(numeric(spectra, "spectra", "channels, bins, frames"), np.complex128, "spectra")
    edges = _core.find_patches(array, whole(active, "active"), optional_whole(threads, "threads"))
    return edges.reshape(-1, 4)


def estimate_mixing(
    x: ArrayLike, sources: int | None = None, *, threads: int | None = None
) -> Floats:
    """The (m, n) mixing matrix with unit columns. The sources are counted unless given."""
    return _core.estimate_mixing(
        _real_samples(x), optional_whole(sources, "sources"), optional_whole(threads, "threads")
    )


def solve_l1(mixing: ArrayLike, x: ArrayLike, *, threads: int | None = None) -> NDArray[Any]:
    """The (n, samples) sources of least l1 norm with mixing @ s = x, in the precision of `x`.

    For complex data it is the best solution with m non-zeros, which approximates the optimum.
    """
    return _core.solve_l1(*_system(mixing, x), optional_whole(threads, "threads"))


def recover(mixing: ArrayLike, x: ArrayLike, *, threads: int | None = None) -> NDArray[Any]:
    """Solves each sample on the plane that it lies on, and by l1 where it lies on none."""
    return _core.recover(*_system(mixing, x), optional_whole(threads, "threads"))
