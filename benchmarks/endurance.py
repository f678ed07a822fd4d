"""Long recordings through `unbraid separate`: peak memory, time, and whether tracks stay true."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import resample_poly

import unbraid
from unbraid.demo import RATE, in_room

from .data_sets import meeting_mixture, talkers, with_noise
from .harness import heading, mean_sdr, row
from .processes import measure_command


def memory() -> None:
    heading("Channels", "Rate", "Minutes", "Seconds", "Peak MiB")
    for channels, rate, minutes in [
        (2, RATE, 60),
        (8, RATE, 60),
        (4, 48_000, 60),
        (8, 192_000, 1),
        (32, RATE, 6),
    ]:
        piece = resample_poly(meeting_mixture(channels, 60), rate // RATE, 1, axis=1)
        with tempfile.TemporaryDirectory() as name:
            path = Path(name, "long.wav")
            with soundfile.SoundFile(path, "w", rate, channels, "PCM_16", format="RF64") as file:
                for _ in range(minutes):
                    file.write(piece.T)
            row(channels, rate, minutes, *measure_command("separate", path, "-o", name))
            shutil.rmtree(path.with_suffix(""))


def steadiness() -> None:
    """Twenty minutes in which one talker pauses for two, against each 10 s separated alone."""
    sources, piece = talkers(2, 1200), 10 * RATE
    sources[0, 50 * piece : 62 * piece] = 0
    images = in_room(sources, [40, -30])
    audio, truth = with_noise(images.sum(axis=0), 40, 0), images[:, 0]
    heading("Method", "Pieces swapped", "Mean dB", "Mean dB alone", "Worst piece against alone, dB")
    for method in ("auto", "iva"):
        tracks, swaps, scores = unbraid.separate(audio, RATE, 2, method).sources, 0, []
        for k in [*range(50), *range(62, 120)]:
            part = np.s_[:, k * piece : (k + 1) * piece]
            alone = unbraid.separate(audio[part], RATE, 2, method).sources
            swaps += unbraid.metrics.pairing(tracks[part], truth[part]) != [0, 1]
            scores.append([mean_sdr(tracks[part], truth[part]), mean_sdr(alone, truth[part])])
        row(method, swaps, *np.mean(scores, axis=0).tolist(), float(-np.diff(scores).max()))


def run() -> None:
    memory()
    steadiness()
