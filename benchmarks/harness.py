"""What the benchmarks share: a figure, and two ways to time."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

FAISLA = (sys.executable, "-m", "faisla")

# A child starts with its parent's peak memory, so a small parent runs and measures it.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Figure(NamedTuple):
    measure: str
    value: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def cpu_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The least processor time that some work takes in this process."""
    times = []
    for _ in range(repeats):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def process_usage(*command: object, repeats: int = 1) -> Usage:
    """The least wall time of a whole command, and the peak memory of its largest process."""
    runs = []
    for _ in range(repeats):
        arguments = [sys.executable, "-c", _MEASURE, *map(str, command)]
        result = subprocess.run(arguments, capture_output=True, text=True, check=False)
        if result.returncode:
            raise RuntimeError(result.stderr)
        seconds, peak = map(float, result.stdout.split())
        runs.append(Usage(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)))
    return min(runs)
