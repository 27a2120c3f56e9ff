"""Which files have been labelled, in what state, and by which faisla, model and options."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from faisla.errors import InputError
from faisla.files import is_url, local_path, split_packed
from faisla.patterns import regex


class Seen(NamedTuple):
    source: str
    stamp: str | None = None
    digest: str | None = None
    """Of the file's content."""
    settings: str | None = None
    """A digest of the code, the model and the options; None while the result is unfinished."""


SCHEMA = """
CREATE TABLE files (source TEXT PRIMARY KEY, stamp TEXT, digest TEXT, settings TEXT);
CREATE INDEX files_by_digest ON files (digest);
"""

# The \xe9 of caf\xe9.txt, which is how a source spells a byte that is not UTF-8.
_SPELT_BYTE = regex(rb"\\x([89a-f][0-9a-f])")


class SeenFiles:
    """The `files` table of a library, or of a batch's journal."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def get(self, source: str) -> Seen:
        row = self.database.execute("SELECT * FROM files WHERE source = ?", [source]).fetchone()
        return Seen(*row) if row else Seen(source)

    def put(self, seen: Seen) -> None:
        self.database.execute("REPLACE INTO files VALUES (?, ?, ?, ?)", seen)

    def former_names(self, digest: str | None, source: str) -> list[str]:
        """What the file `source`, of this content, was called before it was moved or renamed."""
        # The limit keeps thousands of identical files from costing the square of their number.
        query = "SELECT source FROM files WHERE digest = ? AND source != ? LIMIT 20"
        names = [name for (name,) in self.database.execute(query, [digest, source])]
        return list(filter(_is_gone, names))

    def digests(self) -> Iterator[tuple[str, str]]:
        """Each file's source and digest."""
        return self.database.execute("SELECT source, digest FROM files WHERE digest IS NOT NULL")


def _is_gone(source: str) -> bool:
    """Whether no file or archive on this machine has this for its real path."""
    path = str(split_packed(source)[1])
    if is_url(path):
        return local_path(path) is not None
    raw = _SPELT_BYTE.sub(lambda byte: bytes.fromhex(byte[1].decode()), path.encode())
    spellings = {path, raw.decode(errors="surrogateescape")}
    return not any(os.path.lexists(each) and os.path.realpath(each) == each for each in spellings)


@contextmanager
def explaining(path: object) -> Iterator[None]:
    """Turn a damaged, locked or full database into an `InputError` that names it."""
    try:
        yield
    except (sqlite3.DatabaseError, zlib.error) as error:
        raise InputError(path, str(error)) from error
