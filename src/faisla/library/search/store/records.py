"""One judgment's rows: writing them, reading them back as the record, and deleting them."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from faisla.errors import UsageError
from faisla.judgment import SENTENCE_FIELDS, Judgment, Sentence
from faisla.library.search.store import copies
from faisla.library.search.store.entries import Entry, Row
from faisla.library.search.store.passages import ROLE_BITS, passage_id, place, places
from faisla.library.search.store.schema import SENTENCE_COLUMNS, unpack

Address = int | str
"""A judgment's key, or its number in the library."""

_BY_PLACE = ("sentences", "footnotes", "corrections", "authorities", "cited_at")
_BY_JUDGMENT = ("records", "reported_at", "marks")


def find(database: sqlite3.Connection, address: Address) -> int | None:
    """The id of the judgment that has this address, or had it before it was indexed again."""
    text = str(address).encode(errors="replace").decode()
    row = database.execute(
        """SELECT id FROM judgments WHERE key = ?1 OR id = ?2
        UNION ALL SELECT judgment FROM former_addresses WHERE address = ?1""",
        [text, int(text) if text.isdecimal() and len(text) < 19 else None],
    ).fetchone()
    return int(row[0]) if row else None


def key_of(database: sqlite3.Connection, id: int | None) -> str | None:
    row = database.execute("SELECT key FROM judgments WHERE id = ?", [id]).fetchone()
    return str(row[0]) if row else None


def source_of(judgment: sqlite3.Row) -> str:
    """`Judgment.name`, from the columns `source` and `entry`."""
    return Judgment("", [], judgment["source"], id=judgment["entry"]).name


def load(database: sqlite3.Connection, id: int) -> Judgment:
    rest, source = database.execute(
        "SELECT rest, source FROM records JOIN judgments ON id = judgment WHERE id = ?", [id]
    ).fetchone()
    rows = database.execute(
        f"SELECT {SENTENCE_COLUMNS} FROM sentences WHERE place BETWEEN ? AND ?", places(id)
    )
    return _judgment(rest, source, rows)


def judgment_in(entry: Entry) -> Judgment:
    return _judgment(entry.rest, entry.source, entry.sentences)


def _judgment(rest: bytes, source: str | None, rows: Iterable[Sequence[Any]]) -> Judgment:
    judgment = msgspec.json.decode(unpack(rest), type=Judgment)
    judgment.source, judgment.sentences = source, [sentence_from(row) for row in rows]
    return judgment


def sentence_from(row: Sequence[Any]) -> Sentence:
    """From `SENTENCE_COLUMNS`. A column that is younger than the row leaves its default."""
    cells = zip(SENTENCE_FIELDS.items(), row, strict=True)
    values: dict[str, Any] = {
        field: bool(value) if kind is bool else value
        for (field, kind), value in cells
        if value is not None
    }
    return Sentence(**values)


def create(database: sqlite3.Connection, key: str, id: int | None = None) -> int:
    """An empty judgment, for `write` to fill."""
    database.execute("INSERT INTO judgments (id, key) VALUES (?, ?)", [id, key])
    database.execute("DELETE FROM former_addresses WHERE address = ?", [key])
    return int(database.execute("SELECT id FROM judgments WHERE key = ?", [key]).fetchone()[0])


def write(database: sqlite3.Connection, id: int, entry: Entry) -> None:
    """Make this the content of a judgment. Its corrections are for the caller to put back."""
    _empty(database, id)
    assignments = ", ".join(f'"{column}" = ?' for column in entry.columns)
    database.execute(
        f"UPDATE judgments SET {assignments}, entry = ? WHERE id = ?",
        [*entry.columns.values(), None if entry.id is None else str(entry.id), id],
    )
    _write_text(database, id, entry)
    for at, (row, citations) in enumerate(entry.authorities):
        insert(database, "authorities", [(place(id, at), *row)])
        insert(database, "cited_at", [(place(id, at), key) for key in citations])
    insert(database, "reported_at", [(id, key) for key in entry.reported_at])
    insert(database, "marks", [(id, mark) for mark in copies.marks(entry.sketch)])
    family = copies.family_of(database, id)
    database.execute("UPDATE judgments SET family = ? WHERE id = ?", [family, id])


def _write_text(database: sqlite3.Connection, id: int, entry: Entry) -> None:
    roles = {role: _role_id(database, role) for role in {p.role: 0 for p in entry.passages}}
    ids = [passage_id(place(id, p.positions[0]), p.standing, roles[p.role]) for p in entry.passages]
    count = len(entry.sentences)
    sentences = [
        (place(id, at), passage, part, *entry.sentences[at])
        for passage, (part, positions, *_) in zip(ids, entry.passages, strict=True)
        for at in positions
        if at < count
    ]
    insert(database, f"sentences (place, passage, part, {SENTENCE_COLUMNS})", sorted(sentences))
    notes = [(place(id, at), *note) for at, note in enumerate(entry.footnotes, count)]
    insert(database, "footnotes", notes)
    # The index keeps no copy of the terms, and will have to be told which ones to forget.
    indexed = list(zip(ids, unpack(entry.terms).decode().split("\n"), strict=False))
    insert(database, "passages (rowid, terms)", indexed)
    kept = msgspec.msgpack.encode([ids, entry.terms])
    insert(database, "records", [(id, entry.sketch, entry.rest, kept)])


def delete(database: sqlite3.Connection, id: int) -> None:
    _empty(database, id)
    database.execute("DELETE FROM former_addresses WHERE judgment = ?", [id])
    database.execute("DELETE FROM judgments WHERE id = ?", [id])


def _empty(database: sqlite3.Connection, id: int) -> None:
    if not (
        row := database.execute("SELECT terms FROM records WHERE judgment = ?", [id]).fetchone()
    ):
        return
    ids, terms = msgspec.msgpack.decode(row[0])
    indexed = zip(ids, unpack(terms).decode().split("\n"), strict=False)
    insert(database, "passages (passages, rowid, terms)", [("delete", *row) for row in indexed])
    for table in _BY_PLACE:
        database.execute(f"DELETE FROM {table} WHERE place BETWEEN ? AND ?", places(id))
    for table in _BY_JUDGMENT:
        database.execute(f"DELETE FROM {table} WHERE judgment = ?", [id])


def insert(database: sqlite3.Connection, table: str, rows: Sequence[Row]) -> None:
    if rows:
        database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def _role_id(database: sqlite3.Connection, role: str | None) -> int:
    if role is None:
        return 0
    database.execute("INSERT OR IGNORE INTO roles (name) VALUES (?)", [role])
    id = int(database.execute("SELECT id FROM roles WHERE name = ?", [role]).fetchone()[0])
    if id >> ROLE_BITS:
        raise UsageError(f"a library holds fewer than {1 << ROLE_BITS} roles")
    return id


def forget_unused_roles(database: sqlite3.Connection) -> None:
    database.execute(
        "DELETE FROM roles WHERE NOT EXISTS (SELECT 1 FROM sentences WHERE role = roles.name)"
    )
