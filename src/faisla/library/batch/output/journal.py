"""A batch's memory of what it wrote, kept in OUT/.faisla/FORMAT/. docs/batch.md has the format.

The journal is numbered files, each written whole, so it works on any store. It is replayed into a
temporary database, which keeps memory flat however many files it lists.
"""

import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from faisla.errors import InputError
from faisla.library import ledger
from faisla.library.batch.places import Place
from faisla.library.ledger import Ledger, Record

FOLDER = ".faisla"
FAILURES = "_failures.csv"  # pandas and pyarrow pass over names that start with "_" or ".".
FORMAT = "faisla-batch"
VERSION = 1


class Line(NamedTuple):
    record: Record
    outputs: Sequence[str]
    """The files below OUT that hold, or may hold, the source's result."""


class Journal(Ledger):
    def __init__(self, out: Place, format: str) -> None:
        super().__init__(sqlite3.connect(""))
        self.out = out
        self.folder = out / FOLDER / format
        self.last = 0
        self._exists = lru_cache(maxsize=1024)(lambda name: (out / name).exists())
        self.database.executescript(f"""
            PRAGMA journal_mode = OFF; {ledger.SCHEMA}
            CREATE TABLE outputs (source TEXT, name TEXT COLLATE NOCASE);
            CREATE INDEX outputs_by_source ON outputs (source);
            CREATE INDEX outputs_by_name ON outputs (name);
        """)
        for number, entry in _entries(self.folder):
            self._apply(_read(entry))
            self.last = number

    def close(self) -> None:
        self.database.close()

    def get(self, source: str) -> Record:
        """A result that the user has deleted counts as unfinished."""
        record = super().get(source)
        is_there = all(map(self._exists, self.outputs(source)))
        return record if is_there else record._replace(settings=None)

    def outputs(self, source: str) -> list[str]:
        rows = self.database.execute("SELECT name FROM outputs WHERE source = ?", [source])
        return [name for (name,) in rows]

    def is_taken(self, name: str) -> bool:
        return bool(
            self.database.execute("SELECT 1 FROM outputs WHERE name = ?", [name]).fetchone()
        )

    def write(self, number: int, lines: list[Line]) -> None:
        """Add the entry with this number, or replace it."""
        files = [line.record._asdict() | {"outputs": line.outputs} for line in lines]
        entry = {"format": FORMAT, "format_version": VERSION, "files": files}
        with (self.folder / f"{number:06}.log").writing(self.out / FOLDER) as file:
            file.write(json.dumps(entry).encode())
        self.last = number
        self._apply(lines)

    def _apply(self, lines: list[Line]) -> None:
        for record, outputs in lines:
            self.put(record)
            self.database.execute("DELETE FROM outputs WHERE source = ?", [record.source])
            self.database.executemany(
                "INSERT INTO outputs VALUES (?, ?)", [(record.source, name) for name in outputs]
            )


def written_in(folder: Place) -> Iterator[Place]:
    """Every file that batch runs have written in a folder, in any format."""
    if not (folder / FOLDER).exists():
        return
    yield folder / FAILURES
    for _, journal in (folder / FOLDER).children():
        if journal.status().kind == "folder":
            for _, entry in _entries(journal):
                names = {name for line in _read(entry) for name in line.outputs}
                yield from (folder / name for name in names)


def _entries(journal: Place) -> list[tuple[int, Place]]:
    children = journal.children() if journal.exists() else ()
    numbered = {int(name[:-4]): file for name, file in children if re.fullmatch(r"\d+\.log", name)}
    return sorted(numbered.items())


def _read(entry: Place) -> list[Line]:
    with entry.reading() as file:
        data = file.read()
    try:
        fields = json.loads(data)
        if (version := fields["format_version"]) != VERSION:
            cause = f"the batch has format version {version}, and this faisla reads {VERSION}"
            raise InputError(entry.source, cause)
        lines = [
            Line(Record(*(line[name] for name in Record._fields)), line["outputs"])
            for line in fields["files"]
        ]
        # A later run deletes these, so a journal from elsewhere must not point out of OUT.
        if any(re.search(r"^[/\\.]|[/\\]\.|:", name) for line in lines for name in line.outputs):
            raise ValueError("it names a file outside its folder")
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(entry.source, f"the batch's journal is damaged: {error}") from error
    return lines
