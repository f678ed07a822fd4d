"""Mixtures with known sources, made from the bundled voices."""

from functools import cache
from typing import NamedTuple

import numpy as np
import soundfile

import unbraid
from unbraid.demo import MEETING, RATE, in_room, in_turns, panned, room_tone, voices

VOICES = voices()


class Scene(NamedTuple):
    audio: np.ndarray
    images: np.ndarray

    @property
    def truth(self):
        return self.images[:, 0]

    @property
    def count(self):
        return len(self.images)


def scene_of(images):
    audio = images.sum(axis=0).astype(np.float32)
    audio.flags.writeable = False
    return Scene(audio, images)


@cache
def room(microphones=2, sources=2, seconds=6):
    angles = np.linspace(50, -50, sources)
    return scene_of(in_room(VOICES[:sources, : int(seconds * RATE)], angles, microphones))


@cache
def pan(angles=(15, 45, 75), seconds=4):
    return scene_of(panned(VOICES[: len(angles), : int(seconds * RATE)], angles))


@cache
def meeting(microphones=4, snr_db=20, extra=()):
    """Three talkers who take turns and cut in, over noise, and their turns."""
    sources, turns = in_turns(VOICES, [*MEETING, *extra])
    images = in_room(sources, [50, 0, -45], microphones)
    mixture = images.sum(axis=0)
    mixture += room_tone(mixture.shape, mixture.std() * 10 ** (-snr_db / 20))
    return Scene(mixture.astype(np.float32), images), turns


@cache
def band(microphones, players, seconds=10):
    """Instruments in their own registers, which change note together."""
    random = np.random.default_rng(players)
    time = np.arange(RATE * 5 // 8) / RATE
    envelope = np.minimum(1, np.minimum(time, time[::-1]) / 0.03)
    partials = np.arange(1, 13)[:, None]
    parts = []
    for player in range(players):
        pitches = 110 * 2 ** ((9 * player + random.integers(0, 9, seconds * 8 // 5)) / 12)
        phases = [2 * np.pi * pitch * (time + 2e-4 * np.sin(30 * time)) for pitch in pitches]
        parts.append(
            np.hstack([envelope * (np.sin(partials * p) / partials).sum(0) for p in phases])
        )
    images = in_room(0.03 * np.array(parts), np.linspace(50, -50, players), microphones)
    audio = images.sum(axis=0)
    return Scene((audio + room_tone(audio.shape, audio.std() / 60)).astype(np.float32), images)


def conversation(talkers):
    """A script in which these talkers speak one after another, for three seconds each."""
    return [(talker, 0.5 + 3.5 * k, k % 5, k % 5 + 3) for k, talker in enumerate(talkers)]


def sdr(estimates, truth):
    return unbraid.metrics.sdr(estimates, truth).mean()


def sdr_in_order(estimates, truth):
    return 10 * np.log10((truth**2).sum(axis=-1) / ((truth - estimates) ** 2).sum(axis=-1))


def save(path, audio, subtype="FLOAT", rate=RATE, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, audio.T, rate, subtype, **options)
    return path


def load_tracks(folder):
    return np.array([soundfile.read(path)[0].T for path in sorted(folder.glob("source-*"))])


def random_spectra(channels, bins, frames, seed=0):
    """A mixture, (channels, bins, frames), and its mixing matrices."""
    random = np.random.default_rng(seed)

    def normal(*shape):
        return random.standard_normal(shape) + 1j * random.standard_normal(shape)

    sources = normal(bins, channels, frames) * (0.05 + random.random((channels, frames)) ** 2)
    mixing = np.eye(channels) + 0.4 / np.sqrt(channels) * normal(bins, channels, channels)
    return (mixing @ sources).transpose(1, 0, 2), mixing
