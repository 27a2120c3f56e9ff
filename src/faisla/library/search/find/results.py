"""One page of a search: its hits by case, and how many there are in all."""

import sqlite3
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from faisla.errors import UsageError
from faisla.library.search.find.filters import Filters
from faisla.library.search.find.hits import Hit, hits
from faisla.library.search.find.nearest import nearest_queries
from faisla.library.search.find.query import Query
from faisla.library.search.find.ranking import Order, Ranked, rank

PER_CASE = 3


class Paging(NamedTuple):
    limit: int = 20
    offset: int = 0
    """Both count hits."""
    per_case: int = PER_CASE
    sort: Order = "relevance"
    whole_cases: bool = False
    """Go past the limit to finish the last case."""


@dataclass(frozen=True)
class CaseHits:
    """A case's hits, each of which has its title, court, date, outcome and flags."""

    hits: list[Hit]
    more: int
    """How many of its passages match and are not shown on any page."""
    copies: int
    """How many other copies of it the library has."""


@dataclass(frozen=True)
class Results:
    cases: list[CaseHits]
    total_cases: int
    total_hits: int
    """On all pages."""
    offset: int
    nearest: str | None = None
    """After a typing error or a question, what was searched for instead."""

    @property
    def hits(self) -> list[Hit]:
        return [hit for case in self.cases for hit in case.hits]

    @property
    def next_offset(self) -> int | None:
        """Where the next page starts, if there is one."""
        end = self.offset + len(self.hits)
        return end if end < self.total_hits else None


def results(
    database: sqlite3.Connection, typed: str, filters: Filters, paging: Paging, exact: bool
) -> Results:
    _check(paging)
    query = Query.parse(typed)
    ranked = rank(database, query, filters, paging.sort)
    # Where it is the filters that leave nothing, other words are no help. A question's words are
    # all in one passage only by chance.
    is_lost = query.is_question or not (ranked or rank(database, query, Filters(), paging.sort))
    is_nearest = False
    for nearest in nearest_queries(database, query) if is_lost and not exact else ():
        if found := rank(database, nearest, filters, paging.sort):
            query, ranked, is_nearest = nearest, found, True
            break
    page = _page(ranked, paging)
    made = hits(database, [case.passages[at] for case, at in page], query, is_nearest)
    cases = [
        _case(database, case, [hit for _, hit in group], paging)
        for case, group in groupby(zip(page, made, strict=True), lambda pair: pair[0][0])
    ]
    total = sum(min(len(case.passages), paging.per_case) for case in ranked)
    return Results(cases, len(ranked), total, paging.offset, _said(query) if is_nearest else None)


def _check(paging: Paging) -> None:
    least = {"limit": 1, "offset": 0, "per_case": 1}
    for name, value in paging._asdict().items():
        if name in least and value < least[name]:
            raise UsageError(f"the {name} must be at least {least[name]}, not {value}")
    if paging.sort not in ("relevance", "date"):
        raise UsageError(f"hits are sorted by relevance or date, not by {paging.sort}")


def _page(ranked: list[Ranked], paging: Paging) -> list[tuple[Ranked, int]]:
    page: list[tuple[Ranked, int]] = []
    count = 0
    for case in ranked:
        for at in range(min(len(case.passages), paging.per_case)):
            if count >= paging.offset + paging.limit and not (paging.whole_cases and at):
                return page
            if count >= paging.offset:
                page.append((case, at))
            count += 1
    return page


def _case(database: sqlite3.Connection, case: Ranked, made: list[Hit], paging: Paging) -> CaseHits:
    (files,) = database.execute(
        """SELECT sum(max(1, (SELECT count(*) FROM origins WHERE judgment = id AND file = source)))
        FROM judgments WHERE family = (SELECT family FROM judgments WHERE id = ?)""",
        [case.id],
    ).fetchone()
    return CaseHits(made, max(len(case.passages) - paging.per_case, 0), files - 1)


def _said(query: Query) -> str:
    if query == Query.parse(query.text):  # It was only respelt.
        return query.text
    needed, optional = (
        [query.text[c.start : c.end] for c in cs] for cs in (query.clauses, query.optional)
    )
    return " ".join([*needed, " OR ".join(optional)]).strip()
