"""Each feature through Python, HTTP and the command line, on three sizes of judgment."""

import io
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import httpx

import faisla
from benchmarks.harness import FAISLA, Figure, process_usage, wall_seconds
from faisla.library.search import Library
from faisla.library.search.index import index_files
from faisla.present import cases, formats

FILES = {
    "1 page": "ik_hc_allahabad_1page.pdf",
    "38 pages": "sc_2024insc102.pdf",
    "721 pages": "ik_sc_kesavananda.pdf",
}
_QUERY = "state"


class Feature(NamedTuple):
    name: str
    python: Callable[[], object]
    command: Callable[[], tuple]
    http: Callable[[httpx.Client], object] | None = None


@contextmanager
def served(*options: str) -> Iterator[httpx.Client]:
    command = [*FAISLA, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stderr.readline().decode())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield client
        finally:
            server.terminate()


def upload(client: httpx.Client, url: str, file: Path) -> None:
    client.post(url, files={"file": (file.name, file.read_bytes())}).raise_for_status()


def _get(client: httpx.Client, url: str, **params: str) -> None:
    client.get(url, params=params).raise_for_status()


def _of_a_file(file: Path, folder: Path) -> Iterator[Feature]:
    for name, url in ("json", "/label"), ("html", "/"), ("pdf", None), ("chunks", None):
        yield Feature(
            f"Label as {name}",
            lambda name=name: formats.write(name, [faisla.label(file)], io.BytesIO()),
            lambda name=name: ("label", file, "-f", name, "-o", folder / f"out.{name}"),
            url and partial(upload, url=url, file=file),
        )
    yield Feature(
        "Brief",
        lambda: faisla.brief(file),
        lambda: ("brief", file),
        partial(upload, url="/brief", file=file),
    )
    yield Feature(
        "Table",
        lambda: cases.write_table("csv", [cases.row(faisla.label(file))], io.BytesIO()),
        lambda: ("table", file),
    )
    fresh = (folder / f"{number}.db" for number in count())
    yield Feature(
        "Index",
        lambda: index_files([str(file)], next(fresh)),
        lambda: ("index", file, "--library", next(fresh)),
    )


def _of_a_library(library: Library) -> Iterator[Feature]:
    yield Feature(
        "Search",
        lambda: library.search(_QUERY),
        lambda: ("search", _QUERY, "--library", library.path),
        partial(_get, url="/search", q=_QUERY),
    )
    [judgment] = library
    cited = next((a.citations[0] for a in judgment.authorities if a.citations), judgment.key)
    yield Feature(
        "Cited by",
        lambda: library.cited_by(cited),
        lambda: ("cited-by", cited, "--library", library.path),
        partial(_get, url="/cited-by", case=cited),
    )


def _figure(feature: Feature, size: str, runs: int, client: httpx.Client) -> Figure:
    """The baseline is the call in Python, in a process that has the model loaded."""
    python = min(wall_seconds(feature.python) for _ in range(runs))
    command = min(process_usage(*FAISLA, *feature.command()).seconds for _ in range(runs))
    times = f"{1000 * command:,.0f} ms command"
    if feature.http:
        http = min(wall_seconds(feature.http, client) for _ in range(runs))
        times += f", {1000 * http:,.0f} ms HTTP"
    return Figure(f"{feature.name}, {size}", times, f"{1000 * python:,.1f} ms Python")


def _start_up() -> Figure:
    ours, bare = (
        process_usage(*command, repeats=5).seconds
        for command in ((*FAISLA, "--help"), (sys.executable, "-c", "pass"))
    )
    return Figure("`--help`", f"{1000 * ours:.0f} ms command", f"{1000 * bare:.0f} ms, bare Python")


def run(data: Path) -> Iterator[Figure]:
    yield _start_up()
    faisla.brief(data / "documents" / FILES["38 pages"])  # Loads the model and the patterns.
    for size, name in FILES.items():
        file = data / "documents" / name
        runs = 1 if size == "721 pages" else 3  # The best counts.
        with tempfile.TemporaryDirectory() as folder:
            index_files([str(file)], path := Path(folder, "library.db"))
            with served("--library", str(path)) as client, Library(path) as library:
                for feature in (*_of_a_file(file, Path(folder)), *_of_a_library(library)):
                    yield _figure(feature, size, runs, client)
