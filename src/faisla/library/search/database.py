"""The library file: one SQLite database, whose format docs/search.md describes."""

import json
import sqlite3
import zlib
from pathlib import Path
from typing import Any

from faisla.errors import InputError, naming
from faisla.library import seen

APPLICATION_ID = b"FSLA"
VERSION = 1
TOKENIZER = "porter ascii"  # `terms` has done the rest.
ROLE_SLOTS = 1024
"""A passage's id is its first sentence's id times this, plus its role's id. A search can then
filter by role inside the full-text index, without looking up each match in another table."""

SENTENCE_FIELDS = (
    "text", "start", "end", "role", "confidence", "page", "paragraph", "opinion", "block",
    "headnote",
)  # fmt: skip
SENTENCE_COLUMNS = ", ".join(f'"{field}"' for field in SENTENCE_FIELDS)

_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};
PRAGMA user_version = {VERSION};
{seen.SCHEMA}
CREATE TABLE roles (id INTEGER PRIMARY KEY CHECK (id < {ROLE_SLOTS}), name TEXT UNIQUE);
CREATE TABLE judgments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, origin TEXT, digest TEXT,
    source TEXT, title TEXT, authors TEXT, rest BLOB
);
CREATE INDEX judgments_by_origin ON judgments (origin);
CREATE TABLE sentences (
    id INTEGER PRIMARY KEY AUTOINCREMENT, judgment INTEGER, position INTEGER, passage INTEGER,
    {SENTENCE_COLUMNS}, build_id
);
CREATE INDEX sentences_by_judgment ON sentences (judgment);
CREATE INDEX sentences_by_passage ON sentences (passage);
CREATE VIRTUAL TABLE passages USING fts5 (terms, content='', tokenize='{TOKENIZER}');
COMMIT;
"""


def connect(path: Path, create: bool = False) -> sqlite3.Connection:
    """Open a library. A file that is not one of this version is refused before SQLite sees it."""
    with naming(path):
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise InputError(path, "it is not a file, so it cannot be a library")
        header = _header(path) if path.exists() or not create else b""
    if header or not create:
        _check(header, path)
    with seen.explaining(path):
        # Readers too open it for writing if they may, to roll back what a killed run left.
        database = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
        if create and not database.execute("PRAGMA user_version").fetchone()[0]:
            database.executescript(_SCHEMA)
    return database


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def _check(header: bytes, path: Path) -> None:
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != APPLICATION_ID:
        raise InputError(path, "it is not a faisla library; `faisla index` makes one")
    if (version := int.from_bytes(header[60:64])) != VERSION:
        raise InputError(
            path, f"the library has format version {version}, and this faisla reads {VERSION}"
        )


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode(), 1)


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))
