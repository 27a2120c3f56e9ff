"""Each feature through Python, the command line and HTTP, on three sizes of judgment."""

import io
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

import faisla
from benchmarks.harness import FAISLA, Figure, process_usage, wall_seconds
from faisla.library.search import Library
from faisla.library.search.index import index_files
from faisla.present import formats

FILES = {
    "1 page": "ik_hc_allahabad_1page.pdf",
    "38 pages": "sc_2024insc102.pdf",
    "721 pages": "ik_sc_kesavananda.pdf",
}
_QUERY = "state"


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


def _figure(
    measure: str, python: Callable[[], object], command: tuple, http: Callable[[], object] | None
) -> Figure:
    """The baseline is the call in Python, in a process that has made it before."""
    base, served = (work and min(wall_seconds(work) for _ in range(2)) for work in (python, http))
    whole = process_usage(*FAISLA, *command, repeats=2).seconds
    times = f"{1000 * whole:,.0f} ms command" + (
        f", {1000 * served:,.0f} ms HTTP" if served else ""
    )
    return Figure(measure, times, f"{1000 * base:,.1f} ms Python")


def _features(size: str, file: Path, folder: Path) -> Iterator[Figure]:
    library = folder / "library.db"
    seconds = wall_seconds(index_files, [str(file)], library)
    whole = process_usage(*FAISLA, "index", file, "--library", folder / "another.db").seconds
    yield Figure(
        f"Index, {size}", f"{1000 * whole:,.0f} ms command", f"{1000 * seconds:,.0f} ms Python"
    )
    with served("--library", str(library)) as client, Library(library) as opened:
        for name, url in ("json", "/label"), ("html", "/"), ("pdf", None):
            yield _figure(
                f"Label as {name.upper()}, {size}",
                lambda name=name: formats.write(name, [faisla.label(file)], io.BytesIO()),
                ("label", file, "-o", folder / f"out.{name}"),
                url and (lambda url=url: upload(client, url, file)),
            )
        yield _figure(
            f"Brief, {size}",
            lambda: faisla.brief(file),
            ("brief", file),
            lambda: upload(client, "/brief", file),
        )
        yield _figure(
            f"Search, {size}",
            lambda: opened.search(_QUERY),
            ("search", _QUERY, "--library", library),
            lambda: client.get("/search", params={"q": _QUERY}).raise_for_status(),
        )


def run(data: Path) -> Iterator[Figure]:
    for size, name in FILES.items():
        with tempfile.TemporaryDirectory() as folder:
            yield from _features(size, data / "documents" / name, Path(folder))
