"""What each command does with its parsed arguments."""

from __future__ import annotations

import json
import re
import sys
import time
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import numpy as np

from .. import metrics
from .._arguments import Floats
from .._batch.layout import SOUND_SUFFIXES, inputs, pattern_of
from .._batch.records import Record, failure, success
from .._io.folder import REPORT_NAME, folder_name, is_result, is_track
from .._io.reading import read
from ..batch import separate_files
from ..files import Job
from ..separate import model_of
from ..stream import Stream
from ..turns import Guides
from .pipe import pump

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from tqdm import tqdm

LOG_NAME = "records.jsonl"
_OPTIONS = (
    *("sources", "method", "window", "iterations", "update", "model", "reference", "threads"),
    *("dereverb", "images", "format", "bits", "report"),
)


class UsageError(ValueError):
    pass


def say(line: str, stream: TextIO | None = None) -> None:
    """Prints one line, with any control characters of a file's name spelt out."""
    stream = stream or sys.stdout
    shown = re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda match: repr(match[0])[1:-1], line)
    encoding = stream.encoding or "utf-8"
    print(shown.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def _options(arguments: Namespace) -> dict[str, Any]:
    options = {name: getattr(arguments, name) for name in _OPTIONS}
    # A fault in one of these files is bad input, not bad usage.
    turns = None if arguments.turns is None else Guides.of(arguments.turns)
    if arguments.model and Path(arguments.model).is_file():
        options["model"] = model_of(arguments.model)
    try:
        if str(arguments.output) == "-":
            raise ValueError("the tracks are several files, so -o needs a folder, not -")
        Job.of(**options)
        pattern_of(getattr(arguments, "group", None) or "")
    except ValueError as error:
        raise UsageError(str(error)) from None
    return options | {"turns": turns}


def _bar(arguments: Namespace, **style: Any) -> tqdm[Any]:
    """It shows only on a terminal, and only once the work has lasted a moment."""
    from tqdm import tqdm

    return tqdm(disable=arguments.quiet or None, delay=0.5, leave=False, **style)


def _warnings(record: Record) -> list[str]:
    lines = list(record["summary"]["warnings"])
    if record["gain"] != 1:
        decibels = 20 * np.log10(record["gain"])
        lines.append(f"All tracks were given a gain of {decibels:.2f} dB so that none clips.")
    return lines


def separate(arguments: Namespace) -> int:
    job, first = Job.of(**_options(arguments)), arguments.files[0]
    folder, began = arguments.output / folder_name(first), time.perf_counter()
    try:
        with _bar(arguments, total=1, bar_format="{l_bar}{bar}| {remaining} left") as bar:
            summary, written = job.run(
                arguments.files,
                folder,
                arguments.overwrite,
                lambda done: bar.update(done - bar.n),
                save_model=arguments.save_model,
            )
    except ValueError as error:
        if arguments.json:
            print(json.dumps(failure(arguments.files, folder, error)))
        raise
    record = success(arguments.files, folder, summary, written, began)
    if arguments.json:
        print(json.dumps(record))
    elif not arguments.quiet:
        for line in summary.choices():
            say(line)
        for path in [
            *written,
            written.background,
            written.turns,
            *[folder / REPORT_NAME] * job.report,
            *[arguments.save_model] * bool(arguments.save_model),
        ]:
            say(f"Wrote {path}")
    for line in _warnings(record):
        say(f"unbraid: warning: {line}", sys.stderr)
    return 0


def _cluster(address: str, cleanup: ExitStack) -> Executor:
    try:
        from distributed import Client
    except ImportError:
        raise ImportError("--scheduler needs Dask: install unbraid's cluster extra") from None
    client: Any = cleanup.enter_context(Client(address))  # type: ignore[no-untyped-call]
    # Without pure=False, Dask would answer a repeated call from its cache.
    executor: Executor = client.get_executor(pure=False)
    return executor


def batch(arguments: Namespace) -> int:
    options, folder, output = _options(arguments), arguments.folder, arguments.output
    if arguments.jobs is not None and arguments.jobs < 1:
        raise UsageError("--jobs must be 1 or more")
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder: for one recording use separate")
    total = sum(1 for _ in inputs(folder, output.resolve(), arguments.group))
    if total == 0:
        raise ValueError(f"there are no sound files under {folder}: check the path")
    tally: Counter[str] = Counter()
    with ExitStack() as cleanup:
        executor = _cluster(arguments.scheduler, cleanup) if arguments.scheduler else None
        output.mkdir(parents=True, exist_ok=True)
        log = cleanup.enter_context((output / LOG_NAME).open("w", buffering=1))
        bar = cleanup.enter_context(_bar(arguments, total=total, unit="file"))
        records = separate_files(
            folder,
            output,
            executor,
            jobs=arguments.jobs,
            overwrite=arguments.overwrite,
            group=arguments.group,
            **options,
        )
        for record in cleanup.enter_context(closing(records)):
            tally[record["status"]] += 1
            for stream in [log, sys.stdout] if arguments.json else [log]:
                print(json.dumps(record), file=stream, flush=True)
            for line in [record["error"]] if record["error"] else _warnings(record):
                bar.clear()
                say(f"unbraid: {record['input']}: {line}", sys.stderr)
            bar.update()
    if not (arguments.quiet or arguments.json):
        counts = f"{tally['ok']} separated, {tally['skipped']} skipped, {tally['failed']} failed"
        say(f"{counts}. The records are in {output / LOG_NAME}")
    return 1 if tally["failed"] else 0


def stream(arguments: Namespace) -> int:
    settings = {name: getattr(arguments, name) for name in ("latency", "memory", "reference")}
    try:
        live = Stream(arguments.channels, arguments.rate, arguments.sources, **settings)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if sys.stdin.isatty() or sys.stdout.isatty():
        raise UsageError("stream reads and writes raw samples: put it between two pipes")
    # A player that has gone needs no more sound.
    with suppress(BrokenPipeError):
        pump(live, arguments.channels, sys.stdin.fileno(), sys.stdout.fileno())
    return 0


def _tracks_in(path: Path) -> tuple[Floats, int]:
    """The channels of a file, or the first channel of each sound file in a folder."""
    if not path.is_dir():
        return read(path)
    files = sorted(path.iterdir(), key=lambda file: (len(file.name), file.name))
    files = [f for f in files if f.suffix.lower() in SOUND_SUFFIXES and f.name[0] != "."]
    tracks = [f for f in files if is_track(f.name)] or [f for f in files if not is_result(f.name)]
    if not tracks:
        raise ValueError(f"{path} holds no track of a source")
    takes = [read(file) for file in tracks]
    if len({(audio.shape[1], rate) for audio, rate in takes}) != 1:
        raise ValueError(f"{path} must hold sound files of one length and rate")
    return np.array([audio[0] for audio, _ in takes]), takes[0][1]


def score(arguments: Namespace) -> int:
    estimates, rate = _tracks_in(arguments.estimates)
    references, true_rate = _tracks_in(arguments.references)
    if rate != true_rate:
        raise ValueError(
            f"the estimates have a rate of {rate} Hz and the references {true_rate} Hz"
        )
    sdr, si_sdr = metrics.sdr(estimates, references), metrics.si_sdr(estimates, references)
    pairing = metrics.pairing(estimates, references)
    if arguments.json:
        scores = {"sdr": sdr.tolist(), "si_sdr": si_sdr.tolist(), "pairing": pairing}
        print(json.dumps(scores | {"mean_sdr": sdr.mean(), "mean_si_sdr": si_sdr.mean()}))
        return 0
    for k, partner in enumerate(pairing):
        estimate = "no estimate" if partner is None else f"estimate {partner + 1}"
        say(f"reference {k + 1}, {estimate}: SDR {sdr[k]:.2f} dB, SI-SDR {si_sdr[k]:.2f} dB")
    say(f"mean: SDR {sdr.mean():.2f} dB, SI-SDR {si_sdr.mean():.2f} dB")
    return 0


def demo(arguments: Namespace) -> int:
    from ..demo import run

    for line in run(arguments.output, arguments.overwrite):
        say(line)
    return 0
