"""The experiments of Xiao, Xie and Fu (2008), with our figures beside theirs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from unbraid import demo, metrics, sparse

from .data_sets import A1, A2, sparse_sources, taking_turns, with_noise
from .harness import Array, heading, row

SEEDS = 20


def mixing_from_intervals(x: Array) -> Array:
    """The paper's way for speech: columns from intervals of one source, the rest from planes."""

    def axes(active: int, which: int) -> Array:
        spans = sparse.find_intervals(x, active)
        # Pieces of each interval count separately, so that a long one weighs more.
        pieces = [x[:, t : t + 64] for start, stop in spans for t in range(start, stop - 63, 64)]
        return sparse.cluster_normals(
            [np.linalg.svd(p, False)[0][:, which] for p in pieces]
        ).vectors

    alone, normals = axes(1, 0), axes(2, -1)
    # A plane through two talkers who speak alone says nothing new. The others meet in the fourth.
    unexplained = normals[(abs(normals @ alone[:3].T) < 1e-3).sum(axis=1) < 2]
    return np.vstack([alone[:3], np.linalg.svd(unexplained)[2][-1]]).T


def report(
    name: str,
    paper: tuple[str, str],
    make: Callable[[int], tuple[Array, Array]],
    estimate: Callable[[Array], Array] = sparse.estimate_mixing,
    snr_db: float = np.inf,
) -> None:
    errors, ratios = [], []
    for seed in range(SEEDS):
        truth, sources = make(seed)
        x = with_noise(truth @ sources, snr_db, seed)
        mixing = estimate(x)
        errors.append(metrics.mixing_error(mixing, truth))
        ratios.append(np.sort(metrics.si_sdr(sparse.recover(mixing, x), sources)))
    ours = ", ".join(f"{ratio:.0f}" for ratio in np.median(ratios, axis=0))
    row(
        name,
        float(np.median(errors)),
        max(errors),
        paper[0],
        ours,
        f"{np.min(ratios):.0f}",
        paper[1],
    )


def _voices(folder: Path | None) -> list[Array]:
    if folder is None:
        return list(demo.voices())
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in (".wav", ".flac"))
    if len(paths) < 4:
        raise SystemExit(f"{folder} must hold four WAV or FLAC files or more")
    return [soundfile.read(path, always_2d=True)[0][:, 0] for path in paths]


def draw(folder: Path) -> None:
    from matplotlib.figure import Figure

    x = A1 @ sparse_sources(4, 2, 2000, 0)
    planes = abs(sparse.find_hyperplanes(x).normals @ x).argmin(axis=0)
    columns, unit = sparse.estimate_mixing(x), x / np.linalg.norm(x, axis=0)
    figure = Figure((9, 4.4), layout="constrained")
    for place, points, title in [
        (1, x, "The samples lie on six planes"),
        (2, unit, "At unit length: circles that cross at the columns"),
    ]:
        axes = figure.add_subplot(1, 2, place, projection="3d", title=title)
        axes.scatter(*points, c=planes, cmap="tab10", vmax=9, s=3)
        axes.set_box_aspect((1, 1, 1))
        axes.locator_params(nbins=4)
    axes.scatter(*np.hstack([columns, -columns]), c="black", s=70, marker="*", depthshade=False)
    figure.savefig(folder / "hyperplanes.png", dpi=90)


def run(voices: Path | None, pictures: Path | None) -> None:
    clips = _voices(voices)

    def two_active(seed: int) -> tuple[Array, Array]:
        return A1, sparse_sources(4, 2, 2000, seed)

    def partly_zero(seed: int) -> tuple[Array, Array]:
        random = np.random.default_rng(seed)
        return A2, random.standard_normal((5, 10_000)) * (random.random((5, 10_000)) > 0.4)

    def speech(seed: int) -> tuple[Array, Array]:
        random, length = np.random.default_rng(seed), min(map(len, clips))
        return A1, taking_turns(
            np.array([clips[k][:length] for k in random.permutation(len(clips))[:4]])
        )

    def larger(seed: int) -> tuple[Array, Array]:
        return np.random.default_rng(seed).standard_normal((4, 6)), sparse_sources(
            6, 3, 10_000, seed
        )

    heading("Experiment", "Median error", "Worst", "Paper", "Median SNRs, dB", "Worst", "Paper")
    report("1", ("0", "108, 115, 145, 228"), two_active)
    report("1, noise at 30 dB", ("", ""), two_active, snr_db=30)
    report("2", ("3.3e-4", "10, 11, 17, 17, 21"), partly_zero)
    report("3, from intervals", ("2.5e-4", "8, 8, 18, 35"), speech, mixing_from_intervals)
    report("3, estimate_mixing", ("", ""), speech, lambda x: sparse.estimate_mixing(x, 4))
    report("4×6, three active", ("", ""), larger)
    if pictures:
        draw(pictures)
