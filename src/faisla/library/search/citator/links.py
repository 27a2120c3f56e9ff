"""Which of the library's authorities mean a given case: by citation, or by name, court and year."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import msgspec

from faisla.citing.citations import citations_in
from faisla.citing.names import is_office, parties, same_case
from faisla.library.search.citator.names import (
    SUPREME_COURT,
    Name,
    Report,
    court_code,
    name_of,
    report_of,
)
from faisla.library.search.store.passages import POSITION_BITS
from faisla.library.search.store.schema import IN_LIST, listed
from faisla.patterns import regex

_AUTHORITIES = f"""
SELECT place, printed, a.name, a.first, a.second, reports, treatment, sentence, id, family, date
FROM authorities AS a JOIN judgments ON id = place >> {POSITION_BITS}
"""
# Databases and neutral citations: 2031 Indlaw SC 7, 2031 INSC 7, 2031:DHC:7, MANU/SC/0007/2031.
_BY_YEAR_OF_DECISION = regex("Indlaw|OnLine|INSC|MANU/|:")
_YEAR = regex(r"[,( ]+((?:1[89]|20)\d\d)\)?\W*$")  # Alpha v. Beta (1997)


class Sought(NamedTuple):
    """What is known of a case, which need not be in the library."""

    name: Name
    citations: frozenset[str] = frozenset()
    year: int | None = None
    court: str | None = None
    """As `Report.court` gives it."""
    date: str | None = None
    family: int | None = None

    def is_at(self, reports: list[Report]) -> bool:
        """Whether these can be its citations. Those that give the year of decision settle it."""
        exact = [report for report in reports if _BY_YEAR_OF_DECISION.search(report.spelling)]
        if exact and all(report.year != self.year for report in exact):
            return False
        return any(map(self.fits, reports))

    def fits(self, report: Report) -> bool:
        """Whether it can be reported there. A report may come out in the year after."""
        if not (report.year and self.year and 0 <= report.year - self.year <= 1):
            return False
        if report.court is None or self.court is None:
            return True
        if report.court and self.court:
            return report.court == self.court
        return SUPREME_COURT not in (report.court, self.court)


def citing_judgment(database: sqlite3.Connection, id: int) -> list[sqlite3.Row]:
    """The authorities, in later judgments, that mean one of the library's own."""
    row = database.execute("SELECT * FROM judgments WHERE id = ?", [id]).fetchone()
    keys = database.execute(
        "SELECT citation FROM reported_at JOIN judgments ON id = judgment WHERE family = ?",
        [row["family"]],
    )
    year = int(row["date"][:4]) if (row["date"] or "")[:4].isdecimal() else None
    name = Name(row["name"], row["first"], row["second"])
    citations = frozenset(key for (key,) in keys)
    case = Sought(name, citations, year, court_code(row["court"]), row["date"], row["family"])
    named = [found for found in _named(database, name) if _is_later(found, case)]
    if named:
        named = _meaning(case, named, _namesakes(database, case))
    learnt = {r.key for found in named for r in reports(found) if case.fits(r)}
    cited = _cited_at(database, citations | learnt, name)
    return _distinct(named + [found for found in cited if _is_later(found, case)])


def citing_text(database: sqlite3.Connection, typed: str) -> list[sqlite3.Row]:
    """The authorities that mean a case as it was typed: a name, a citation or both."""
    case = parse(typed)
    if case.citations and (ids := judgments_at(database, case.citations)):
        return citing_judgment(database, ids[0])
    cited = _cited_at(database, case.citations, case.name)
    name = case.name if case.name.name else _usual_name(cited)
    named = _named(database, name)
    if case.year:
        # A citation's year may be the one after the decision's.
        years = [case, case._replace(year=case.year - 1)] if case.citations else [case]
        dated = [found for found in named if any(r.year for r in reports(found))]
        fitting = [f for f in dated if any(year.is_at(reports(f)) for year in years)]
        is_alone = len(fitting) == len(dated) and bool(name.second)
        named = named if is_alone else fitting
    own = [key for id in _titled(database, case._replace(name=name)) for key in _own(database, id)]
    learnt = {report.key for found in cited + named for report in reports(found)}
    return _distinct(cited + named + _cited_at(database, {*own, *learnt}, name))


def parse(typed: str) -> Sought:
    if found := citations_in(typed):
        first = report_of(found[0].spelling)
        keys = frozenset(citation.key for citation in found)
        return Sought(name_of(typed[: found[0].start]), keys, first.year, first.court)
    year = _YEAR.search(typed)
    return Sought(name_of(_YEAR.sub("", typed)), year=int(year[1]) if year else None)


def judgments_at(database: sqlite3.Connection, citations: Iterable[str]) -> list[int]:
    """The library's judgments that are reported there, by their own word or that of later ones."""
    keys = set(citations)
    query = f"SELECT DISTINCT judgment FROM reported_at WHERE citation {IN_LIST}"
    if own := [id for (id,) in database.execute(query, [listed(keys)])]:
        return own
    cited = _cited_at(database, keys, Name())
    places = {found["place"] for found in cited}
    return [
        id
        for id in _titled(database, Sought(_usual_name(cited)))
        if any(found["place"] in places for found in citing_judgment(database, id))
    ]


