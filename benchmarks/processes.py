"""Timing a whole process, and finding its peak memory."""

from __future__ import annotations

import subprocess
import sys
import time

# Read by the process itself, since its resource usage would count what it was forked from.
_REPORT_PEAK = """
print([line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")][0])
"""


def measure(code: str) -> tuple[float, float]:
    """The seconds and the peak MiB of some Python, on Linux."""
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", code + _REPORT_PEAK], check=True, stdout=subprocess.PIPE
    )
    return time.perf_counter() - start, int(done.stdout.split()[-1]) / 1024


def measure_command(*arguments: object) -> tuple[float, float]:
    words = [str(argument) for argument in arguments]
    return measure(
        f"from unbraid._cli.parser import main\nassert main({[*words, '--quiet']!r}) == 0"
    )
