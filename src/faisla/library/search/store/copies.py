"""Telling that two texts are one judgment, as a court's PDF and a web page of it are."""

import sqlite3
from heapq import nsmallest
from typing import Any
from zlib import crc32

import msgspec

from faisla.judgment import Case
from faisla.library.search.store.schema import IN_LIST, listed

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
    query = f"""SELECT family, name, first, second, "case", sketch
        FROM judgments JOIN records ON judgment = id WHERE id {IN_LIST} ORDER BY id"""
    own = database.execute(query, [listed([id])]).fetchone()
    marked = f"SELECT judgment FROM marks WHERE mark = ? ORDER BY judgment DESC LIMIT {_CANDIDATES}"
    near = {row[0] for mark in marks(own["sketch"]) for row in database.execute(marked, [mark])}
    for other in database.execute(query, [listed(near - {id})]):
        if _are_copies(own, other):
            return int(other["family"])
    return id


def _are_copies(one: sqlite3.Row, other: sqlite3.Row) -> bool:
    """Orders in different cases can share a form of words, so nothing known may differ."""
    alike = resemblance(one["sketch"], other["sketch"])
    if alike < 0.4:
        return False
    a, b = (msgspec.json.decode(row["case"], type=Case) for row in (one, other))
    names = [[(row["first"], row["second"])] if row["name"] else [] for row in (one, other)]
    numbers = [["".join(filter(str.isdigit, n)) for n in case.numbers] for case in (a, b)]
    facts: list[list[list[Any]]]
    facts = [names, numbers, [[a.date], [b.date]], [[a.court], [b.court]]]
    known = [(set(x) - {None}, set(y) - {None}) for x, y in facts]
    if any(x and y and x.isdisjoint(y) for x, y in known):
        return False
    is_same_case = bool(a.date and b.date) and (all(names) or all(numbers))
    return is_same_case or alike >= 0.8


def _hashes(sketched: bytes) -> list[int]:
    return msgspec.msgpack.decode(sketched, type=list[int])
