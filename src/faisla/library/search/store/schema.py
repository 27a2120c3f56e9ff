"""The tables of a library, which docs/search.md describes."""

import sqlite3
import zlib
from typing import Any

import msgspec

from faisla.judgment import SENTENCE_FIELDS

APPLICATION_ID = int.from_bytes(b"FSLA")
VERSION = 2
TOKENIZER = "porter ascii"  # `terms` has done the rest.

SENTENCE_COLUMNS = ", ".join(f'"{field}"' for field in SENTENCE_FIELDS)

TABLES = f"""
CREATE TABLE roles (id INTEGER PRIMARY KEY, name TEXT UNIQUE);
CREATE TABLE judgments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE, family INTEGER, court TEXT, date TEXT,
    bench TEXT, outcome TEXT, source TEXT, entry, title TEXT, name TEXT, first TEXT, second TEXT,
    "case" BLOB, opinions BLOB, digest TEXT, labelled_at REAL
);
CREATE INDEX judgments_by_family ON judgments (family);
CREATE INDEX judgments_by_court ON judgments (court);
CREATE INDEX judgments_by_name ON judgments (name);
CREATE INDEX judgments_by_first ON judgments (first, second);
CREATE INDEX judgments_by_second ON judgments (second);
CREATE TABLE records (judgment INTEGER PRIMARY KEY, sketch BLOB, rest BLOB, terms BLOB);
CREATE TABLE origins (origin TEXT PRIMARY KEY, judgment INTEGER, file TEXT, source TEXT);
CREATE INDEX origins_by_judgment ON origins (judgment);
CREATE INDEX origins_by_file ON origins (file);
CREATE TABLE former_addresses (address TEXT PRIMARY KEY, judgment INTEGER);
CREATE INDEX former_addresses_by_judgment ON former_addresses (judgment);
CREATE TABLE sentences (place INTEGER PRIMARY KEY, passage INTEGER, part INTEGER,
    {SENTENCE_COLUMNS});
CREATE TABLE footnotes (place INTEGER PRIMARY KEY, number TEXT, text TEXT, sentence INTEGER);
CREATE TABLE corrections (
    place INTEGER PRIMARY KEY, role TEXT, made_at REAL, file TEXT, was TEXT, confidence REAL
);
CREATE TABLE authorities (
    place INTEGER PRIMARY KEY, printed TEXT, name TEXT, first TEXT, second TEXT, reports BLOB,
    treatment TEXT, sentence INTEGER
);
CREATE INDEX authorities_by_first ON authorities (first, second);
CREATE INDEX authorities_by_second ON authorities (second);
CREATE TABLE cited_at (place INTEGER, citation TEXT, PRIMARY KEY (place, citation)) WITHOUT ROWID;
CREATE INDEX cited_at_by_citation ON cited_at (citation);
CREATE TABLE reported_at (
    judgment INTEGER, citation TEXT, PRIMARY KEY (judgment, citation)
) WITHOUT ROWID;
CREATE INDEX reported_at_by_citation ON reported_at (citation);
CREATE TABLE marks (judgment INTEGER, mark INTEGER, PRIMARY KEY (judgment, mark)) WITHOUT ROWID;
CREATE INDEX marks_by_mark ON marks (mark);
CREATE VIRTUAL TABLE passages USING fts5 (terms, content='', tokenize='{TOKENIZER}');
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
"""


def run(database: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this stays within the transaction."""
    for statement in script.split(";"):
        database.execute(statement)


def missing_columns(database: sqlite3.Connection) -> list[str]:
    """The fields that a sentence has gained since the library was made."""
    present = {column["name"] for column in database.execute("PRAGMA table_info(sentences)")}
    return [field for field in SENTENCE_FIELDS if field not in present]


def pack(data: bytes) -> bytes:
    return zlib.compress(data, 1)


def unpack(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def listed(values: Any) -> str:
    """A parameter for `IN (SELECT value FROM json_each(?))`, which takes any number of values."""
    return msgspec.json.encode(list(values)).decode()


IN_LIST = "IN (SELECT value FROM json_each(?))"
