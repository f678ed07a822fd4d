"""Meetings that anyone can make again from LibriSpeech, separated with no setting given."""

from __future__ import annotations

import time
import warnings
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import oaconvolve

import unbraid
from unbraid.demo import RATE, room_tone
from unbraid.turns import Turn

from . import peers
from .harness import Case, heading, mean_sdr, row, seconds
from .meetings import measure
from .rooms import around_a_table

SECONDS, SNR_DB, TALKERS = 60, 20, (3, 4, 5, 3, 4, 5)


def meeting(readers: list[list[Path]], talkers: int, microphones: int, seed: list[int]) -> Case:
    """Turns of 2 to 6 s, of which two in five cut in, in an echo of 0.3 to 0.5 s."""
    random = np.random.default_rng(seed)
    seats = around_a_table(random, talkers, microphones, random.uniform(0.3, 0.5))
    chosen = random.permutation(len(readers))[:talkers]
    voices = [np.hstack([soundfile.read(path)[0] for path in readers[k][:12]]) for k in chosen]
    images = np.zeros((talkers, microphones, SECONDS * RATE))
    turns: list[Turn] = []
    talker, end, said = 0, 0.5, [0] * talkers
    while end < SECONDS - 8:
        talker = (
            talker + (1 if len(turns) < talkers else int(random.integers(1, talkers)))
        ) % talkers
        pause = -random.uniform(0.3, 1.8) if random.random() < 0.4 else random.uniform(0.1, 0.9)
        start, length = max(0, end + pause), random.uniform(2, 6)
        places = said[talker] + np.arange(int(length * RATE))
        speech = voices[talker].take(places, mode="wrap") / voices[talker].std()
        heard = oaconvolve(speech[None], seats[talker] / np.linalg.norm(seats[talker][0]), axes=1)
        room = images[talker, :, int(start * RATE) :][:, : heard.shape[1]]
        room += 0.03 * heard[:, : room.shape[1]]
        said[talker], end = places[-1], start + length
        turns.append((talker, start, end))
    audio = images.sum(axis=0)
    audio += room_tone(audio.shape, audio.std() * 10 ** (-SNR_DB / 20))
    return Case("meetings", "", audio.astype(np.float32), images[:, 0], RATE, turns)


def run(speech: Path, seed: int) -> None:
    warnings.simplefilter("ignore", unbraid.SeparationWarning)
    readers = defaultdict(list)
    for path in sorted(speech.rglob("*.flac")):
        readers[path.name.split("-")[0]].append(path)
    if len(readers) < max(TALKERS):
        raise SystemExit(f"{speech} needs {max(TALKERS)} LibriSpeech readers")
    heading(
        *("Microphones", "Count right", "SDR, dB", "With true turns", "Diarization error, %"),
        *("AuxIVA's SDR", "Times real time", "Times AuxIVA"),
    )
    for microphones in (2, 4, 8):
        cases = [
            meeting(list(readers.values()), talkers, microphones, [seed, microphones, k])
            for k, talkers in enumerate(TALKERS)
        ]
        right, sdr, error, *_ = np.mean([measure(case) for case in cases], axis=0).tolist()
        guided = [
            mean_sdr(unbraid.separate(case.audio, RATE, turns=case.turns).sources, case.truth)
            for case in cases
        ]
        # The peer is slow, so it gets one meeting. It is scored by its best tracks.
        first, began = cases[0], time.perf_counter()
        tracks = peers.auxiva(first.audio, microphones)
        theirs = time.perf_counter() - began
        ours = seconds(partial(unbraid.separate, first.audio, RATE))
        row(
            *(microphones, f"{round(right * len(cases))} of {len(cases)}", sdr),
            *(float(np.mean(guided)), error, mean_sdr(tracks, first.truth)),
            *(SECONDS / ours, theirs / ours),
        )
