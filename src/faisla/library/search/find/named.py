"""The cases that a query names: by title, by citation, or by a party beside a topic."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from faisla.citing.citations import Citation, citations_in
from faisla.citing.names import is_office, name_key, parties, sound
from faisla.library.search.citator.links import judgments_at
from faisla.library.search.citator.names import name_of, telling_word
from faisla.library.search.find.query import Clause, Query
from faisla.library.search.store.passages import PLACE_SHIFT
from faisla.library.search.store.schema import IN_LIST, listed
from faisla.library.search.terms import searchable

_MOST_CASES = 10
_MOST_NAMESAKES = 3
"""A party that more cases have, such as Singh, names none of them."""
_SAMPLE = 40


class Named(NamedTuple):
    id: int
    topic: tuple[Clause, ...]
    """What else the query asks."""
    is_certain: bool


def named_cases(database: sqlite3.Connection, query: Query) -> list[Named]:
    if not query.clauses:
        return []
    asked = _without(query.text, query.excluded)
    cited = citations_in(asked)
    ids = judgments_at(database, [citation.key for citation in cited]) if cited else []
    rows = database.execute(f"SELECT * FROM judgments WHERE id {IN_LIST}", [listed(ids)]).fetchall()
    name = _without(asked, cited)
    rows += _by_title(database, name)
    certain = [Named(row["id"], _topic(query, row), True) for row in rows[:_MOST_CASES]]
    if certain or len(parties(name)) > 1:
        return certain
    return [Named(row["id"], _topic(query, row), False) for row in _by_party(database, query, name)]


def _without(text: str, spans: Iterable[Clause | Citation]) -> str:
    for span in spans:
        text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return text


def _sounds(text: str) -> set[str]:
    return set(map(sound, name_key(text).split())) - {"v"}


def _by_title(database: sqlite3.Connection, text: str) -> list[sqlite3.Row]:
    """Both parties are in the query, or it is the whole title. The closest title comes first."""
    sides = parties(text)
    first, second = (listed(map(sound, side)) for side in (*sides, ())[:2])
    rows = database.execute(
        f"SELECT * FROM judgments WHERE name = ? OR first {IN_LIST} AND +second {IN_LIST}",
        [name_of(text).name, first, second],
    ).fetchall()
    if len(sides) < 2:
        rows = [row for row in rows if searchable(row["title"]) == searchable(text)]
    typed, printed = _sounds(text), set(searchable(text).split())

    def distance(row: sqlite3.Row) -> tuple[int, int]:
        as_printed = {*searchable(row["title"]).split(), (row["date"] or "")[:4]}
        return len(typed ^ _sounds(row["name"])), len(printed ^ as_printed)

    rows = [row for row in rows if len(sides) < 2 or _agrees(sides, row)]
    return sorted(sorted(rows, key=lambda row: row["date"] or "", reverse=True), key=distance)


def _agrees(sides: tuple[tuple[str, ...], ...], row: sqlite3.Row) -> bool:
    """Ram Singh is not Ram Lal. Either name may be the fuller; a topic may stand at each end."""
    for typed, titled in zip(sides, parties(row["name"]), strict=False):
        asked, known = set(map(sound, typed)), set(map(sound, titled))
        if not (known <= asked or asked <= known or len(asked & known) > 1 or typed is sides[1]):
            return False
    return True


def _by_party(database: sqlite3.Connection, query: Query, text: str) -> Iterator[sqlite3.Row]:
    """ "Vishaka harassment" and "Maneka Gandhi", but not "natural justice" for Natural Gas Ltd."""
    typed = _sounds(text)
    for word in dict.fromkeys(parties(text)[0][:_MOST_CASES]):
        rows = database.execute(
            "SELECT * FROM judgments WHERE first = ?1 OR second = ?1 LIMIT 200", [sound(word)]
        ).fetchall()
        if not rows:
            continue
        sides = [(row, _side(row, sound(word))) for row in rows]
        whole = [row for row, side in sides if side and side <= typed]
        rows = whole or [row for row, side in sides if side]
        if 0 < len({row["family"] for row in rows}) <= _MOST_NAMESAKES and _is_name(database, word):
            yield from rows


def _side(row: sqlite3.Row, word: str) -> set[str]:
    """The words of the private party that is looked up by this one."""
    named = (p for p in parties(row["name"]) if telling_word(p) == word and not is_office(p))
    return set(map(sound, next(named, ())))


def _is_name(database: sqlite3.Connection, word: str) -> bool:
    """Whether the library's judgments write it only with a capital."""
    passages = database.execute(
        f"SELECT rowid FROM passages WHERE passages MATCH ? LIMIT {_SAMPLE}",
        [f'"{searchable(word)}"'],
    ).fetchall()
    small = re.compile(rf"\b{re.escape(word)}")
    return not any(
        small.search(text)
        for (id,) in passages
        for (text,) in database.execute(
            "SELECT text FROM sentences WHERE place BETWEEN ?1 AND ?1 + 50 AND passage = ?2",
            [id >> PLACE_SHIFT, id],
        )
    )


def _topic(query: Query, row: sqlite3.Row) -> tuple[Clause, ...]:
    """The clauses that are no part of the case's name, citation or year."""
    title = {*searchable(row["title"] or "").split(), (row["date"] or "")[:4]}
    sounds = _sounds(row["name"] or "")

    def is_topic(clause: Clause) -> bool:
        typed = query.text[clause.start : clause.end]
        is_title = any(title.issuperset(phrase) for phrase in clause.phrases)
        return not (is_title or citations_in(typed) or _sounds(typed) <= sounds)

    return tuple(filter(is_topic, query.clauses))
