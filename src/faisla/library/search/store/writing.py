"""Which version of a judgment a library keeps, and under which names.

An *origin* is where a judgment came from. Each leads to one judgment; exact copies share theirs.
"""

import os
import sqlite3
from collections import Counter
from dataclasses import replace
from typing import Literal, NamedTuple

from faisla.judgment import SENTENCE_FIELDS, Judgment
from faisla.judgment.omissions import omissions
from faisla.library.search.store import copies, corrections, records
from faisla.library.search.store.entries import Entry
from faisla.library.search.store.passages import POSITION_BITS

_CORRECTED = list(SENTENCE_FIELDS).index("corrected")


class Origin(NamedTuple):
    name: str
    file: str
    """The file that was read: the judgment's own, or one of saved results."""
    labelled_at: float
    """For saved results, when the file was written."""
    is_saved: bool = False


Effect = Literal["written", "unchanged", "an extract", "an older result"]
"""The last two say why the library kept what it had."""


def name_within(file: str, entry: Entry, taken: Counter[str]) -> str:
    """An origin's name: that of a file, made distinct where the file holds several judgments."""
    name = file if entry.id is None else f"{file}#{entry.id}"
    taken[name] += 1
    return name if taken[name] == 1 else f"{name}##{taken[name]}"


def put(database: sqlite3.Connection, origin: Origin, entry: Entry) -> Effect:
    """Make this the judgment of an origin, unless the library has a better version of it."""
    former = _judgment_of(database, origin.name)
    same = records.find(database, entry.key)
    held = same or former
    if held and _row(database, held)["digest"] == entry.digest:
        database.execute(
            "UPDATE judgments SET labelled_at = max(labelled_at, ?) WHERE id = ?",
            [origin.labelled_at, held],
        )
        if held == former and origin.is_saved:
            return "unchanged"
        _link(database, origin, entry, held, former)
        return "unchanged" if held == former else "written"
    if held and origin.is_saved and (fault := _fault(database, held, origin, entry)):
        return "written" if _take_corrections(database, held, origin, entry) else fault

    if not same or _row(database, same)["key"] != entry.key:
        same = records.create(database, entry.key)
    _write(database, same, origin, entry, {id for id in (held, former) if id})
    _link(database, origin, entry, same, former)
    return "written"


def add(database: sqlite3.Connection, origin: Origin, entry: Entry, id: int | None) -> None:
    """Put in a judgment that is known to be new, under this number or else the next."""
    id = records.create(database, entry.key, id)
    _write(database, id, origin, entry, set())
    _link(database, origin, entry, id, None)


def _row(database: sqlite3.Connection, id: int) -> sqlite3.Row:
    row: sqlite3.Row = database.execute(
        """SELECT key, name, digest, labelled_at, sketch
        FROM judgments JOIN records ON judgment = id WHERE id = ?""",
        [id],
    ).fetchone()
    return row


def _fault(database: sqlite3.Connection, id: int, origin: Origin, entry: Entry) -> Effect | None:
    """Why saved results must not replace a judgment."""
    old, new = records.load(database, id), records.judgment_in(entry)
    if _is_extract(old, of=new):
        return None
    if _is_extract(new, of=old):
        return "an extract"
    row = _row(database, id)
    is_older = origin.labelled_at < row["labelled_at"]
    # Copying a file makes it look new, so what it holds is asked too.
    is_older |= old.model == new.model and _has_holdings(old) and not _has_holdings(new)
    is_older |= row["key"] != entry.key and _is_as_read(database, id, row["labelled_at"])
    return "an older result" if is_older else None


def _is_extract(judgment: Judgment, of: Judgment) -> bool:
    """Whether sentences were left out. Parquet without the text shows that only by comparison."""
    some, more = ({sentence.text for sentence in j.sentences} for j in (judgment, of))
    if not omissions(judgment):
        return some < more and judgment.text == "\n".join(s.text for s in judgment.sentences)
    return some < more or not omissions(of)


def _has_holdings(judgment: Judgment) -> bool:
    return any(sentence.holding is not None for sentence in judgment.sentences)


def _is_as_read(database: sqlite3.Connection, id: int, labelled_at: float) -> bool:
    """Whether the judgment was read from its own file, which has not changed since."""
    files = database.execute("SELECT file FROM origins WHERE judgment = ? AND file = source", [id])
    return any(os.path.isfile(f) and os.path.getmtime(f) < labelled_at for (f,) in files)  # noqa: PTH113, PTH204


def _take_corrections(database: sqlite3.Connection, id: int, origin: Origin, entry: Entry) -> bool:
    """Keep the corrections of a version that is not kept itself. False if none is new."""
    new = records.judgment_in(entry)
    if not (brought := corrections.brought(new, origin.labelled_at, origin.file)):
        return False
    old, made = corrections.load(database, id)
    together = corrections.merged(corrections.carried(brought, new, old), made)
    if together != made:
        corrections.write(database, id, old, together)
    return together != made


