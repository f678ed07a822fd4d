"""The `unbraid` command: its arguments and its exit status."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .. import __version__
from .._arguments import choices
from .._io.writing import BITS, FORMATS
from . import commands


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _add_printing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-q", "--quiet", action="store_true", help="print only warnings and errors")
    parser.add_argument(
        "--json", action="store_true", help="print a line of JSON for each recording"
    )


def _add_separation(parser: argparse.ArgumentParser) -> None:
    how = parser.add_argument_group("separation")
    how.add_argument("-n", "--sources", type=int, metavar="N", help="default: count them")
    how.add_argument(
        "--method", choices=choices("method"), default="auto", help="default: auto, the best"
    )
    how.add_argument("--window", type=int, metavar="SAMPLES", help="default: from the recording")
    how.add_argument("--iterations", type=int, metavar="N")
    how.add_argument("--update", choices=choices("update"), help="for --method iva")
    how.add_argument(
        "--model",
        metavar="FILE",
        help="use a saved model; or for --method iva, gauss, laplace or nmf",
    )
    how.add_argument(
        "--turns",
        type=Path,
        metavar="FILE",
        help="who speaks when, as RTTM; the tracks follow its labels",
    )
    how.add_argument(
        "--reference", type=int, metavar="CHANNEL", help="scale the tracks to it, from 0"
    )
    how.add_argument("--dereverb", action="store_true", help="send late echo to the background")
    how.add_argument("--threads", type=int, metavar="N", help="for each recording")
    what = parser.add_argument_group("output")
    what.add_argument("--images", action="store_true", help="write each source with all channels")
    what.add_argument("--format", choices=FORMATS, default="wav")
    what.add_argument(
        "--bits", type=int, choices=BITS, help="default: 32 (float) in WAV, 24 in FLAC"
    )
    what.add_argument("--report", action="store_true", help="also write report.html")
    what.add_argument("--overwrite", action="store_true", help="replace earlier results")
    _add_printing(parser)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="unbraid", description="One track for each source in a multichannel recording."
    )
    parser.add_argument("--version", action="version", version=f"unbraid {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, description: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(name, help=description, description=description)
        subparser.set_defaults(run=getattr(commands, name))
        return subparser

    separate = command("separate", "separate one recording into DIR/<stem>/source-1.wav, ...")
    separate.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="or one for each microphone or recorder; - is standard input",
    )
    separate.add_argument(
        "-o", "--output", type=Path, default=Path(), metavar="DIR", help="default: here"
    )
    separate.add_argument(
        "--save-model", type=Path, metavar="FILE", help="keep the fit for --model"
    )
    _add_separation(separate)

    batch = command("batch", "separate every sound file under a folder")
    batch.add_argument("folder", type=Path, metavar="FOLDER")
    batch.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    batch.add_argument(
        "--group",
        metavar="HOW",
        help="for takes of several files: folder, or a regular expression for the part of a "
        "name that differs, such as '_Tr[0-9]+'",
    )
    batch.add_argument("--jobs", type=int, metavar="N", help="files at once; default: one a core")
    batch.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    _add_separation(batch)

    stream = command("stream", "separate live: raw float32 from standard input to standard output")
    stream.add_argument("--channels", type=int, required=True, metavar="M", help="interleaved")
    stream.add_argument("--rate", type=float, required=True, metavar="HZ")
    stream.add_argument("-n", "--sources", type=int, metavar="N", help="default: one a channel")
    stream.add_argument("--latency", type=float, metavar="SECONDS", help="default: 0.128")
    stream.add_argument("--memory", type=float, metavar="SECONDS", help="default: 4")
    stream.add_argument("--reference", type=int, metavar="CHANNEL", help="scale the tracks to it")

    score = command("score", "measure separated tracks against the true sources")
    for name in ("estimates", "references"):
        score.add_argument(
            name,
            type=Path,
            metavar=name.upper(),
            help="a file of one source a channel, or a folder",
        )
    score.add_argument("--json", action="store_true", help="print the scores as JSON")

    demo = command("demo", "mix the bundled voices, separate them and print the gain")
    demo.add_argument("-o", "--output", type=Path, default=Path("unbraid-demo"), metavar="DIR")
    demo.add_argument(
        "--overwrite", action="store_true", help="replace results that are not the demo's"
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parsed = _parser().parse_args(arguments)
    try:
        return int(parsed.run(parsed))
    except commands.UsageError as error:
        return _fail(error, 2)
    except (ValueError, OSError, ImportError) as error:
        return _fail(error, 1)
    except MemoryError:
        return _fail("out of memory: use fewer channels, sources or jobs, or a shorter window", 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)


def _fail(cause: object, status: int) -> int:
    commands.say(f"unbraid: {cause}", sys.stderr)
    return status
