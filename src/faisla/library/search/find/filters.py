"""What narrows a search besides its words."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from faisla.errors import UsageError
from faisla.library.search.store import records
from faisla.library.search.store.passages import Standing, role_in, standing_in
from faisla.library.search.store.schema import IN_LIST, listed
from faisla.patterns import regex

Day = date | int | str
"""A day, a month or a year: 2031-03-04, 4.3.2031, 2031-03 or 2031."""

_WORD = regex(r"[^\W_]+")
# They are typed around a name and are no part of it: "Hon'ble Mr Justice Zeta", "Zeta, J."
_AROUND_A_NAME = regex(
    r"\b(?:hon'?ble|mrs?|ms|dr|(?:chief )?justice)\b|[, ] ?(?:c\.?)?j\.?(?:i\.?)?$"
)
_AROUND_A_COURT = {"the", "of", "at", "for", "and", "judicature"}
_SHORT_COURTS = {"sc": "supreme court", "hc": "high court"}
_ISO = regex(r"(?P<year>\d{4})(?:-(?P<month>\d\d?)(?:-(?P<day>\d\d?))?)?")
_DAY_FIRST = regex(r"(?P<day>\d\d?)[./-](?P<month>\d\d?)[./-](?P<year>\d{4})")


class Condition(NamedTuple):
    sql: str
    parameters: list[Any]


@dataclass(frozen=True)
class Filters:
    roles: Collection[str] = ()
    held: bool = False
    """Only the court's own words: no quotation, counsel or dissent."""
    court: str | None = None
    judge: str | None = None
    since: Day | None = None
    until: Day | None = None
    outcome: str | None = None
    within: records.Address | None = None
    """Only this judgment."""

    def on_passages(self, database: sqlite3.Connection, id: str) -> str:
        """SQL that a passage's id must meet."""
        tests = [f"{standing_in(id)} <= {Standing.NOTE:d}"] * self.held
        if self.roles:
            rows = database.execute("SELECT id, name FROM roles")
            tests.append(
                f"{role_in(id)} IN ({', '.join(str(n) for n, r in rows if r in self.roles)})"
            )
        return " AND ".join(tests) or "1"

    def on_judgments(self, database: sqlite3.Connection) -> Condition:
        """SQL that a row of `judgments` must meet. What is not known of a case meets no filter."""
        tests: list[tuple[str, Any]] = []
        if self.court:
            named = [court for court in courts(database) if _is_court(court, self.court)]
            tests.append((f"court {IN_LIST}", listed(named)))
        if self.judge:
            database.create_function("has_judge", 2, _has_judge, deterministic=True)
            longest = max(_judge(self.judge), key=len, default="")
            tests += [("instr(bench, ?)", longest), ("has_judge(bench, ?)", _plain(self.judge))]
        if self.since:
            tests.append(("date >= ?", _day(self.since)))
        if self.until:
            tests.append(("date < ?", _day(self.until) + "~"))  # Sorts after all that it begins.
        if self.outcome:
            tests.append(("instr('; ' || outcome || ';', ?)", f"; {_outcome(self.outcome)};"))
        if self.within is not None:
            tests.append(("judgments.id = ?", records.find(database, self.within)))
        return Condition(
            " AND ".join(sql for sql, _ in tests) or "1", [value for _, value in tests]
        )


def courts(database: sqlite3.Connection) -> list[str]:
    """One step in the index for each court, where DISTINCT would take one for each judgment."""
    found = [""]
    query = "SELECT min(court) FROM judgments WHERE court > ?"
    while court := database.execute(query, found[-1:]).fetchone()[0]:
        found.append(court)
    return found[1:]


def outcomes() -> tuple[str, ...]:
    from faisla.briefing.brief import Kind

    return get_args(Kind)


def _plain(typed: str) -> str:
    return typed.encode(errors="replace").decode().lower().strip()


def _is_court(court: str, typed: str) -> bool:
    """ "delhi" and "High Court of Delhi" both mean the Delhi High Court."""
    spelt = " ".join(_SHORT_COURTS.get(word, word) for word in _WORD.findall(typed.lower()))
    wanted = set(spelt.split()) - _AROUND_A_COURT
    return bool(wanted) and wanted <= set(_WORD.findall(court.lower()))


def _judge(name: str) -> list[str]:
    return _WORD.findall(_AROUND_A_NAME.sub("", _plain(name)))


@lru_cache(maxsize=1 << 14)
def _has_judge(bench: str, typed: str) -> bool:
    """Each word typed is in one judge's name. An initial stands for a name, on either side."""
    wanted = _judge(typed)
    longest = max(wanted, key=len, default="")
    return any(
        longest in name and all(any(w in (n, n[0]) or n == w[0] for n in name) for w in wanted)
        for name in map(_judge, bench.split("|"))
    )


def _day(given: Day) -> str:
    """As much of 2031-03-04 as was given."""
    text = str(given).strip().partition(" ")[0] if isinstance(given, date) else str(given).strip()
    try:
        if match := _ISO.fullmatch(text) or _DAY_FIRST.fullmatch(text):
            day = date(*(int(match[part] or 1) for part in ("year", "month", "day")))
            return day.isoformat()[: 10 if match["day"] else 7 if match["month"] else 4]
    except ValueError:
        pass
    raise UsageError(f"{text} is not a date; give a year, 2031-03-04 or 4.3.2031")


def _outcome(typed: str) -> str:
    kind = " ".join(_WORD.findall(typed.lower()))
    kind = {"disposed": "disposed of"}.get(kind, kind)
    if kind not in outcomes():
        raise UsageError(f"there is no outcome {typed}; the outcomes are {', '.join(outcomes())}")
    return kind