def _write(
    database: sqlite3.Connection, id: int, origin: Origin, entry: Entry, earlier: set[int]
) -> None:
    """Write an entry, with its own corrections and those of its earlier versions."""
    corrected = [other for other in earlier if corrections.are_any(database, other)]
    if corrected or any(sentence[_CORRECTED] for sentence in entry.sentences):
        new = records.judgment_in(entry)
        made = corrections.brought(new, origin.labelled_at, origin.file)
        for other in corrected:
            old, theirs = corrections.load(database, other)
            # What this file brought before, it brings again unless that was undone.
            theirs = {at: c for at, c in theirs.items() if c.file != origin.file}
            made = corrections.merged(corrections.carried(theirs, old, new), made)
        plain = [replace(sentence, corrected=False) for sentence in new.sentences]
        corrections.write(database, id, replace(new, sentences=plain), made)
    else:
        records.write(database, id, entry)
    database.execute(
        "UPDATE judgments SET digest = ?, labelled_at = ? WHERE id = ?",
        [entry.digest, origin.labelled_at, id],
    )


def _link(
    database: sqlite3.Connection, origin: Origin, entry: Entry, id: int, former: int | None
) -> None:
    database.execute(
        """INSERT INTO origins VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (origin) DO UPDATE SET judgment = ?2, file = ?3, source = ?4""",
        [origin.name, id, origin.file, entry.source],
    )
    _settle(database, id)
    if former and former != id:
        _settle(database, former, successor=id)


def unlink(database: sqlite3.Connection, origin: str) -> None:
    """Forget an origin, and with its last origin, the judgment."""
    if id := _judgment_of(database, origin):
        database.execute("DELETE FROM origins WHERE origin = ?", [origin])
        _settle(database, id)


def _judgment_of(database: sqlite3.Connection, origin: str) -> int | None:
    row = database.execute("SELECT judgment FROM origins WHERE origin = ?", [origin]).fetchone()
    return int(row[0]) if row else None


def forget_name(database: sqlite3.Connection, file: str) -> None:
    """Forget a file as an origin of those judgments that have another."""
    rows = database.execute(
        """SELECT origin FROM origins AS own WHERE file = ?1
        AND EXISTS (SELECT 1 FROM origins WHERE judgment = own.judgment AND file != ?1)""",
        [file],
    )
    for (origin,) in rows.fetchall():
        unlink(database, origin)


def origins_in(database: sqlite3.Connection, file: str) -> set[str]:
    return {row[0] for row in database.execute("SELECT origin FROM origins WHERE file = ?", [file])}


def rename(database: sqlite3.Connection, old: str, new: str) -> None:
    """A file has moved. Its judgments keep their addresses and corrections under the new name."""
    for origin in origins_in(database, old):
        database.execute(
            "UPDATE OR IGNORE origins SET origin = ?, file = ? WHERE origin = ?",
            [origin.replace(old, new, 1), new, origin],
        )


def _settle(database: sqlite3.Connection, id: int, successor: int | None = None) -> None:
    """Call a judgment by its first origin, its own file if it has one. With none, it goes."""
    row = database.execute(
        "SELECT source FROM origins WHERE judgment = ? ORDER BY file IS NOT source, rowid LIMIT 1",
        [id],
    ).fetchone()
    if row:
        database.execute("UPDATE judgments SET source = ? WHERE id = ?", [row[0], id])
        return
    if successor and _is_read_anew(_row(database, id), _row(database, successor)):
        forward(database, str(id), successor)
        forward(database, _row(database, id)["key"], successor)
        query = "UPDATE former_addresses SET judgment = ? WHERE judgment = ?"
        database.execute(query, [successor, id])
    elif corrections.are_any(database, id):
        return  # It may yet turn up under another name, so it waits for `forget_orphans`.
    records.delete(database, id)


def forget_orphans(database: sqlite3.Connection) -> list[str]:
    """Delete the corrected judgments that no file holds any more, and give their sources."""
    rows = database.execute(
        f"""SELECT id, source FROM judgments
        WHERE id IN (SELECT place >> {POSITION_BITS} FROM corrections)
        AND NOT EXISTS (SELECT 1 FROM origins WHERE judgment = id)"""
    ).fetchall()
    for id, _ in rows:
        records.delete(database, id)
    return [source for _, source in rows]


def forward(database: sqlite3.Connection, address: str, id: int) -> None:
    database.execute("REPLACE INTO former_addresses VALUES (?, ?)", [address, id])


def _is_read_anew(old: sqlite3.Row, new: sqlite3.Row) -> bool:
    """A file can be replaced by another judgment, to which the old address must not lead."""
    if old["name"] and old["name"] == new["name"]:
        return True
    return copies.resemblance(old["sketch"], new["sketch"]) >= copies.SAME_CASE
