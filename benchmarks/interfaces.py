"""Every public function through Python, C++ and the command line, furthest from its goal first."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from .calls import Call, every_call
from .harness import Array, heading, row, seconds

GOAL = 100  # times a peer
BUDGET = 0.3


class Machine:
    """What two threads reach here, by BLAS and by copying more than the caches hold."""

    def __init__(self) -> None:
        square = np.ones((2000, 2000), np.float32)
        self.operations = 2 * len(square) ** 3 / seconds(lambda: square @ square)
        source, target = np.ones((2, 1 << 27), np.uint8)
        self.bytes = 2 * source.size / seconds(lambda: np.copyto(target, source))

    def least_seconds(self, call: Call, result: object) -> float:
        arrays = [*call.arrays, getattr(result, "sources", result)]
        traffic = sum(array.nbytes for array in arrays if isinstance(array, np.ndarray))
        width = call.arrays[-1].real.itemsize / 4
        return max(traffic / self.bytes, call.operations * width / self.operations)


def _cpp_seconds(timer: Path, call: Call, folder: Path) -> float:
    words: list[object] = [call.name, call.rate, call.sources]
    for k, array in enumerate(call.arrays):
        array.tofile(folder / str(k))
        words += [array.dtype, *(1, *array.shape)[-3:]]
    (folder / "call").write_text(" ".join(map(str, words)))
    return float(subprocess.check_output([timer, folder]))


def _command_seconds(call: Call, folder: Path) -> float | None:
    """With start-up, reading and writing, for the functions that have a command."""

    def saved(name: str, audio: Array) -> Path:
        soundfile.write(folder / name, audio.T, call.rate or 16_000, "FLOAT")
        return folder / name

    function, _, method = call.name.partition(":")
    words: list[object]
    if function == "separate":
        words = [function, saved("take.wav", call.arrays[0]), "-o", folder, "--overwrite"]
        words += ["-n", call.sources, "--method", method or "auto"]
    elif function == "sdr":
        words = ["score", *map(saved, ("estimates.wav", "truth.wav"), call.arrays)]
    else:
        return None
    command = [sys.executable, "-m", "unbraid", *map(str, words)]
    return seconds(partial(subprocess.run, command, check=True, capture_output=True), BUDGET)


def _measure(call: Call, timer: Path, machine: Machine) -> tuple[float, list[object]]:
    work = partial(call.function, *call.arrays)
    os.environ["OMP_NUM_THREADS"] = "1"
    alone = seconds(work, BUDGET)
    os.environ["OMP_NUM_THREADS"] = "2"
    python = seconds(work, BUDGET)
    with tempfile.TemporaryDirectory() as name:
        cpp, command = _cpp_seconds(timer, call, Path(name)), _command_seconds(call, Path(name))
    if call.peer:
        lead = seconds(partial(call.peer, *call.arrays), BUDGET) / python
        distance, standing = GOAL / lead, f"{lead:.1f} times the peer's speed"
    else:
        distance = python / machine.least_seconds(call, work())
        standing = f"{distance:.1f} times the least time"
    times = [1e3 * time if time else "" for time in (python, cpp, command)]
    # A call of microseconds is far from any limit, and no one waits for it.
    return distance if python > 1e-3 else 0, [
        call.name,
        call.size,
        *times,
        alone / python,
        standing,
    ]


def run(timer: Path, only: list[str] | None) -> None:
    machine = Machine()
    print(f"{machine.operations / 1e9:.0f} GFLOP/s in float32, {machine.bytes / 1e9:.0f} GB/s")
    calls = (call for call in every_call() if not only or call.name in only)
    rows = [_measure(call, timer, machine) for call in calls]
    heading("Call", "Input", "Python, ms", "C++, ms", "Command, ms", "Two threads", "Standing")
    for _, cells in sorted(rows, key=lambda measured: -measured[0]):
        row(*cells)
