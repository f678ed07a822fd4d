"""Word error rates of a small recogniser on each talker's track in a meeting."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import jiwer
import numpy as np
import soundfile
from scipy.signal import oaconvolve, resample_poly
from transformers import pipeline

import unbraid
from unbraid.demo import RATE, room_tone

from .harness import Array, heading, row
from .rooms import around_a_table

MODEL = "facebook/wav2vec2-base-960h"
TALKERS, TURNS_EACH, SNR_DB = 4, 3, 25


class Utterance(NamedTuple):
    talker: int
    start: int
    speech: Array
    words: str


def _script(speech: Path, random: np.random.Generator) -> list[Utterance]:
    """Whole utterances in turn. Half of them cut in on the last, by 1 to 4 s."""
    lines = (line for path in speech.rglob("*trans*.txt") for line in path.read_text().splitlines())
    words = dict(line.split(" ", 1) for line in lines if " " in line)
    by_reader = defaultdict(list)
    for path in sorted(speech.rglob("*.flac")):
        if path.stem in words:
            by_reader[path.name.split("-")[0]].append(path)
    readers = [paths for paths in by_reader.values() if len(paths) >= TURNS_EACH]
    if len(readers) < TALKERS:
        raise SystemExit(f"{speech} needs {TALKERS} LibriSpeech readers, with their transcripts")
    chosen, script, end = random.permutation(len(readers))[:TALKERS], [], RATE
    for turn in range(TALKERS * TURNS_EACH):
        path = readers[chosen[turn % TALKERS]][turn // TALKERS]
        said = soundfile.read(path)[0]
        pause = -random.uniform(1, 4) if random.random() < 0.5 else random.uniform(0.2, 1)
        start = max(0, end + round(pause * RATE))
        script.append(Utterance(turn % TALKERS, start, said / said.std(), words[path.stem]))
        end = start + len(said)
    return script


def _measured(paths: list[Path], channels: list[int] | None) -> list[Array]:
    files = (soundfile.read(path, always_2d=True) for path in paths)
    return [resample_poly(x.T[channels or slice(None)], RATE, rate, axis=1) for x, rate in files]


def _report(script: list[Utterance], seats: list[Array], hear: Callable[[Array], str]) -> None:
    length = max(said.start + len(said.speech) for said in script) + 2 * RATE
    images = np.zeros((TALKERS, len(seats[0]), length))
    for said in script:
        response = seats[said.talker] / np.linalg.norm(seats[said.talker][0])
        heard = oaconvolve(said.speech[None], response, axes=1)[:, : length - said.start]
        images[said.talker, :, said.start :][:, : heard.shape[1]] += heard
    mixture, truth = images.sum(axis=0), images[:, 0]
    mixture += room_tone(mixture.shape, mixture.std() * 10 ** (-SNR_DB / 20))

    def tracks(dereverb: bool) -> list[Array]:
        found = unbraid.separate(mixture, RATE, dereverb=dereverb).sources
        pairing = unbraid.metrics.pairing(found, truth)
        return [0 * truth[0] if track is None else found[track] for track in pairing]

    versions = {
        "Raw channel": [mixture[0]] * TALKERS,
        "Clean source": list(truth),
        "Track": tracks(False),
        "With dereverb": tracks(True),
    }
    texts = [
        [
            hear(version[said.talker][said.start :][: len(said.speech) + RATE // 4])
            for said in script
        ]
        for version in versions.values()
    ]
    heading("Word error rate, %", *versions)
    groups = {f"talker {k + 1}": slice(k, None, TALKERS) for k in range(TALKERS)}
    for name, turns in (groups | {"all": slice(None)}).items():
        true = [said.words for said in script[turns]]
        row(name, *(100 * jiwer.wer(true, text[turns]) for text in texts))


def run(speech: Path, responses: list[Path] | None, channels: list[int] | None, seed: int) -> None:
    if responses and len(responses) != TALKERS:
        raise SystemExit(f"--responses takes {TALKERS} files, one for each seat")
    recognise: Any = pipeline("automatic-speech-recognition", MODEL, device="cpu")
    random = np.random.default_rng(seed)
    script = _script(speech, random)
    seats = _measured(responses, channels) if responses else around_a_table(random, TALKERS, 6, 0.4)
    _report(script, seats, lambda audio: str(recognise(audio.astype(np.float32))["text"]))
