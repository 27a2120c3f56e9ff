"""The cases that answer a query, best first, each with its passages."""

import sqlite3
from dataclasses import dataclass, field, replace
from typing import Literal

from faisla.library.search.find.filters import Filters
from faisla.library.search.find.named import named_cases
from faisla.library.search.find.query import Query
from faisla.library.search.store.passages import (
    JUDGMENT_SHIFT,
    PLACE_SHIFT,
    Standing,
    places,
    standing_in,
)

Order = Literal["relevance", "date"]

WEIGHTS = {
    Standing.HOLDING: 1.6,
    Standing.REASONS: 1.0,
    Standing.NARRATIVE: 0.7,
    Standing.NOTE: 0.25,
    Standing.COUNSEL: 0.45,
    Standing.DISSENT: 0.4,
    Standing.QUOTATION: 0.35,
    Standing.ASIDE: 0.2,
    Standing.HEADING: 0.001,
}
"""What a passage's BM25 score is multiplied by. BM25 alone puts a bare heading first."""

_WEIGHT = " ".join(
    [f"CASE {standing_in('passages.rowid')}"]
    + [f"WHEN {standing:d} THEN {weight}" for standing, weight in WEIGHTS.items()]
    + ["END"]
)


@dataclass(slots=True)
class Ranked:
    id: int
    date: str | None
    passages: list[tuple[int, float]] = field(default_factory=list)
    """Each one's id and score, best first."""
    is_named: bool = False
    """The query names the case itself."""


def rank(
    database: sqlite3.Connection, query: Query, filters: Filters, order: Order
) -> list[Ranked]:
    """A case that the query names comes first. Of copies, the best stands for them all."""
    cases = _named(database, query, filters)
    for family, case in _matching(database, query, filters).items():
        cases.setdefault(family, case)
    ranked = list(cases.values())
    if order == "date":
        ranked.sort(key=lambda case: case.date or "", reverse=True)
    return ranked


def _matching(
    database: sqlite3.Connection, query: Query, filters: Filters, within: int | None = None
) -> dict[int, Ranked]:
    if not query.sought:
        return {}
    of_judgments, parameters = filters.on_judgments(database)
    if within:
        first, last = places(within)
        of_judgments += (
            f" AND passages.rowid BETWEEN {first << PLACE_SHIFT} AND {last << PLACE_SHIFT}"
        )
    rows = database.cursor()
    rows.row_factory = None  # Tuples are quicker, and a common word has many.
    rows.execute(
        f"""SELECT family, id, date, passages.rowid, -bm25(passages) * {_WEIGHT} AS score
        FROM passages CROSS JOIN judgments ON id = passages.rowid >> {JUDGMENT_SHIFT}
        WHERE passages MATCH ? AND {filters.on_passages(database, "passages.rowid")}
        AND {of_judgments} ORDER BY score DESC, passages.rowid""",
        [query.expression(), *parameters],
    )
    cases: dict[int, Ranked] = {}
    for family, id, date, passage, score in rows:
        case = cases.get(family) or cases.setdefault(family, Ranked(id, date))
        if case.id == id:
            case.passages.append((passage, score))
    return cases


def _named(database: sqlite3.Connection, query: Query, filters: Filters) -> dict[int, Ranked]:
    of_judgments, parameters = filters.on_judgments(database)
    cases: dict[int, Ranked] = {}
    for id, topic, is_certain in named_cases(database, query):
        row = database.execute(
            f"SELECT family, date FROM judgments WHERE id = ? AND {of_judgments}", [id, *parameters]
        ).fetchone()
        if not row or row["family"] in cases:
            continue
        found = _matching(database, replace(query, clauses=topic), filters, id).values()
        passages = [passage for case in found for passage in case.passages]
        if not passages and (is_certain or not topic):
            passages = _lead(database, id, filters)
        if passages:
            cases[row["family"]] = Ranked(id, row["date"], passages, is_named=True)
    return cases


def _lead(database: sqlite3.Connection, id: int, filters: Filters) -> list[tuple[int, float]]:
    """The passage to show for a case as a whole: its holding, or else its last reasons."""
    rows = database.execute(
        f"""SELECT passage, 0.0 FROM sentences
        WHERE place BETWEEN ? AND ? AND {filters.on_passages(database, "passage")}
        ORDER BY {standing_in("passage")}, holding DESC, place DESC LIMIT 1""",
        places(id),
    )
    return [tuple(row) for row in rows]
