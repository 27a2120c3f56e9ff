"""What the benchmarks share: a figure, and the ways to time."""

import io
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from faisla.corpus import read_corpus

RELEASED = "65a0ef1"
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


def wall_seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


@cache
def roberta_rate(data: Path) -> float:
    """Sentences a second of `roberta-base` on one core: single sentences in length-sorted batches.

    It runs every tenth batch of BUILD dev, so the sample has the corpus's mix of lengths.
    """
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained("roberta-base")
    model = AutoModelForSequenceClassification.from_pretrained("roberta-base", num_labels=13)
    texts = [s.text for j in read_corpus(data / "build" / "dev.json") for s in j.sentences]
    texts.sort(key=lambda text: len(tokenizer.tokenize(text)))
    batches = [texts[start : start + 16] for start in range(4 * 16, len(texts), 10 * 16)]

    @torch.inference_mode()
    def classify() -> None:
        for batch in batches:
            model(**tokenizer(batch, padding=True, truncation=True, return_tensors="pt"))

    torch.set_num_threads(1)
    return sum(map(len, batches)) / cpu_seconds(classify, repeats=1)


@contextmanager
def released_source() -> Iterator[Path]:
    """The released faisla's `src` folder, from this repository's history."""
    command = ["git", "-C", Path(__file__).parents[1], "archive", "--format=zip", RELEASED, "src"]
    archive = subprocess.run(command, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder) / "src"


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
