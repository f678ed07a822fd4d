"""Mixtures of the bundled voices, and the demonstration that separates them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import soundfile

from . import metrics
from ._arguments import Floats
from .reading import native, read
from .separate import separate

RATE = 16_000
_SPEED_OF_SOUND = 343.0


def voices() -> Floats:
    """(4, samples) of synthetic speech at RATE. voices/README.md says how it was made."""
    return read(sorted((Path(__file__).parent / "voices").glob("*.flac")))[0].astype(np.float64)


def in_room(
    sources: Floats,
    angles: Sequence[float],
    microphones: int = 2,
    *,
    spacing: float = 0.08,
    reverberation: float = 0.25,
    rate: int = RATE,
    seed: int = 0,
) -> Floats:
    """(sources, microphones, samples): each source as a line of microphones hears it.

    `angles` are in degrees from the front, positive towards the first microphone. The room is a
    direct path, and echoes from all around that fall by 60 dB in `reverberation` seconds.
    """
    random = np.random.default_rng(seed)
    taps = 1 << int(np.ceil(np.log2(rate * (reverberation + 0.02))))
    size = 1 << int(np.ceil(np.log2(sources.shape[1] + taps)))
    across = np.arange(microphones)[:, None] * spacing / _SPEED_OF_SOUND
    cycles = -2j * np.pi * np.fft.rfftfreq(taps, 1 / rate)
    images = []
    for source, angle in zip(sources, angles, strict=True):
        echoes = np.sort(random.uniform(0.003, reverberation + 0.003, 200 * (reverberation > 0)))
        gains = random.standard_normal(len(echoes)) * 10 ** (-3 * echoes / max(reverberation, 1e-3))
        gains *= 0.5 / (np.linalg.norm(gains) or 1)
        sines = np.r_[np.sin(np.radians(angle)), random.uniform(-1, 1, len(echoes))]
        delays = 0.004 + np.r_[0, echoes] + across * sines
        response = np.fft.irfft(np.r_[1, gains] @ np.exp(delays[:, :, None] * cycles), taps)
        heard = np.fft.irfft(np.fft.rfft(response, size) * np.fft.rfft(source, size), size)
        images.append(heard[:, : len(source)])
    return np.array(images)


def panned(sources: Floats, angles: Sequence[float]) -> Floats:
    """(sources, 2, samples), with 0 degrees hard left and 90 hard right."""
    gains = np.array([np.cos(np.radians(angles)), np.sin(np.radians(angles))]).T
    images: Floats = gains[:, :, None] * sources[:, None]
    return images


def _holds(path: Path, mixture: Floats) -> bool:
    audio = read(path)[0]
    return audio.shape == mixture.shape and bool(np.allclose(audio, mixture, atol=1e-5))


def run(output: Path, overwrite: bool = False) -> Iterator[str]:
    """Writes each mixture and its tracks under `output`, and yields lines about them."""
    speech = voices()
    scenes = {
        "room": ("Two voices in a room, two microphones", in_room(speech[:2], [40, -30])),
        "panned": ("Three voices panned across two channels", panned(speech[:3], [15, 45, 75])),
    }
    for name, (title, images) in scenes.items():
        mixture, truth = images.sum(axis=0), images[:, 0]
        path = output / name / "mixture.wav"
        # The demo's own earlier output may go; anything else is the user's.
        ours = path.exists() and _holds(path, mixture)
        if path.exists() and not (ours or overwrite):
            raise ValueError(f"{path} exists: choose another folder, or use --overwrite")
        result = separate(mixture, RATE)
        result.write(path.parent, overwrite=overwrite or ours)
        soundfile.write(native(path), mixture.T, RATE, "FLOAT")
        before = metrics.sdr([mixture[0]] * len(truth), truth).mean()
        after = metrics.sdr(result.sources, truth).mean()
        yield f"{title}: found {result.summary.sources} sources."
        yield f"  SDR goes from {before:.1f} to {after:.1f} dB, a gain of {after - before:.1f} dB."
        yield f"  Listen in {path.parent}"
