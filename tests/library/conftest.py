import json
import os
import subprocess
import sys
import time

import pytest

from faisla.library.batch.workers.process import Workers

# Imported by each worker process, so that a word in a file stands in for a fault in a reader.
_FAULTS = """
import os, sys, time
if "faisla.library.batch.workers" in sys.orig_argv:
    from faisla import pipeline
    parse, load = pipeline.parse, pipeline.load

    def faulty_parse(data, *arguments, **options):
        if b"CRASH" in data:
            os.kill(os.getpid(), 9)
        if b"BUG" in data:
            raise ZeroDivisionError("a bug")
        while b"HANG" in data and not os.path.exists(os.path.dirname(__file__) + "/released"):
            open(os.path.dirname(__file__) + f"/hanging-{os.getppid()}", "w").close()
            time.sleep(0.1)
        return parse(data, *arguments, **options)

    def counted_load(*arguments, **options):
        open(os.path.dirname(__file__) + f"/loaded-{os.getpid()}-{time.time()}", "w").close()
        return load(*arguments, **options)

    pipeline.parse, pipeline.load = faulty_parse, counted_load
"""


@pytest.fixture
def faults(tmp_path, monkeypatch):
    """Workers crash, hang or raise on files that say so. The folder shows what they are doing."""
    folder = tmp_path / "faults"
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(_FAULTS)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    return folder


@pytest.fixture
def inline(monkeypatch):
    """Label in this process, which spares a test of the bookkeeping the workers' start."""
    monkeypatch.setattr(Workers, "call", lambda self, function, timeout: function())


@pytest.fixture
def write_order():
    def write(path, words="The delay is condoned."):
        """An invented one-paragraph order."""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"ORDER\n\n1. We have heard both sides. {words} The appeal is allowed.\n")
        return path

    return write


@pytest.fixture
def archive(tmp_path, write_order):
    for number, name in enumerate(["a.txt", "b.txt", "2023/a.txt", "2024/a.txt"]):
        write_order(tmp_path / "archive" / name, f"The delay of {number + 10} days is condoned.")
    return tmp_path / "archive"


@pytest.fixture
def judgments_in():
    def read(out):
        lines = [line for part in out.glob("*.jsonl") for line in part.read_bytes().splitlines()]
        return sorted(map(json.loads, lines), key=lambda judgment: judgment["source"])

    return read


@pytest.fixture
def start():
    """Start `python -m ...`; whatever still runs at the test's end is killed."""
    started = []

    def run(*arguments):
        command = [sys.executable, "-m", *map(str, arguments)]
        started.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def wait_for():
    def wait(condition):
        for _ in range(2400):
            if result := condition():
                return result
            time.sleep(0.05)
        pytest.fail("what the test waited for never happened")

    return wait
