"""`unbraid batch` on ten-second stereo files, with start-up, reading and writing included."""

from __future__ import annotations

import os
import shutil
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import soundfile

from unbraid.demo import RATE

from . import peers
from .data_sets import room_mixture
from .harness import heading, row
from .processes import measure, measure_command

FILES, SLOW_FILES = 500, 40


def _peer(path: Path) -> None:
    for k, track in enumerate(peers.auxiva(soundfile.read(path)[0].T, 2)):
        soundfile.write(path.with_suffix(f".{k}.wav"), track, RATE, "FLOAT")


def _peer_rate(folder: Path) -> float:
    """Files a second, in two processes of one thread each, once they have started."""
    paths = sorted(folder.iterdir())
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        list(pool.map(_peer, paths[:2]))
        start = time.perf_counter()
        list(pool.map(_peer, paths))
        return len(paths) / (time.perf_counter() - start)


def run() -> None:
    mixtures = [room_mixture(2, 2, seed=seed) for seed in range(10)]
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for count in (FILES, SLOW_FILES):
            (root / str(count)).mkdir()
            for k in range(count):
                soundfile.write(root / f"{count}/{k}.wav", mixtures[k % 10].T, RATE, "PCM_16")
        rates = {}
        for count, options in [
            (FILES, "--method iva --jobs 2"),
            (FILES, "--method iva -n 2 --jobs 2"),
            (FILES, "--method iva -n 2 --jobs 1 --threads 1"),
            (SLOW_FILES, "-n 2 --jobs 2"),
            (SLOW_FILES, "--jobs 2"),
        ]:
            elapsed, _ = measure_command(
                "batch", root / str(count), "-o", root / "out", *options.split()
            )
            rates[options] = count / elapsed
            shutil.rmtree(root / "out")
        peer = _peer_rate(root / str(SLOW_FILES))
        heading("Options", "Files an hour", "Times AuxIVA in two processes")
        for options, rate in rates.items():
            row(f"`{options}`", 3600 * rate, rate / peer)

        heading("Paths scheduled", "Seconds", "Peak MiB")
        for count in (1000, 100_000):
            paths = f"(f'{root}/missing/{{k}}.wav' for k in range({count}))"
            row(
                count,
                *measure(
                    f"import unbraid\nfor _ in unbraid.separate_files({paths}, {name!r}): pass"
                ),
            )
