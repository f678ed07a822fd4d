"""Many files, with a bounded number of them in flight."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from . import _core
from ._arguments import whole
from ._batch.layout import Input, folder_for, inputs, key_of, pattern_of
from ._batch.records import Record, failure, process
from ._io.reading import PathLike
from .files import Job
from .separate import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# For an executor of unknown size: enough to keep a cluster busy.
_DEFAULT_IN_FLIGHT = 256


def separate_files(
    paths: Iterable[PathLike] | PathLike,
    output: PathLike,
    executor: Executor | None = None,
    *,
    jobs: int | None = None,
    overwrite: bool = False,
    group: str | None = None,
    **options: Any,
) -> Generator[Record, None, None]:
    """Separates files, and the sound files under folders, and yields a record as each one ends.

    Nothing runs until the records are asked for. A file that is finished with the same options is
    skipped, unless `overwrite` is set. `options` are those of `separate` and `Result.write`.

    Args:
        executor: where the files run. By default that is one thread for each core.
        jobs: how many run at once; with an executor, how many are handed to it at once.
        group: for takes of several files. "folder" makes one take of each folder. Anything else is
            a regular expression for the part of a name that tells a take's files apart.
    """
    job = Job.of(**options)
    if jobs is not None and whole(jobs, "jobs") < 1:
        raise ValueError("jobs must be 1 or more")
    pattern_of(group or "")
    output = Path(output).resolve()
    queue = inputs(paths, output, group)
    if executor is None:
        return _run_here(queue, job, overwrite, jobs or _core.default_threads())
    return _run_there(
        queue, _with_threads(job, 1), overwrite, executor, jobs or _DEFAULT_IN_FLIGHT, output
    )


def _with_threads(job: Job, threads: int) -> Job:
    return replace(job, settings=job.settings | {"threads": job.settings.get("threads") or threads})


def _run_here(
    queue: Iterator[Input], job: Job, overwrite: bool, jobs: int
) -> Generator[Record, None, None]:
    from concurrent.futures import CancelledError, ThreadPoolExecutor

    abandoned = threading.Event()

    def stop_if_abandoned(_: float) -> None:
        if abandoned.is_set():
            raise CancelledError

    job = _with_threads(job, max(1, _core.default_threads() // jobs))
    # Threads are enough, since decoding and separating both release the GIL.
    with ThreadPoolExecutor(jobs) as pool:
        try:
            yield from _run(queue, job, overwrite, pool, 2 * jobs, stop_if_abandoned)
        finally:
            abandoned.set()


@dataclass(frozen=True)
class _Lease:
    """An executor cannot stop a task that has begun, so each goes on only while this lasts."""

    folder: Path

    def __call__(self, _: float) -> None:
        if not self.folder.exists():
            raise ValueError(
                f"the batch was cancelled, or this worker cannot see {self.folder.parent}"
            )


def _run_there(
    queue: Iterator[Input], job: Job, overwrite: bool, executor: Executor, limit: int, output: Path
) -> Generator[Record, None, None]:
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unbraid-running-", dir=output) as folder:
        yield from _run(queue, job, overwrite, executor, limit, _Lease(Path(folder)))


def _run(
    queue: Iterator[Input],
    job: Job,
    overwrite: bool,
    executor: Executor,
    limit: int,
    progress: Progress | None = None,
) -> Generator[Record, None, None]:
    running: dict[Future[Record], tuple[tuple[Path, ...], Path]] = {}
    busy_folders: set[str] = set()
    busy_inputs: set[Path] = set()
    ended: SimpleQueue[Future[Record]] = SimpleQueue()

    def next_record() -> Record:
        future = ended.get()
        paths, folder = running.pop(future)
        busy_folders.discard(key_of(folder))
        busy_inputs.discard(paths[0])
        try:
            return future.result()
        except Exception as error:  # The worker died, or could not be reached.
            return failure(paths, folder, error)

    try:
        for take in queue:
            path = take.paths[0]
            while len(running) >= limit or path in busy_inputs or not ended.empty():
                yield next_record()
            folder = folder_for(take, busy_folders)
            try:
                own = job.only_for(take.paths)
                future = executor.submit(process, take.paths, folder, own, overwrite, progress)
            except Exception as error:  # It has no turns, or the pool or its scheduler is gone.
                yield failure(take.paths, folder, error)
                continue
            running[future] = take.paths, folder
            busy_folders.add(key_of(folder))
            busy_inputs.add(path)
            future.add_done_callback(ended.put)
        while running:
            yield next_record()
    finally:
        for future in running:
            future.cancel()
