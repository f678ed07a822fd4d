"""Who speaks when, and its RTTM file."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path

from ._arguments import real

Turn = tuple[int, float, float]
"""A source's index in the tracks, and the start and stop in seconds."""
LabelledTurn = tuple[Hashable, float, float]
Turns = Iterable[LabelledTurn] | str | os.PathLike[str]

_OTHER_TYPES = re.compile(
    "SEGMENT|NOSCORE|NO_RT_METADATA|LEXEME|NON-LEX|NON-SPEECH|FILLER|EDIT|IP|SU|CB|A/P|SPKR-INFO"
)
_SECONDS = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


def _field(name: str) -> str:
    """Fields are parted by spaces, so a name can have none."""
    return re.sub(r"[^\w.+-]", "_", unicodedata.normalize("NFC", name)) or "recording"


def as_rttm(turns: Iterable[Turn], recording: str) -> str:
    """The labels are the tracks' names."""
    return "".join(
        f"SPEAKER {_field(recording)} 1 {start:.3f} {stop - start:.3f} <NA> <NA> "
        f"source-{source + 1} <NA> <NA>\n"
        for source, start, stop in turns
    )


@dataclass(frozen=True)
class Guide:
    """The turns of one recording, by start, with their labels numbered as they first appear."""

    labels: list[Hashable]
    turns: list[Turn]

    @staticmethod
    def of(given: Iterable[LabelledTurn]) -> Guide:
        try:
            turns = [(k, real(a, "a turn's start"), real(b, "a turn's stop")) for k, a, b in given]
            turns.sort(key=lambda turn: turn[1])
            labels = list(dict.fromkeys(label for label, _, _ in turns))
        except (TypeError, ValueError) as error:
            raise ValueError(
                f"turns must be (label, start, stop) in seconds, or an RTTM file: {error}"
            ) from None
        numbers = {label: number for number, label in enumerate(labels)}
        return Guide(labels, [(numbers[label], start, stop) for label, start, stop in turns])

    def reasons(self) -> list[str]:
        return [f"Source {k} is labelled {label}." for k, label in enumerate(self.labels, 1)]


@dataclass(frozen=True)
class Guides:
    """The turns that a caller gave, for each recording that they name."""

    recordings: dict[str, Guide]
    path: str | None = None

    @staticmethod
    def of(turns: Turns | Guides) -> Guides:
        if isinstance(turns, Guides):
            return turns
        if not isinstance(turns, str | os.PathLike):
            return Guides({"": Guide.of(turns)})
        return Guides({k: Guide.of(v) for k, v in _read_rttm(Path(turns)).items()}, str(turns))

    def choose(self, recording: Path | None, by_name: bool = False) -> Guide:
        """Unless `by_name` is set, the turns of a lone recording serve for any."""
        if len(self.recordings) == 1 and not by_name:
            return next(iter(self.recordings.values()))
        for name in (recording.stem, recording.name) if recording else ():
            if _field(name) in self.recordings:
                return self.recordings[_field(name)]
        wanted, held = recording.stem if recording else "an array", list(self.recordings)[:3]
        raise ValueError(
            f"{self.path or 'the list'} has no turns for {wanted}, but for {held}: an RTTM file "
            "must name the recording in its second field"
        )


def _read_rttm(path: Path) -> dict[str, list[LabelledTurn]]:
    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise ValueError(f"cannot read the turns in {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text: save the turns as UTF-8") from None
    recordings: dict[str, list[LabelledTurn]] = {}
    for number, line in enumerate(unicodedata.normalize("NFC", text).splitlines(), 1):
        # Files that were joined keep their byte order marks.
        fields = line.strip("\ufeff\x1a").split()
        if not fields or fields[0][0] in ";#" or _OTHER_TYPES.fullmatch(fields[0].upper()):
            continue
        turn = _turn_in(fields)
        if turn is None:
            raise ValueError(
                f"line {number} of {path} is not an RTTM turn: {line[:80]!r}. It should be like "
                "SPEAKER name 1 12.5 3.25 <NA> <NA> label <NA> <NA>, with a start and a duration"
            )
        recordings.setdefault(_field(fields[1]), []).append(turn)
    if not recordings:
        raise ValueError(f"{path} holds no SPEAKER line: give an RTTM file of turns")
    return recordings


def _turn_in(fields: list[str]) -> LabelledTurn | None:
    if len(fields) < 8 or fields[0].upper() != "SPEAKER":
        return None
    if not all(map(_SECONDS.fullmatch, fields[3:5])) or _SECONDS.fullmatch(fields[5]):
        return None
    # The last two fields may be missing, and a label may have spaces.
    words = fields[7:]
    for _ in range(2):
        if len(words) > 1 and (words[-1].upper() in ("<NA>", "NA") or len(fields) >= 10):
            words.pop()
    start, duration = float(fields[3]), float(fields[4])
    label = " ".join(words)
    return (label, start, start + duration) if duration >= 0 and label != "<NA>" else None
