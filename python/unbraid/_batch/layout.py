"""Finding a batch's inputs, and giving each an output folder of its own."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .._io.folder import folder_name, is_result
from .._io.reading import PathLike
from .records import RECEIPT_NAME, owner_of

SOUND_SUFFIXES = frozenset(
    {".wav", ".wave", ".bwf", ".rf64", ".w64", ".flac", ".aif", ".aiff", ".aifc", ".caf", ".au"}
    | {".snd", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aac", ".wma", ".amr", ".wv", ".ape"}
    | {".mp4", ".m4v", ".mov", ".webm", ".weba", ".mkv", ".mka", ".3gp", ".ac3", ".sph"}
)


def _sound_files(folder: Path, output: Path) -> Iterator[Path]:
    """In a fixed order, less hidden ones, those in `output` and the tracks of any batch."""
    unlisted: list[OSError] = []
    seen = {output, folder}
    for parent, folders, files in os.walk(folder, onerror=unlisted.append, followlinks=True):
        names, folders[:] = sorted(name for name in folders if name[0] != "."), []
        for name in names:
            child = Path(parent, name)
            real = child.resolve()
            # A link may lead to what is walked anyway, or round in a circle.
            if real not in seen and not (
                child.is_symlink() and (real.is_relative_to(folder) or folder.is_relative_to(real))
            ):
                seen.add(real)
                folders.append(name)
        holds_tracks = RECEIPT_NAME in files
        for name in sorted(files):
            is_sound = name[0] != "." and os.path.splitext(name)[1].lower() in SOUND_SUFFIXES
            if is_sound and not (holds_tracks and is_result(name)):
                yield Path(parent, name)
    # A folder that cannot be listed gets a failed record like any other input.
    yield from (Path(error.filename) for error in unlisted)


@dataclass(frozen=True)
class Input:
    """One take."""

    paths: tuple[Path, ...]
    plain: Path
    """Its output folder, unless another take has that."""


def _files(paths: Iterable[PathLike] | PathLike, output: Path) -> Iterator[tuple[Path, Path]]:
    """Each file, with the part of `output` that mirrors the folder it is in."""
    for given in [paths] if isinstance(paths, str | os.PathLike) else paths:
        path = Path(given)
        if path.is_dir():
            root = path.resolve()
            for found in _sound_files(root, output):
                yield found, (output / found.relative_to(root)).parent
        else:
            yield path.parent.resolve() / path.name, output


def pattern_of(group: str) -> re.Pattern[str]:
    try:
        return re.compile(group)
    except (re.error, TypeError) as error:
        raise ValueError(f"group must be folder or a regular expression: {error}") from None


def _counting_order(path: Path) -> list[str]:
    """Puts mic-2 before mic-10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.name)]


def inputs(
    paths: Iterable[PathLike] | PathLike, output: Path, group: str | None
) -> Iterator[Input]:
    """`group` is "folder", or matches the part of a name that tells a take's files apart."""
    if group is None:
        yield from (Input((path,), to / folder_name(path)) for path, to in _files(paths, output))
        return
    takes: dict[tuple[Path, Path], set[Path]] = {}
    for path, to in _files(paths, output):
        stem = "" if group == "folder" else pattern_of(group).sub("", path.stem).strip(" ._-")
        plain = to / stem if stem or to != output else to / (path.parent.name or "take")
        takes.setdefault((path.parent, plain), set()).add(path)
    for (_, plain), files in takes.items():
        yield Input(tuple(sorted(files, key=_counting_order)), plain)


def folder_for(take: Input, busy: Container[str]) -> Path:
    """The take's name, with a suffix if another take has that, on disk or among `busy`."""
    path, plain, parent = take.paths[0], take.plain, take.plain.parent
    marked = parent / f"{plain.name}-{zlib.crc32(os.fsencode(path)):08x}"
    owner = owner_of(plain)
    if owner == str(path):
        return plain
    taken = owner is not None or key_of(plain) in busy or plain.is_file()
    return marked if taken or owner_of(marked) == str(path) else plain


def key_of(folder: Path) -> str:
    """Equal for names that some file systems take for the same."""
    return str(folder).casefold()
