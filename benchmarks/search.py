"""Indexing the unlabelled judgments, and searching them as they are and at ten times the size."""

import random
import resource
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.batch import unpack_unlabelled
from benchmarks.harness import FAISLA, Figure, cpu_seconds
from faisla.library.search import Library
from faisla.library.search.citator.names import Name
from faisla.library.search.store import copies, database, writing
from faisla.library.search.store.entries import entry

FILTERS = {"held": True, "court": "Supreme Court", "since": 1980}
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
CASES = (
    "Maneka Gandhi v. Union of India",
    "Bachan Singh v. State of Punjab",
    "Sharad Birdhichand Sarda v. State of Maharashtra",
    "State of Haryana v. Bhajan Lal",
    "Kesavananda Bharati",
    "(2014) 2 SCC 1",
    "(1984) 4 SCC 116",
)


def _cpu(*command: object) -> float:
    """The processor time of a command and its workers."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*FAISLA, *map(str, command), "--jobs=1"], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def indexing(files: list[Path], texts: Path, path: Path) -> Iterator[Figure]:
    fifth = files[::5]
    labelling = _cpu("label", *fifth, "-o", f"{path.parent}/labelled/", "-f", "jsonl")
    some = _cpu("index", *fifth, "--library", path.with_name("fifth.db"))
    yield Figure(
        f"Indexing {len(fifth):,} judgments",
        f"{some:.0f} s",
        f"{labelling:.0f} s, labelling them",
        f"{some / labelling:.2f}",
        "≤ 1.5",
    )
    whole = _cpu("index", texts, "--library", path)
    size, fifths_size = (sum(file.stat().st_size for file in each) for each in (files, fifth))
    scaled = some * size / fifths_size
    yield Figure(
        f"Indexing {len(files):,}",
        f"{whole:.0f} s",
        f"{scaled:.0f} s, at the rate above",
        f"{whole / scaled:.2f}",
        "linear",
    )
    again = _cpu("index", texts, "--library", path)
    yield Figure("Indexing them again, unchanged", f"{again:.1f} s", f"{whole:.0f} s, at first")
    held = path.stat().st_size
    yield Figure(
        "The library's size",
        f"{held / 1e6:.0f} MB",
        f"{size / 1e6:.0f} MB, the texts",
        f"{held / size:.1f}",
    )


def titles(path: Path) -> Iterator[Figure]:
    """Of two judgments with one title only one can be first, so either is counted right too."""
    with Library(path) as library:
        ids = random.Random(0).sample(library.ids(), min(1000, len(library)))
        asked = {id: title for id in ids if (title := library.title(id))}
        firsts = {id: library.search(title, limit=1) for id, title in asked.items()}
    same = sum(hit.judgment_id == id for id, hits in firsts.items() for hit in hits)
    alike = sum(
        str(hit.title).lower() == asked[id].lower() for id, hits in firsts.items() for hit in hits
    )
    yield Figure(
        f"A case's title as the query, {len(asked):,} cases: that judgment is first",
        f"{same / len(asked):.1%}; {alike / len(asked):.1%} with any of that title",
        target="≥ 98%",
    )


def speeds(path: Path, target: str) -> Iterator[Figure]:
    with Library(path) as library:
        asks: list[tuple[str, Callable[[str], object], tuple[str, ...]]] = [
            ("A filtered search", partial(library.research, **FILTERS), QUERIES),
            ("`cited_by`", library.cited_by, CASES),
        ]
        for name, ask, queries in asks:
            times = {query: 1000 * cpu_seconds(partial(ask, query)) for query in queries}
            slowest = max(times, key=times.__getitem__)
            yield Figure(
                f"{name} over {len(library):,}, median of {len(times)}",
                f"{statistics.median(times.values()):.0f} ms; "
                f"{times[slowest]:.0f} ms for `{slowest}`",
                target=target,
            )


def make_tenfold(path: Path) -> None:
    """Add each judgment nine more times, as an unnamed case that is no copy and cites the same."""
    with Library(path) as library, closing(database.connect(path)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for id in library.ids():
            made = entry(library.judgment(id))
            unnamed = made.columns | Name()._asdict()
            made = made._replace(columns=unnamed, sketch=copies.sketch([]), reported_at=set())
            with database.transaction(connection):
                for name in (f"{id}/{copy}" for copy in range(9)):
                    origin = writing.Origin(name, name, 0)
                    writing.add(connection, origin, made._replace(key=name), None)


def run(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        texts, path = Path(scratch, "texts"), Path(scratch, "library.db")
        yield from indexing(unpack_unlabelled(data, texts), texts, path)
        yield from titles(path)
        yield from speeds(path, "under 20 ms")
        make_tenfold(path)
        yield from speeds(path, "under 60 ms")
