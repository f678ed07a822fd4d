"""Replacing the results in a folder as one set, whatever else runs or fails meanwhile.

A set is written in a hidden folder. Renaming that folder decides that the set counts, and its name
then says which step is next, so that any later run can finish the work.
"""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

REPORT_NAME = "report.html"
TURNS_NAME = "turns.rttm"

_TRACK_NAME = re.compile(r"source-\d+\.(wav|flac)")
_OTHER_NAMES = frozenset({"background.wav", "background.flac", TURNS_NAME, REPORT_NAME})
_PARTIAL, _CLEARING, _MOVING = ".unbraid-partial-", ".unbraid-clearing", ".unbraid-moving"


def is_track(name: str) -> bool:
    return _TRACK_NAME.fullmatch(name) is not None


def is_result(name: str) -> bool:
    return is_track(name) or name in _OTHER_NAMES


def folder_name(path: Path) -> str:
    """What the folder of a recording's tracks is called."""
    if str(path) == "-":
        return "stdin"
    return path.stem if path.stem.strip(".") else f"_{path.name}"


def results_in(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if is_result(path.name)]


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[None]:
    """The lock ends with its process. Without `wait`, a taken one raises BlockingIOError."""
    if sys.platform == "win32":
        yield
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            raise
        except OSError:  # Some network file systems have no locks.
            pass
        yield
    finally:
        os.close(handle)


def new_staging(folder: Path) -> Path:
    """The caller must lock it before unlocking `folder`, or it would pass for a killed run's."""
    return Path(tempfile.mkdtemp(prefix=_PARTIAL, dir=folder))


def install(staging: Path) -> None:
    """Puts its files in place of the results of its parent, which the caller has locked."""
    folder = staging.parent
    try:
        staging.rename(folder / _CLEARING)
        finish_install(folder)
    except KeyboardInterrupt:
        finish_install(folder)
        raise
    for path in folder.glob(f"{_PARTIAL}*"):
        with suppress(OSError), locked(path, wait=False):
            shutil.rmtree(path)


def finish_install(folder: Path) -> None:
    if (folder / _CLEARING).exists():
        for old in results_in(folder):
            old.unlink()
        (folder / _CLEARING).rename(folder / _MOVING)
    if (folder / _MOVING).exists():
        for new in results_in(folder / _MOVING):
            new.replace(folder / new.name)
        shutil.rmtree(folder / _MOVING)
