"""The court, under its one spelling."""

import re
from functools import cache
from typing import NamedTuple

from faisla.citing.case.ends import Ends
from faisla.citing.case.names import in_title_case
from faisla.citing.data import table

SUPREME_COURT = "Supreme Court of India"
_HIGH_COURT = "highcourt"
_FORUM = re.compile(r"(?i)c ?o ?u ?r ?t|tribunal|commission|board|forum|authority")
# What follows is about the court below: "From the judgment of the Madras High Court".
_BELOW = re.compile(
    r"(?i)\b(?:against|from|arising (?:out )?of|passed by|on the file of|prayer|praying)\b"
)
_CLAUSE = re.compile(r"(?: [a-z]+,?){4} | [Vv]s?\.? ")
# Indian Kanoon's page, saved as text: "[Cites 26, Cited by 555] Supreme Court of India"
_PASTED = re.compile(r"Cited by \d+ ?\]\s([^\n]{,60})")
_NOT_LETTERS = re.compile(r"[^a-z]+")
_NEUTRAL = re.compile(r"\d{4} ?[:/ ] ?([A-Z]{3,5}(?:-[A-Z]{1,3})?) ?[:/ ] ?\d")  # 2031:DHC:77
_WORDS = re.compile(r"[A-Za-z][A-Za-z&. ]*")
# The Supreme Court's own archive labels its fields, and leaves out its name.
_JUDIS = re.compile(r"(?s)PETITIONER:\n.{0,600}RESPONDENT:\n.{0,600}DATE OF JUDGMENT")
# "IN THE COURT OF SH. A. ZETA, ADDL. SESSIONS JUDGE, BETAPUR", up to the case's number
_TRIAL_COURT = re.compile(
    r"(?is)\b(?:in the court of|before the)\b.{0,80}?"
    r"\b(?P<office>(?:[IVXL]+\s)?(?:(?:addl|additional|principal|prl|chief|senior|sr|special|spl|city"
    r"|civil|district|sessions?|metropolitan|judicial|family|and|&)\b[.\s]*)+(?:judge|magistrate)"
    r"[^\n]*(?:\n(?![^\n]*(?:\d|present|presid|dated|\bno\b|between|\bvs?\b))[^\n]*){0,2})"
)


class _Courts(NamedTuple):
    """Each maps letters in lower case to a court's name."""

    names: dict[str, str]
    places: dict[str, str]
    marks: dict[str, str]
    series: dict[str, str]
    seated: set[str]
    cities: list[str]


@cache
def _courts() -> _Courts:
    data = table("courts")
    every = data["high"] | data["other"]

    def by(field: str) -> dict[str, str]:
        return {_letters(x): name for name, court in every.items() for x in court.get(field, ())}

    names = {_letters(name): name for name in data["other"]} | by("names")
    seated = {name for name, court in every.items() if court.get("seated")}
    return _Courts(names, by("places"), by("marks"), by("series"), seated, data["seats"]["cities"])


def _letters(text: str) -> str:
    """Scans and stamps break words anywhere, so names are compared by their letters alone."""
    return _NOT_LETTERS.sub("", text.lower().replace(" and ", " "))


def find_court(ends: Ends) -> str | None:
    """What the caption names, or else what the judgment's own citations show."""
    head = ends.head
    return (
        _named(head)
        or (
            _court_in(pasted[1], len(pasted[1]))
            if (pasted := _PASTED.search(ends.opening))
            else None
        )
        or _marked(_NEUTRAL.findall(head), _courts().marks)
        or _reported(ends.equivalents)
        or (SUPREME_COURT if _JUDIS.search(head) else None)
    )


def _named(head: str) -> str | None:
    lines = head.split("\n")
    for at, line in enumerate(lines):
        if not (forum := _FORUM.search(line)):
            continue
        before = line[: forum.start()]
        last = lines[at - 1] if at else ""
        # A court is named in a heading, and not at the end of a clause or as a party.
        if _BELOW.search(before + " " + last * ("in the" not in before.lower())) or _CLAUSE.search(
            before
        ):
            continue
        if _CLAUSE.search(last + " ") and last[-1].islower() and not forum[0].isupper() and at > 1:
            continue
        passage = " ".join([last[-40:] * (len(before) < 30), line[:400], *lines[at + 1 : at + 3]])
        if court := _court_in(passage, until=len(passage) - len(" ".join(lines[at + 1 : at + 3]))):
            return court
        if trial := _TRIAL_COURT.match("\n".join(lines[at : at + 5]).lstrip("*+ ")):
            office = re.sub(r"(?<![,&-])\n|\s?:\s?", ", ", trial["office"])
            return f"Court of the {in_title_case(office).strip(' .,')}"
    return None


def _court_in(passage: str, until: int) -> str | None:
    """The court whose name begins before `until`."""
    courts, letters, limit = _courts(), _letters(passage), len(_letters(passage[:until]))
    found = [(at, name) for key, name in courts.names.items() if (at := letters.find(key)) >= 0]
    if (at := letters.find(_HIGH_COURT)) >= 0 and (high := _high_court(letters, at)):
        found.append((at, high))
    if not found or min(found)[0] >= limit:
        return None
    name = min(found)[1]
    if name not in courts.seated:
        return name
    seats = [(at, city) for city in courts.cities if (at := letters.find(city.lower())) >= 0]
    return f"{name}, {min(seats)[1]}" if seats else name


def _high_court(letters: str, at: int) -> str | None:
    """ "Gauhati High Court", or "High Court of Judicature for Rajasthan"."""
    places = _courts().places
    after = letters[at + len(_HIGH_COURT) :]
    after = re.sub(r"^(?:of|for|at|the|judicature|states?)*", "", after)
    for place, name in places.items():
        if (
            len(place) > 2
            and letters.endswith(place, 0, at)
            and not after.startswith(tuple(places))
        ):
            return name
    near = [
        (found, name)
        for place, name in places.items()
        if 0 <= (found := after.find(place)) <= (0 if len(place) < 4 else 20)
    ]
    return min(near)[1] if near else None


def _reported(equivalents: str) -> str | None:
    words = [
        word.removeprefix("AIRONLINE").removeprefix("ILR") for word in _WORDS.findall(equivalents)
    ]
    return _marked(words, _courts().marks) or _marked(words, _courts().series)


def _marked(words: list[str], courts: dict[str, str]) -> str | None:
    named = [courts[key] for key in map(_letters, words) if key in courts]
    return max(named, key=named.count, default=None)
