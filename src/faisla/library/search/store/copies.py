"""Telling that two texts are one judgment, as a court's PDF and a web page of it are."""

import sqlite3
from collections.abc import Iterable
from heapq import nsmallest
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from faisla.judgment import Case
from faisla.library.search.store.schema import IN_LIST, listed

SAME_CASE, _SAME_TEXT = 0.4, 0.8
"""The resemblance of two readings of a case that is known, and of two texts alone."""
_RUN = 4  # Words.
_SKETCH_SIZE = 96
_MARKS = 6
"""So many hashes of a sketch are indexed. Texts half alike share one 98 times in 100."""
_CANDIDATES = 20
"""For each mark, so that a stock phrase does not make every judgment a candidate."""


def sketch(words: list[str]) -> bytes:
    """The least hashes of a text's runs of words: a fair sample that any copy draws alike."""
    runs = map(" ".join, zip(*(words[at:] for at in range(_RUN)), strict=False))
    least = nsmallest(_SKETCH_SIZE, set(map(crc32, map(str.encode, runs))))
    return msgspec.msgpack.encode(least)


def marks(sketched: bytes) -> list[int]:
    return _hashes(sketched)[:_MARKS]


def resemblance(one: bytes, other: bytes) -> float:
    """About what share of their runs of words two texts have in common."""
    first, second = set(_hashes(one)), set(_hashes(other))
    sample = sorted(first | second)[:_SKETCH_SIZE]
    return len((first & second).intersection(sample)) / max(len(sample), 1)


def family_of(database: sqlite3.Connection, id: int) -> int:
    """The number that a judgment shares with its near-copies."""
    select = """SELECT family, name, first, second, "case", sketch
        FROM judgments JOIN records ON judgment = id WHERE"""
    own = database.execute(f"{select} id = ?", [id]).fetchone()
    marked = f"SELECT judgment FROM marks WHERE mark = ? ORDER BY judgment DESC LIMIT {_CANDIDATES}"
    near = {row[0] for mark in marks(own["sketch"]) for row in database.execute(marked, [mark])}
    for other in database.execute(f"{select} id {IN_LIST} ORDER BY id", [listed(near - {id})]):
        if _are_alike(own, other):
            # Orders in different cases can share a form of words, so nothing known may differ.
            family = database.execute(
                f"{select} family = ? AND id != ? LIMIT {_CANDIDATES}", [other["family"], id]
            )
            if not any(_differ(own, member) for member in [other, *family]):
                return int(other["family"])
    return id


class _Facts(NamedTuple):
    """Each is empty where it is not known."""

    names: set[object]
    numbers: set[str]
    dates: set[str]
    courts: set[str]


def _facts(judgment: sqlite3.Row) -> _Facts:
    case = msgspec.json.decode(judgment["case"], type=Case)
    return _Facts(
        {(judgment["first"], judgment["second"])} if judgment["name"] else set(),
        {"".join(filter(str.isdigit, number)) for number in case.numbers},
        {case.date} if case.date else set(),
        {case.court} if case.court else set(),
    )


def _are_alike(one: sqlite3.Row, other: sqlite3.Row) -> bool:
    """Less of the text need agree where both say which case and which day they are of."""
    alike = resemblance(one["sketch"], other["sketch"])
    if not SAME_CASE <= alike < _SAME_TEXT:
        return alike >= _SAME_TEXT
    a, b = _facts(one), _facts(other)
    return bool(a.dates & b.dates and (a.names & b.names or a.numbers & b.numbers))


def _differ(one: sqlite3.Row, other: sqlite3.Row) -> bool:
    pairs: Iterable[tuple[Any, Any]] = zip(_facts(one), _facts(other), strict=True)
    return any(a and b and a.isdisjoint(b) for a, b in pairs)


def _hashes(sketched: bytes) -> list[int]:
    return msgspec.msgpack.decode(sketched, type=list[int])
