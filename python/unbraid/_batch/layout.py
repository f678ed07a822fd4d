"""Finding a batch's inputs, and giving each an output folder of its own."""

from __future__ import annotations

import os
import zlib
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from .reading import PathLike
from .records import RECEIPT_NAME, owner_of
from .writing import folder_name, is_result

# M4A and the like are here so that they are reported as unreadable, not passed over in silence.
SOUND_SUFFIXES = frozenset(
    {".wav", ".wave", ".bwf", ".rf64", ".w64", ".flac", ".aif", ".aiff", ".aifc", ".caf", ".au"}
    | {".snd", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aac", ".wma"}
)


def _sound_files(folder: Path, output: Path) -> Iterator[Path]:
    """In a fixed order, less hidden ones, those in `output` and the tracks of any batch."""
    unlisted: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=unlisted.append):
        folders[:] = sorted(n for n in folders if n[0] != "." and Path(parent, n) != output)
        holds_tracks = RECEIPT_NAME in files
        for name in sorted(files):
            is_sound = name[0] != "." and os.path.splitext(name)[1].lower() in SOUND_SUFFIXES
            if is_sound and not (holds_tracks and is_result(name)):
                yield Path(parent, name)
    # A folder that cannot be listed gets a failed record like any other input.
    yield from (Path(error.filename) for error in unlisted)


def inputs(paths: Iterable[PathLike] | PathLike, output: Path) -> Iterator[tuple[Path, Path]]:
    """Each input, with the part of `output` that mirrors the folder it is in."""
    for given in [paths] if isinstance(paths, str | os.PathLike) else paths:
        path = Path(given)
        if path.is_dir():
            root = path.resolve()
            for found in _sound_files(root, output):
                yield found, (output / found.relative_to(root)).parent
        else:
            yield path.parent.resolve() / path.name, output


def folder_for(path: Path, parent: Path, busy: Container[str]) -> Path:
    """The input's stem, with a suffix if another input has that, on disk or among `busy`."""
    plain = parent / folder_name(path)
    marked = parent / f"{plain.name}-{zlib.crc32(os.fsencode(path)):08x}"
    owner = owner_of(plain)
    if owner == str(path):
        return plain
    taken = owner is not None or key_of(plain) in busy or plain.is_file()
    return marked if taken or owner_of(marked) == str(path) else plain


def key_of(folder: Path) -> str:
    """Equal for names that some file systems take for the same."""
    return str(folder).casefold()
