"""One take of a batch: its record, and whether it is finished already."""

from __future__ import annotations

import hashlib
import json
import time
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import _core
from .._io.folder import REPORT_NAME
from .._io.writing import Written
from ..files import Job
from ..model import Model
from ..separate import Progress
from ..summary import Summary

Record = dict[str, Any]

RECORD_VERSION = 1
# Kept beside a file's tracks. It is written last, so it vouches for them.
RECEIPT_NAME = ".unbraid.json"


def record_of(paths: Sequence[Path], folder: Path, status: str, **fields: Any) -> Record:
    files: Record = {"tracks": [], "background": None, "turns": None}
    blank = files | {"gain": 1.0, "summary": None, "seconds": 0.0, "error": None}
    start = {
        "version": RECORD_VERSION,
        "input": str(paths[0]),
        "output": str(folder),
        "status": status,
    }
    start |= {"inputs": list(map(str, paths)), "unbraid": _core.version}
    return start | blank | fields


def success(
    paths: Sequence[Path], folder: Path, summary: Summary, written: Written, began: float
) -> Record:
    return record_of(
        paths,
        folder,
        "ok",
        tracks=[track.name for track in written],
        background=written.background.name,
        turns=written.turns.name,
        gain=written.gain,
        summary=dict(summary),
        seconds=time.perf_counter() - began,
    )


def failure(paths: Sequence[Path], folder: Path, error: BaseException) -> Record:
    cause = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
    return record_of(paths, folder, "failed", error=cause)


def _request(paths: Sequence[Path], job: Job) -> dict[str, Any]:
    """All that decides the tracks."""
    status, *rest = (path.stat() for path in paths)
    others = [[str(p), s.st_size, s.st_mtime_ns] for p, s in zip(paths[1:], rest, strict=True)]
    settings = {"method": "auto"} | {k: v for k, v in job.settings.items() if v is not None}
    settings.pop("threads", None)
    if not settings.get("dereverb"):  # Off is the same as not given.
        settings.pop("dereverb", None)
    if isinstance(model := job.settings.get("model"), Model):
        settings["model"] = hashlib.sha256(model._fit.__getstate__()).hexdigest()
    if guide := job.guide(paths):
        settings["turns"] = hashlib.sha256(repr(guide).encode()).hexdigest()
    encoding = {"format": job.encoding.format, "bits": job.encoding.width}
    return {
        "size": status.st_size,
        "modified_ns": status.st_mtime_ns,
        "options": settings | encoding | {"images": job.images, "report": job.report},
    } | ({"others": others} if others else {})


def _read_receipt(folder: Path) -> dict[str, Any] | None:
    try:
        receipt = json.loads((folder / RECEIPT_NAME).read_bytes())
    except (OSError, ValueError):
        return None
    return receipt if isinstance(receipt, dict) and "input" in receipt else None


def _write_receipt(folder: Path, path: Path, **fields: Any) -> None:
    partial = folder / f"{RECEIPT_NAME}.{uuid.uuid4().hex}.partial"
    partial.write_text(
        json.dumps({"version": RECORD_VERSION, "input": str(path), **fields}, default=int)
    )
    partial.replace(folder / RECEIPT_NAME)


def _sizes(folder: Path, record: Record, job: Job) -> list[int | None]:
    """Of the files that a record names. One that was stored without a background names none."""
    others = [record[key] for key in ("background", "turns") if record.get(key)]
    paths = [folder / name for name in record["tracks"] + [REPORT_NAME] * job.report + others]
    return [path.stat().st_size if path.exists() else None for path in paths]


def owner_of(folder: Path) -> str | None:
    """The input whose tracks a folder holds."""
    receipt = _read_receipt(folder)
    return str(receipt["input"]) if receipt else None


def process(
    paths: Sequence[Path], folder: Path, job: Job, overwrite: bool, progress: Progress | None = None
) -> Record:
    """Separates one take into its folder, unless that is done. It reports rather than raises."""
    began, path = time.perf_counter(), paths[0]
    try:
        request = _request(paths, job) if all(map(Path.exists, paths)) else None
        receipt = _read_receipt(folder) or {}
        ours = receipt.get("input") == str(path)
        if ours and not overwrite and receipt.get("request", {}) == request:
            done = receipt["record"]
            if receipt["sizes"] == _sizes(folder, done, job):
                keys = ("tracks", "background", "turns", "gain", "summary", "unbraid")
                kept = {key: done.get(key) for key in keys}
                return record_of(paths, folder, "skipped", **kept)

        # Before its tracks change, the folder is marked as this input's, and as unfinished.
        def before_commit() -> None:
            if progress:
                progress(1)
            _write_receipt(folder, path)

        summary, written = job.run(paths, folder, overwrite or ours, progress, before_commit)
        record = success(paths, folder, summary, written, began)
        _write_receipt(
            folder, path, request=request, record=record, sizes=_sizes(folder, record, job)
        )
    except Exception as error:  # One bad file must not stop the rest.
        return failure(paths, folder, error) | {"seconds": time.perf_counter() - began}
    return record
