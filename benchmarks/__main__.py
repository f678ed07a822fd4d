from __future__ import annotations

import argparse
import importlib
from pathlib import Path

import unbraid

# Each is a module with a `run` function that takes these arguments by name.
COMMANDS = {
    "headline": ("meetings made from LibriSpeech, beside pyroomacoustics", ["speech", "--seed"]),
    "ica": ("ica beside FastICA and Picard", []),
    "speed": ("iterations, solvers and whole separations, beside the peers", []),
    "quality": ("SDR on a folder of cases", ["cases", "--peers", "--pictures"]),
    "meetings": ("counts, SDR, diarization error and leak where people take turns", ["cases"]),
    "echo": ("dereverberation beside nara_wpe, and separation with it", ["cases"]),
    "words": (
        "word error rates on a meeting's tracks",
        ["speech", "--responses", "--channels", "--seed"],
    ),
    "counts": ("true against found numbers of sources", ["cases"]),
    "interfaces": ("every function through Python, C++ and the command", ["--timer", "--only"]),
    "survey": ("every function over many sizes, to find cliffs", []),
    "live": ("Stream's speed, and its SDR on the rooms and arrays", ["cases"]),
    "throughput": ("batches of files", []),
    "endurance": ("memory, time and steadiness on long recordings", []),
    "hyperplanes": ("the experiments of the 2008 paper", ["--voices", "--pictures"]),
    "newton": ("the experiments of the 2018 paper", ["--runs", "--pictures"]),
}


def _add(parser: argparse.ArgumentParser, name: str) -> None:
    if name == "cases":
        parser.add_argument(
            name, type=Path, nargs="+", help="folders of <suite>/<case>/mixture.wav and sources.wav"
        )
    elif name == "speech":
        parser.add_argument(name, type=Path, help="LibriSpeech files and their transcripts")
    elif name == "--responses":
        parser.add_argument(name, type=Path, nargs="+", help="a measured room: one for each seat")
    elif name == "--channels":
        parser.add_argument(name, type=int, nargs="+", help="of those files; default: all")
    elif name == "--seed":
        parser.add_argument(name, type=int, default=0)
    elif name == "--peers":
        parser.add_argument(name, action="store_true", help="run the peers too, which is slow")
    elif name == "--timer":
        built = Path("build/dev/timer")
        parser.add_argument(name, type=Path, default=built, help=f"default: {built}")
    elif name == "--only":
        parser.add_argument(name, nargs="+", metavar="CALL", help="such as stft or separate:iva")
    elif name == "--runs":
        parser.add_argument(name, type=int, default=100, help="random trials for each point")
    else:
        parser.add_argument(name, type=Path, metavar="FOLDER")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (description, arguments) in COMMANDS.items():
        command = commands.add_parser(name, help=description)
        for argument in arguments:
            _add(command, argument)
    options = vars(parser.parse_args())
    print(f"unbraid {unbraid.__version__}, {unbraid.instruction_set()} kernels\n")
    importlib.import_module(f"benchmarks.{options.pop('command')}").run(**options)


if __name__ == "__main__":
    main()