def resolve(database: sqlite3.Connection, place: int) -> int | None:
    """The library's judgment that an authority means."""
    row = database.execute(f"{_AUTHORITIES} WHERE place = ?", [place]).fetchone()
    ids = _titled(database, Sought(Name(row["name"], row["first"], row["second"])))
    for id in judgments_at(database, (report.key for report in reports(row))) + ids:
        if any(found["place"] == place for found in citing_judgment(database, id)):
            return id
    return None


def reports(authority: sqlite3.Row) -> list[Report]:
    return _decoded(authority["reports"])


_decoded = lru_cache(maxsize=1 << 12)(msgspec.json.Decoder(list[Report]).decode)
_same_case = lru_cache(maxsize=1 << 12)(same_case)


def _meaning(case: Sought, named: list[sqlite3.Row], namesakes: list[str]) -> list[sqlite3.Row]:
    """Of the authorities with a case's name, those that cannot be another case of that name."""
    dated = [found for found in named if any(report.year for report in reports(found))]
    undated = [
        found
        for found in named
        if not any(report.year for report in reports(found)) and _is_in_full(found, case.name)
    ]
    if not case.year:
        years = {report.year for found in dated for report in reports(found) if report.year}
        is_one_case = not namesakes and max(years, default=0) - min(years, default=0) <= 1
        return dated + undated if is_one_case else []
    others = [case._replace(year=int(date[:4])) for date in namesakes if date[:4].isdecimal()]
    fitting = [found for found in dated if case.is_at(reports(found))]
    sure = [found for found in fitting if not any(o.is_at(reports(found)) for o in others)]
    # With no year to go by, a name must be this case's wherever the library does give one.
    return sure + (undated if not namesakes and len(fitting) >= 0.8 * len(dated) else [])


def _is_in_full(authority: sqlite3.Row, name: Name) -> bool:
    """With no year to go by, Naresh Kumar is not taken for Naresh Kumar Goyal."""
    sides = zip(parties(authority["name"]), parties(name.name), strict=False)
    return all(len(one) == len(other) or is_office(one) for one, other in sides)


def _named(database: sqlite3.Connection, name: Name) -> list[sqlite3.Row]:
    return _with_name(database, f"{_AUTHORITIES} WHERE", name, "a")


def _titled(database: sqlite3.Connection, case: Sought) -> list[int]:
    query = "SELECT id, name, date FROM judgments AS j WHERE"
    years = [str(case.year - later) for later in (0, 1)] if case.year else [""]
    rows = _with_name(database, query, case.name, "j")
    return [row["id"] for row in rows if (row["date"] or "").startswith(tuple(years))]


def _namesakes(database: sqlite3.Connection, case: Sought) -> list[str]:
    """The dates of the library's other judgments of this name."""
    rows = _with_name(
        database, "SELECT name, date, family FROM judgments AS j WHERE", case.name, "j"
    )
    others = [row["date"] or "" for row in rows if row["family"] != case.family]
    return [date for date in others if date != case.date]


def _with_name(
    database: sqlite3.Connection, query: str, name: Name, table: str
) -> list[sqlite3.Row]:
    """One party alone may be on either side."""
    joint = "AND" if name.second else "OR"
    rows = database.execute(
        f"{query} {table}.first = ? {joint} {table}.second = ?",
        [name.first, name.second or name.first],
    )
    return [row for row in rows if _same_case(name.name, row["name"])]


def _cited_at(database: sqlite3.Connection, keys: Iterable[str], name: Name) -> list[sqlite3.Row]:
    """Not where the name is plainly another's: a citation can be misprinted."""
    rows = database.execute(
        f"{_AUTHORITIES} WHERE place IN (SELECT place FROM cited_at WHERE citation {IN_LIST})",
        [listed(keys)],
    )
    return [row for row in rows if not (row["name"] and name.name) or _may_be(row, name)]


def _may_be(authority: sqlite3.Row, name: Name) -> bool:
    words = {authority["first"], authority["second"]} & {name.first, name.second} - {None}
    return bool(words) or _same_case(name.name, authority["name"])


def _own(database: sqlite3.Connection, id: int) -> list[str]:
    rows = database.execute("SELECT citation FROM reported_at WHERE judgment = ?", [id])
    return [key for (key,) in rows]


def _usual_name(authorities: list[sqlite3.Row]) -> Name:
    names = Counter(Name(a["name"], a["first"], a["second"]) for a in authorities if a["second"])
    return next((name for name, _ in names.most_common(1)), Name())


def _is_later(authority: sqlite3.Row, case: Sought) -> bool:
    is_earlier = authority["date"] and case.date and authority["date"] < case.date
    return authority["family"] != case.family and not is_earlier


def _distinct(authorities: list[sqlite3.Row]) -> list[sqlite3.Row]:
    return list({authority["place"]: authority for authority in authorities}.values())
