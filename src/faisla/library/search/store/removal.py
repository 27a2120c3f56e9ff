"""Taking judgments out of a library, so that no trace of their text stays in the file."""

import sqlite3
from typing import NamedTuple

from faisla.library.search.store import records, writing
from faisla.library.search.store.schema import IN_LIST, listed


class Removal(NamedTuple):
    judgments: int
    """How many were taken out."""
    copies: list[str]
    """Files that were not named, and that keep the same judgments in the library."""
    unknown: list[str]
    """What was named and is not in the library."""


def remove(database: sqlite3.Connection, names: dict[str, str]) -> Removal:
    """`names` has each file, folder or key as it was typed, and as a source would spell it."""
    origins = database.execute(
        "SELECT origins.*, family FROM origins JOIN judgments ON id = judgment"
    ).fetchall()
    chosen, unknown = [], []
    for typed, source in names.items():
        id = records.find(database, typed) if not typed.isdecimal() or len(typed) > 19 else None
        named = [
            row
            for row in origins
            if row["judgment"] == id
            or row["source"] == typed
            or any(_is_within(row[column], source) for column in ("origin", "file"))
        ]
        chosen += named
        unknown += [] if named else [typed]
    for row in chosen:
        writing.unlink(database, row["origin"])
        # So that indexing the file again brings it back.
        database.execute("DELETE FROM files WHERE source IN (?, ?)", [row["file"], row["source"]])
    writing.forget_orphans(database)
    ids = {row["judgment"] for row in chosen}
    kept = database.execute(
        f"SELECT id, file FROM origins JOIN judgments ON id = judgment WHERE family {IN_LIST}",
        [listed(row["family"] for row in chosen)],
    ).fetchall()
    if gone := ids - {row["id"] for row in kept}:
        records.forget_unused_roles(database)
        # Until its pieces are merged, the index only notes which words no longer count.
        database.execute("INSERT INTO passages (passages) VALUES ('optimize')")
    return Removal(len(gone), sorted({row["file"] for row in kept}), unknown)


def _is_within(name: str, source: str) -> bool:
    """Whether a name is that of the file, of something in the folder, or of an archive's member."""
    below = (f"{source.rstrip('/')}/", f"{source}\\", f"{source}#")
    return any(
        part == source or part.startswith(below) for part in (name, name.rpartition("::")[2])
    )
