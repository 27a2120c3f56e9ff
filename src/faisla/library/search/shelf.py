"""Putting labelled judgments into a library, and taking them out."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter

from faisla.judgment import Judgment, Sentence
from faisla.library.search.database import ROLE_SLOTS, SENTENCE_FIELDS, pack
from faisla.library.search.terms import searchable
from faisla.present.parquet import without_surrogates

_fields = attrgetter(*SENTENCE_FIELDS[1:], "id")
# No offsets, which differ when the same judgment comes from Parquet.
_content = attrgetter("text", "role", "confidence", "page", "paragraph", "opinion")


def put(database: sqlite3.Connection, origin: str, judgments: Sequence[Judgment]) -> bool:
    """Make these the judgments that come from `origin`. False if they already were."""
    content = [(j.title, list(map(_content, j.sentences))) for j in judgments]
    digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()
    held = database.execute("SELECT digest FROM judgments WHERE origin = ?", [origin]).fetchone()
    if held == (digest,):
        return False
    remove(database, origin)
    for judgment in judgments:
        _add(database, origin, digest, judgment)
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


def _add(database: sqlite3.Connection, origin: str, digest: str, judgment: Judgment) -> None:
    judgment_id = database.execute(
        "INSERT INTO judgments VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        [
            origin,
            digest,
            without_surrogates(judgment.name),
            judgment.title and without_surrogates(judgment.title),
            json.dumps([opinion.author for opinion in judgment.opinions]),
            pack(judgment.only(()).to_dict()),
        ],
    ).lastrowid
    last = database.execute("SELECT seq FROM sqlite_sequence WHERE name = 'sentences'").fetchone()
    first_id = last[0] + 1 if last else 1
    roles = {role: _role_id(database, role) for role in {s.role: 0 for s in judgment.sentences}}
    rows, passages = [], []
    for positions in _passages(judgment.sentences):
        role = judgment.sentences[positions[0]].role
        passage = (first_id + positions[0]) * ROLE_SLOTS + roles[role]
        texts = [without_surrogates(judgment.sentences[at].text) for at in positions]
        passages.append((passage, " ".join(map(searchable, texts))))
        rows += [
            (first_id + at, judgment_id, at, passage, text, *_fields(judgment.sentences[at]))
            for at, text in zip(positions, texts, strict=True)
        ]
    places = ", ".join("?" * (len(SENTENCE_FIELDS) + 5))
    database.executemany(f"INSERT INTO sentences VALUES ({places})", sorted(rows))
    database.executemany("INSERT INTO passages (rowid, terms) VALUES (?, ?)", passages)


def _role_id(database: sqlite3.Connection, role: str | None) -> int:
    if role is None:
        return 0
    database.execute("INSERT OR IGNORE INTO roles (name) VALUES (?)", [role])
    return int(database.execute("SELECT id FROM roles WHERE name = ?", [role]).fetchone()[0])


def _passages(sentences: list[Sentence]) -> Iterator[list[int]]:
    """The positions of each paragraph's sentences of each role."""

    def paragraph(at: int) -> object:
        return sentences[at].opinion, sentences[at].paragraph or sentences[at].block

    for _, positions in groupby(range(len(sentences)), paragraph):
        by_role: dict[str | None, list[int]] = {}
        for at in positions:
            by_role.setdefault(sentences[at].role, []).append(at)
        yield from by_role.values()
