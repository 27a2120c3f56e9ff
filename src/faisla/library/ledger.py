"""Which files have been labelled, in what state, and with which model and options."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from faisla.errors import InputError


class Record(NamedTuple):
    source: str
    stamp: str | None = None
    digest: str | None = None
    """Of the file's content."""
    settings: str | None = None
    """A digest of the model and the options; None while the file's result is unfinished."""


SCHEMA = """
CREATE TABLE files (source TEXT PRIMARY KEY, stamp TEXT, digest TEXT, settings TEXT);
CREATE INDEX files_by_digest ON files (digest);
"""


class Ledger:
    """The `files` table of a library, or of a batch's journal."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def get(self, source: str) -> Record:
        row = self.database.execute("SELECT * FROM files WHERE source = ?", [source]).fetchone()
        return Record(*row) if row else Record(source)

    def put(self, record: Record) -> None:
        self.database.execute("REPLACE INTO files VALUES (?, ?, ?, ?)", record)

    def former_names(self, digest: str | None) -> list[str]:
        """Files of this content that are gone from this machine: they were moved or renamed."""
        # The limit keeps thousands of identical files from costing the square of their number.
        rows = self.database.execute("SELECT source FROM files WHERE digest = ? LIMIT 20", [digest])
        return [name for (name,) in rows if Path(name).is_absolute() and not os.path.lexists(name)]


@contextmanager
def explaining(path: object) -> Iterator[None]:
    """Turn a damaged, locked or full database into an `InputError` that names it."""
    try:
        yield
    except (sqlite3.DatabaseError, zlib.error) as error:
        raise InputError(path, str(error)) from error
