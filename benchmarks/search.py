"""Indexing the unlabelled judgments, and searching them as they are and at ten times the size."""

import statistics
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.batch import unpack_unlabelled
from benchmarks.harness import FAISLA, Figure, cpu_seconds, process_usage
from faisla.library.search import Library
from faisla.library.search.store import database, writing
from faisla.library.search.store.entries import entry

ROLES = ("RATIO", "ANALYSIS")
QUERIES = (
    "limitation condonation",
    "u/s 302",
    "Section 482 Cr.P.C.",
    "Section 138 N.I. Act",
    "Article 19(1)(g)",
    "Order VII Rule 11 CPC",
    '"beyond reasonable doubt"',
    '"principles of natural justice"',
    "dying declaration corroboration",
    "anticipatory bail",
    "appeal",
    "court",
)


def _search_times(path: Path) -> dict[str, float]:
    """Milliseconds for each query's best 20 hits, with their highlights."""
    with Library(path) as library:
        return {q: 1000 * cpu_seconds(partial(library.search, q, ROLES)) for q in QUERIES}


def _make_tenfold(path: Path) -> None:
    """Add nine copies of each judgment, without labelling it nine times more."""
    with Library(path) as library, closing(database.connect(path)) as connection:
        for number in range(1, len(library) + 1):
            made = entry(library.judgment(number))
            connection.execute("BEGIN")
            for copy in range(9):
                name = f"{number}/{copy}"
                writing.add(
                    connection, writing.Origin(name, name, 0), made._replace(key=name), None
                )
            connection.commit()


def _searches(count: int, times: dict[str, float], before: dict[str, float]) -> Iterator[Figure]:
    slowest = max(times, key=times.__getitem__)
    for name, pick in ("median", statistics.median), (f"slowest (`{slowest}`)", max):
        measure = f"Search of {count:,} with a role filter, {name} of {len(times)} queries"
        now = pick(times.values())
        if before:
            then = pick(before.values())
            yield Figure(measure, f"{now:.0f} ms", f"{then:.0f} ms, a tenth", f"{now / then:.1f}")
        else:
            yield Figure(measure, f"{now:.0f} ms", target="about 50 ms")


def run(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        texts, path = Path(scratch, "texts"), Path(scratch, "library.db")
        files = unpack_unlabelled(data, texts)
        count, size = len(files), sum(file.stat().st_size for file in files)
        index = (*FAISLA, "index", texts, "--library", path, "--jobs", 2)
        first, again = process_usage(*index), process_usage(*index)
        yield Figure(
            f"Labelling and indexing {count:,} judgments, two jobs",
            f"{first.seconds:.0f} s, {first.megabytes:.0f} MB",
        )
        yield Figure(
            "Indexing them again, unchanged",
            f"{again.seconds:.1f} s",
            f"{first.seconds:.0f} s, the first time",
            f"{again.seconds / first.seconds:.3f}",
        )
        held = path.stat().st_size
        yield Figure(
            "The library's size",
            f"{held / 1e6:.0f} MB",
            f"{size / 1e6:.0f} MB, the texts",
            f"{held / size:.1f}",
        )
        times = _search_times(path)
        yield from _searches(count, times, {})
        roles = [f"--role={role}" for role in ROLES]
        whole = process_usage(*FAISLA, "search", QUERIES[0], "--library", path, *roles, repeats=3)
        yield Figure(f"`faisla search '{QUERIES[0]}'`, whole process", f"{whole.seconds:.2f} s")
        _make_tenfold(path)
        yield from _searches(10 * count, _search_times(path), times)
