"""Putting entries into a library, and taking them out."""

import sqlite3
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from faisla.library.search.database import ROLE_SLOTS, SENTENCE_FIELDS
from faisla.library.search.entries import Entry
from faisla.library.search.terms import searchable


def put(database: sqlite3.Connection, origin: str, entries: Sequence[Entry]) -> bool:
    """Make these the judgments that come from `origin`. False if they already were."""
    held = database.execute("SELECT digest FROM judgments WHERE origin = ? ORDER BY id", [origin])
    if [digest for (digest,) in held] == [entry.digest for entry in entries]:
        return False
    remove(database, origin)
    for entry in entries:
        _add(database, origin, entry)
    return True


def remove(database: sqlite3.Connection, origin: str) -> None:
    for key in database.execute("SELECT id FROM judgments WHERE origin = ?", [origin]).fetchall():
        sentences = database.execute(
            "SELECT passage, text FROM sentences WHERE judgment = ? ORDER BY passage, id", key
        )
        # The index keeps no copy of the terms, so it has to be told which ones to forget.
        database.executemany(
            "INSERT INTO passages (passages, rowid, terms) VALUES ('delete', ?, ?)",
            [
                (passage, " ".join(searchable(text) for _, text in rows))
                for passage, rows in groupby(sentences, itemgetter(0))
            ],
        )
        database.execute("DELETE FROM sentences WHERE judgment = ?", key)
        database.execute("DELETE FROM judgments WHERE id = ?", key)


def forget_unused_roles(database: sqlite3.Connection) -> None:
    database.execute(
        "DELETE FROM roles WHERE NOT EXISTS (SELECT 1 FROM sentences WHERE role = roles.name)"
    )


def _add(database: sqlite3.Connection, origin: str, entry: Entry) -> None:
    judgment = database.execute(
        "INSERT INTO judgments VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        [origin, entry.digest, *entry.columns],
    ).lastrowid
    last = database.execute("SELECT seq FROM sqlite_sequence WHERE name = 'sentences'").fetchone()
    first_id = last[0] + 1 if last else 1
    roles = {role: _role_id(database, role) for role in {p.role: 0 for p in entry.passages}}
    rows, passages = [], []
    for positions, role, terms in entry.passages:
        passage = (first_id + positions[0]) * ROLE_SLOTS + roles[role]
        passages.append((passage, terms))
        rows += [(first_id + at, judgment, at, passage, *entry.sentences[at]) for at in positions]
    places = ", ".join("?" * (len(SENTENCE_FIELDS) + 5))
    database.executemany(f"INSERT INTO sentences VALUES ({places})", sorted(rows))
    database.executemany("INSERT INTO passages (rowid, terms) VALUES (?, ?)", passages)


def _role_id(database: sqlite3.Connection, role: str | None) -> int:
    if role is None:
        return 0
    database.execute("INSERT OR IGNORE INTO roles (name) VALUES (?)", [role])
    return int(database.execute("SELECT id FROM roles WHERE name = ?", [role]).fetchone()[0])
