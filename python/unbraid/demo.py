"""Mixtures of the bundled voices, and the demonstration that separates them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import soundfile

from . import metrics
from ._arguments import Floats
from ._io.reading import read
from ._io.sound import native
from .separate import separate
from .turns import Turn

RATE = 16_000
_SPEED_OF_SOUND = 343.0


def voices() -> Floats:
    """(4, samples) of synthetic speech at RATE. voices/README.md says how it was made."""
    paths = sorted((Path(__file__).parent / "voices").glob("*.flac"))
    return np.concatenate([read(path)[0] for path in paths], dtype=np.float64)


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


# The demo's meeting: (talker, start in seconds, the part of the talker's clip that is said).
MEETING = [
    (0, 0.5, 0.0, 4.0),
    (1, 5.0, 0.0, 4.5),
    (2, 8.5, 0.0, 4.0),
    (0, 13.2, 4.0, 8.0),
    (2, 16.0, 4.0, 8.0),
    (1, 20.6, 4.5, 8.0),
]


def in_turns(
    speech: Floats, script: Sequence[tuple[int, float, float, float]] = MEETING
) -> tuple[Floats, list[Turn]]:
    """(talkers, samples) in which each says parts of its clip by the script, and the turns."""
    turns = [(talker, at, at + stop - start) for talker, at, start, stop in script]
    length = round((max(stop for *_, stop in turns) + 1) * RATE)
    sources = np.zeros((1 + max(talker for talker, *_ in turns), length))
    for talker, at, start, stop in script:
        said = speech[talker, round(start * RATE) : round(stop * RATE)]
        edge = np.minimum(np.arange(len(said)), np.arange(len(said))[::-1])
        sources[talker, round(at * RATE) :][: len(said)] += said * np.minimum(edge / 160, 1)
    return sources, turns


def room_tone(shape: tuple[int, ...], level: float, seed: int = 0) -> Floats:
    """(microphones, samples) of rumble from all around, with a little hiss."""
    random = np.random.default_rng(seed)
    spectra = np.fft.rfft(random.standard_normal((4, shape[1])))
    rumble = np.fft.irfft(spectra / (1 + np.fft.rfftfreq(shape[1], 1 / RATE) / 300), shape[1])
    around = in_room(rumble, [-80, -25, 25, 80], shape[0], seed=seed + 1).sum(axis=0)
    tone: Floats = level * (around / around.std() + 0.1 * random.standard_normal(shape))
    return tone


def _holds(path: Path, mixture: Floats) -> bool:
    audio = read(path)[0]
    return audio.shape == mixture.shape and bool(np.allclose(audio, mixture, atol=1e-5))


def _timeline(turns: list[Turn], sources: int, seconds: float) -> Iterator[str]:
    moments = np.linspace(0, seconds, 60)
    for k in range(sources):
        own = [(start, stop) for source, start, stop in turns if source == k]
        marks = ("#" if any(start <= t < stop for start, stop in own) else "." for t in moments)
        yield f"  source-{k + 1} {''.join(marks)}"


def run(output: Path, overwrite: bool = False) -> Iterator[str]:
    """Writes each mixture and its tracks under `output`, and yields lines about them."""
    speech = voices()
    meeting = in_room(in_turns(speech)[0], [50, 0, -45], 4)
    scenes = {
        "meeting": ("Three people take turns over noise, four microphones", meeting),
        "room": ("Two voices at once in a room, two microphones", in_room(speech[:2], [40, -30])),
        "panned": ("Three voices panned across two channels", panned(speech[:3], [15, 45, 75])),
    }
    for name, (title, images) in scenes.items():
        mixture, truth = images.sum(axis=0), images[:, 0]
        if name == "meeting":
            mixture += room_tone(mixture.shape, 0.1 * mixture.std())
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
        if name == "meeting":
            yield from _timeline(result.turns, len(result.sources), mixture.shape[1] / RATE)
        yield f"  Listen in {path.parent}"
