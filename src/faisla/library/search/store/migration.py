"""A library of format 1 rewritten in today's, from what it holds: its files may be long gone."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import Any

from faisla.library.search.store import records, schema, writing
from faisla.library.search.store.entries import entry
from faisla.progress import progress
from faisla.saved.records import from_record

_SET_ASIDE = """
ALTER TABLE judgments RENAME TO old_judgments;
ALTER TABLE sentences RENAME TO old_sentences;
DROP TABLE roles;
DROP TABLE passages;
"""
# The files are to be read again, where they still exist, by whichever run comes next.
_CLEAR_AWAY = """
DROP TABLE old_judgments;
DROP TABLE old_sentences;
UPDATE files SET settings = NULL;
"""
_SENTENCES = """
SELECT text, start, "end", role, confidence, page, paragraph, opinion, block, headnote,
    build_id AS id
FROM old_sentences WHERE judgment = ? ORDER BY position
"""


def migrate(database: sqlite3.Connection, shows_progress: bool) -> None:
    """Within the caller's transaction. Each judgment keeps its labels and its number."""
    schema.run(database, _SET_ASIDE + schema.TABLES)
    # A number that a removed judgment once had must not lead to another.
    database.execute(
        "INSERT INTO sqlite_sequence SELECT 'judgments', seq FROM sqlite_sequence WHERE name = ?",
        ["old_judgments"],
    )
    ids: Iterable[int] = [id for (id,) in database.execute("SELECT id FROM old_judgments")]
    taken: Counter[str] = Counter()
    for id in progress(ids, "Updating the library") if shows_progress else ids:
        _move(database, id, taken)
    schema.run(database, _CLEAR_AWAY)


def _move(database: sqlite3.Connection, id: int, taken: Counter[str]) -> None:
    file, rest = database.execute(
        "SELECT origin, rest FROM old_judgments WHERE id = ?", [id]
    ).fetchone()
    sentences: list[dict[str, Any]] = [
        dict(row) | {"headnote": bool(row["headnote"])}
        for row in database.execute(_SENTENCES, [id])
    ]
    record = json.loads(schema.unpack(rest)) | {"sentences": sentences}
    # Format 1 let a sentence belong to an opinion that was not listed.
    last = max((sentence["opinion"] for sentence in sentences), default=0)
    record["opinions"] += [{}] * (last - len(record["opinions"]))
    try:
        made = entry(from_record(record))
    except ValueError as error:
        raise sqlite3.DatabaseError(f"its judgment from {file} is damaged: {error}") from error
    name = writing.name_within(file, made, taken)
    origin = writing.Origin(name, file, labelled_at=0, is_saved=True)
    if records.find(database, made.key):  # A copy, or an extract.
        writing.put(database, origin, made)
        writing.forward(database, str(id), records.find(database, made.key) or id)
    else:
        writing.add(database, origin, made, id)
