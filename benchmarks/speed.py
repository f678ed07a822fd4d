"""Our time beside a peer's on the same work, in the same run."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable
from functools import partial

import numpy as np
import pyroomacoustics as pra
import scipy.signal
import spams

import unbraid
from unbraid.demo import RATE

from . import peers
from .data_sets import A1, panned_mixture, room_mixture, sparse_sources
from .harness import heading, row, seconds


def iterations() -> None:
    """Ours includes its set-up, over 50 iterations. The peer's set-up is taken out."""
    heading(
        "Channels",
        "AuxIVA, ms",
        "newton, ms",
        "ratio",
        "ip2, ms",
        "ratio",
        "ILRMA, ms",
        "nmf, ms",
        "ratio",
    )
    for channels in (2, 3, 4, 5, 8, 16):
        spectra = unbraid.stft(room_mixture(channels, channels))
        theirs = np.ascontiguousarray(spectra.T)
        cells: list[object] = [channels]
        for peer, choices in [
            (partial(pra.bss.auxiva, model="gauss"), [("newton", "gauss"), ("ip2", "gauss")]),
            (pra.bss.ilrma, [("newton", "nmf")]),
        ]:
            count = 8 if channels < 5 else 2
            with_setup = [
                seconds(partial(peer, theirs, n_iter=n, proj_back=False), 0.4)
                for n in (1, 1 + count)
            ]
            each = (with_setup[1] - with_setup[0]) / count
            cells.append(1e3 * each)
            for update, model in choices:
                ours = seconds(partial(unbraid.iva, spectra, update, model, 50, 0), 0.4) / 50
                cells += [1e3 * ours, each / ours]
        row(*cells)


def long_iterations() -> None:
    """The same on few bins and many frames of speech, and of noises that swell and fade."""
    heading("257 bins, 2,500 frames", "AuxIVA, ms", "newton, ms", "ratio")
    random = np.random.default_rng(0)
    for channels in (5, 8):
        speech = unbraid.stft(room_mixture(channels, channels, 20), 512)[..., :2500]
        noises = random.standard_normal((257, channels, 2500, 2)) @ np.array([1, 1j])
        noises *= 0.05 + random.random((channels, 2500)) ** 2
        synthetic = (random.standard_normal((257, channels, channels)) @ noises).swapaxes(0, 1)
        for name, spectra in [("speech", speech), ("synthetic", synthetic.astype(np.complex64))]:
            peer = partial(pra.bss.auxiva, np.ascontiguousarray(spectra.T), model="gauss")
            one, three = (seconds(partial(peer, n_iter=n, proj_back=False)) for n in (1, 3))
            ours = seconds(partial(unbraid.iva, spectra, "newton", "gauss", 50, 0)) / 50
            row(
                f"{channels} channels, {name}",
                500 * (three - one),
                1e3 * ours,
                (three - one) / 2 / ours,
            )


def compare(name: str, ours: Callable[[], object], peer: str, theirs: float) -> None:
    time = seconds(ours)
    row(name, 1e3 * time, peer, 1e3 * theirs, theirs / time)


def separations() -> None:
    for channels in (2, 3, 4):
        audio = room_mixture(channels, channels)
        auxiva = seconds(partial(peers.auxiva, audio, channels), 2)
        for method in ("iva", "auto"):
            ours = partial(unbraid.separate, audio, RATE, channels, method)
            compare(f"room {channels}×{channels}, {method}", ours, "AuxIVA", auxiva)
        compare(
            f"room {channels}×{channels}, auto, counted",
            partial(unbraid.separate, audio, RATE),
            "AuxIVA",
            auxiva,
        )
    audio = room_mixture(2, 3)
    fastmnmf2 = seconds(partial(peers.fastmnmf2, audio, 3))
    compare("room 2×3, auto", partial(unbraid.separate, audio, RATE, 3), "FastMNMF2", fastmnmf2)
    audio = panned_mixture()
    for method in ("sparse", "auto"):
        compare(
            f"panned 2×3, {method}",
            partial(unbraid.separate, audio, RATE, None, method),
            "real time",
            10.0,
        )


def stages() -> None:
    x = A1 @ sparse_sources(4, 2, 1_000_000, 0)
    columns = np.asfortranarray(x)
    lars = seconds(lambda: spams.lasso(columns, D=np.asfortranarray(A1), mode=1, lambda1=0.0))
    compare(
        "solve_l1, 3×4, a million samples",
        lambda: unbraid.sparse.solve_l1(A1, x),
        "SPAMS LARS",
        lars,
    )
    compare(
        "estimate_mixing, the same", lambda: unbraid.sparse.estimate_mixing(x), "SPAMS LARS", lars
    )

    audio, framing = room_mixture(2, 2), {"nperseg": 4096, "noverlap": 3072}
    spectra = unbraid.stft(audio)
    compare(
        "stft",
        lambda: unbraid.stft(audio),
        "scipy.signal",
        seconds(lambda: scipy.signal.stft(audio, **framing)),
    )
    compare(
        "istft",
        lambda: unbraid.istft(spectra),
        "scipy.signal",
        seconds(lambda: scipy.signal.istft(spectra, **framing)),
    )


def threads() -> None:
    for name, audio, count, method in [
        ("room 2×2", room_mixture(2, 2), 2, "iva"),
        ("room 2×2", room_mixture(2, 2), 2, "auto"),
        ("room 4×4", room_mixture(4, 4), 4, "auto"),
        ("panned 2×3", panned_mixture(), 3, "auto"),
    ]:
        work = partial(unbraid.separate, audio, RATE, count, method)
        compare(
            f"{name}, {method}, two threads",
            partial(work, threads=2),
            "one thread",
            seconds(partial(work, threads=1)),
        )


def start_up() -> None:
    def python(*arguments: str) -> Callable[[], object]:
        return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)

    bare = seconds(python("-c", "import numpy, soundfile"))
    compare("import unbraid", python("-c", "import unbraid"), "NumPy and soundfile", bare)
    compare("unbraid --help", python("-m", "unbraid", "--help"), "NumPy and soundfile", bare)


def run() -> None:
    iterations()
    long_iterations()
    heading("Work", "Ours, ms", "Peer", "Peer, ms", "Ratio")
    for part in (separations, stages, threads, start_up):
        part()
