"""What a case is looked up by: the telling word of each party, and its law reports."""

from functools import lru_cache
from typing import NamedTuple

from faisla.citing.citations import citations_in
from faisla.citing.names import Party, name_key, parties, sound
from faisla.citing.reporters import COURTS, letters
from faisla.patterns import regex
from faisla.reading.lexicon import words

SUPREME_COURT = "SC"

# They tell one office from another no better than "State" does: Kerala is the word to look up.
_OFFICIAL = words("""
    state states union government commissioner collector director directorate secretary registrar
    assistant deputy additional addl dy asstt principal pr chief general his her holiness highness
""")
_YEAR = regex(r"\b(?:1[89]|20)\d\d\b")
_OF_THE_SUPREME_COURT = regex(r"\b(?:SCC(?! OnLine)|SCR|SCALE|SCW|SCJ|INSC|JT|Supreme|SC)\b")
_OF_ANOTHER_COURT = regex(r"(?:AIR|AIROnline|ILR) \d+ (?:\(\d+\) )?(\D+) |OnLine (\D+) |:(\D+):")


class Name(NamedTuple):
    """All None for a case without a name, and `second` for one with a single party."""

    name: str | None = None
    first: str | None = None
    second: str | None = None


class Report(NamedTuple):
    """A citation, and what it tells of the case."""

    spelling: str
    key: str
    year: int | None
    court: str | None
    """The law reports' abbreviation, or "" for some court other than the Supreme Court."""


def name_of(title: str | None) -> Name:
    if not (key := name_key(title or "")):
        return Name()
    return Name(key, *map(telling_word, parties(title)))


def telling_word(party: Party) -> str:
    return sound(next((word for word in party if word not in _OFFICIAL), "".join(party[:1])))


@lru_cache(maxsize=1 << 12)
def report_of(citation: str) -> Report:
    found = citations_in(citation)
    key = found[0].key if found else "".join(filter(str.isalnum, citation.lower()))
    spelling = found[0].spelling if found else citation
    # Without its page, which may look like a year. Manupatra's numbers end in the year.
    year = _YEAR.search(spelling[-4:] if "/" in spelling else spelling.rstrip("0123456789"))
    court = None
    if _OF_THE_SUPREME_COURT.search(spelling):
        court = SUPREME_COURT
    elif other := _OF_ANOTHER_COURT.search(spelling):
        court = COURTS.get(letters(other[other.lastindex or 0]), "")
    return Report(spelling, key, int(year[0]) if year else None, court)


def court_code(court: str | None) -> str | None:
    """A court's name as `Report.court` would give it."""
    if not court:
        return None
    if court.startswith("Supreme Court"):
        return SUPREME_COURT
    return COURTS.get(letters(court.removesuffix("High Court")), "")
