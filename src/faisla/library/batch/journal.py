"""A batch's memory of what it wrote, kept in OUT/.faisla/FORMAT/. docs/batch.md has the format.

The journal is numbered files, each written whole, so it works on any store. It is replayed into a
temporary database, which keeps memory flat however many files it lists.
"""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from faisla.errors import InputError
from faisla.library import seen
from faisla.library.batch.stores import Location, Missing, reaching
from faisla.library.seen import Seen, SeenFiles
from faisla.patterns import regex
from faisla.present.formats import FORMATS

FOLDER = ".faisla"
FAILURES = "_failures.csv"  # pandas and pyarrow pass over names that start with "_" or ".".
SPARE_FAILURES = "_failures~faisla.csv"
FORMAT = "faisla-batch"
VERSION = 1
_SAVED = ("build", "json", "jsonl", "parquet")

# "/x", "../x", "a/.faisla" or "C:x". A later run deletes outputs, so none may lie outside OUT.
_ESCAPES = regex(r"^[/\\.]|[/\\]\.|:")

Outputs = dict[str, list[str]]
"""The files below OUT that hold, or may hold, a file's result, each with its judgments' sources.

These differ from the file's own only where it holds saved results.
"""


class Line(NamedTuple):
    seen: Seen
    outputs: Outputs


class Journal(SeenFiles):
    def __init__(self, out: Location, format: str) -> None:
        super().__init__(sqlite3.connect(""))
        self.out = out
        self.folder = out / FOLDER / format
        self.last = 0
        self._prefix = (out / "x").source[:-1]
        self._names = lru_cache(maxsize=64)(lambda name: (out / name if name else out).names())
        self.database.executescript(f"""
            PRAGMA journal_mode = OFF; {seen.SCHEMA}
            CREATE TABLE outputs (source TEXT, name TEXT COLLATE NOCASE, held TEXT);
            CREATE INDEX outputs_by_source ON outputs (source);
            CREATE INDEX outputs_by_name ON outputs (name);
        """)
        for number, lines in _entries(self.folder):
            self._apply(lines)
            self.last = number

    def close(self) -> None:
        self.database.close()

    def __contains__(self, source: object) -> bool:
        """Whether this batch wrote the file, even a moment ago."""
        name = str(source).removeprefix(self._prefix)
        return name != source and name.replace(os.sep, "/") in self.spellings(name)

    def get(self, source: str) -> Seen:
        """A result that the user has deleted counts as unfinished."""
        last = super().get(source)
        return last if all(map(self.exists, self.outputs(source))) else last._replace(settings=None)

    def exists(self, name: str) -> bool:
        """Whether a file lies in OUT. A store is asked once for a whole folder."""
        if not self.out.url:
            return os.path.lexists((self.out / name).path)
        folder, _, name = name.rpartition("/")
        return name in self._names(folder)

    def outputs(self, source: str) -> Outputs:
        rows = self.database.execute("SELECT name, held FROM outputs WHERE source = ?", [source])
        return {name: json.loads(held) for name, held in rows}

    def spellings(self, name: str) -> list[str]:
        """The output that has this name in any case, since some disks do not tell cases apart."""
        query = "SELECT name FROM outputs WHERE name = ? LIMIT 1"
        return [name for (name,) in self.database.execute(query, [name.replace(os.sep, "/")])]

    def write(self, number: int, lines: list[Line]) -> None:
        """Add the entry with this number, or replace it."""
        entry = {"format": FORMAT, "format_version": VERSION, "files": list(map(_fields, lines))}
        with (self.folder / f"{number:06}.log").replacing(self.out / FOLDER) as file:
            file.write(json.dumps(entry).encode())
        self.last = number
        self._apply(lines)

    def _apply(self, lines: list[Line]) -> None:
        for file, outputs in lines:
            self.put(file)
            self.database.execute("DELETE FROM outputs WHERE source = ?", [file.source])
            rows = [(file.source, name, json.dumps(held)) for name, held in outputs.items()]
            self.database.executemany("INSERT INTO outputs VALUES (?, ?, ?)", rows)


def not_inputs(folder: Location, is_input: bool) -> Iterator[str]:
    """The files that batch runs have left in a folder.

    Where the folder is itself an input, so are its saved results, but in one format only.
    """
    yield from (FAILURES, SPARE_FAILURES)
    taken: set[tuple[str, str | None]] = set()
    present = (folder / FOLDER).names()
    for format in [name for name in FORMATS if name in present]:
        entries = _entries(folder / FOLDER / format)
        lines = {line.seen.source: line for _, lines in entries for line in lines}.values()
        results = {(file.source, file.settings) for file, outputs in lines if outputs}
        if is_input and format in _SAVED and not results <= taken:
            taken |= results
        else:
            yield from {name for line in lines for name in line.outputs}


def _entries(journal: Location) -> Iterator[tuple[int, list[Line]]]:
    numbered = {}
    with suppress(Missing):
        for entry, status in journal.children():
            if entry.name.endswith(".log") and entry.name[:-4].isdecimal():
                numbered[int(entry.name[:-4])] = entry, status.size if status else 0
    for number in sorted(numbered):
        yield number, _read(*numbered[number])


def _fields(line: Line) -> dict[str, Any]:
    fields = line.seen._asdict() | {"outputs": list(line.outputs)}
    holds = {name: held for name, held in line.outputs.items() if held != [line.seen.source]}
    return fields | {"holds": holds} if holds else fields


def _line(fields: dict[str, Any]) -> Line:
    if any(map(_ESCAPES.search, fields["outputs"])):
        raise ValueError("it names a file outside its folder")
    holds = fields.get("holds", {})
    outputs = {name: holds.get(name, [fields["source"]]) for name in fields["outputs"]}
    return Line(Seen(*(fields[name] for name in Seen._fields)), outputs)


def _read(entry: Location, size: int) -> list[Line]:
    with reaching(entry.source), entry.open(size) as file:
        data = file.read()
    try:
        fields = json.loads(data)
        if (version := fields["format_version"]) != VERSION:
            cause = f"the batch has format version {version}, and this faisla reads {VERSION}"
            raise InputError(entry.source, cause)
        return list(map(_line, fields["files"]))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(entry.source, f"the batch's journal is damaged: {error}") from error
