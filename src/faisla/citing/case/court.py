"""The court, under its one spelling."""

import re
from functools import cache
from typing import NamedTuple

from faisla.citing.case.ends import CLAUSE, Ends
from faisla.citing.case.names import in_title_case
from faisla.citing.data import table
from faisla.patterns import regex

SUPREME_COURT = "Supreme Court of India"
_HIGH_COURT = "highcourt"
_FORUM = regex(r"c ?o ?u ?r ?t|tribunal|commission|board|forum|authority")
# What follows is about the court below, "From the judgment of the Madras High Court", or is the
# State's address: "its Public Prosecutor, High Court, Betapur".
_BELOW = regex(
    r"\b(?:against|from|arising (?:out )?of|passed by|on the file of|pray\w+|prosecutor)\b"
)
_VERSUS = regex(r" vs?\.? ")  # On either side is a party: "Delhi High Court v. Alpha".
# Indian Kanoon's page, saved as text: "[Cites 26, Cited by 555] Supreme Court of India"
_PASTED = regex(r"Cited by \d+ ?\]\s([^\n]{,60})")
_NOT_LETTERS = regex(r"\band\b|[^a-z]+")
_BEFORE_PLACE = regex(r"(?:of|for|at|the|judicature|states?)*")
_NEUTRAL = regex(r"\d{4} ?[:/ ] ?([A-Z]{3,5}(?:-[A-Z]{1,3})?) ?[:/ ] ?\d")  # 2031:DHC:77
_SERIES = regex(r"(?:AIRONLINE|ILR)?([A-Za-z][A-Za-z&. ]*)")  # The words among the figures
_SIGNED_AT = regex(r"(?:[A-Z]\w+ ){1,2}High Court(?:,.{0,40}|\.)?$")  # Orissa High Court, Cuttack
# Two courts have a form of caption that no other uses, and leave their name out of it.
_FORMS = {
    SUPREME_COURT: regex(r"(?s)PETITIONER:.{0,600}RESPONDENT:\n.{0,600}DATE OF JUDGMENT"),
    "Allahabad High Court": regex(r"Court No\. - \d+\nCase :- "),
}
# "IN THE COURT OF SH. A. ZETA, ADDL. SESSIONS JUDGE, BETAPUR", up to the case's number
_TRIAL_COURT = regex(
    r"""(?:(?:.*\bin\s+|\W*)the\s+court\s+(?:of\s+)?|\W*before\s+(?=the|[IVXL]+\ ))(?s:.{0,80}?)\b
    (?P<office>(?:(?:[IVXL]+|\d\d?(?:st|nd|rd|th))\s)?
        (?:(?:addl|additional|principal|prl|chief|senior|sr|special|spl|city|civil|district|sub
            |divisional|sessions?|metropolitan|judicial|family|and)\b[.\s&-]*){0,8}
        (?:judge|magistrate|presiding\s+officer|rent\s+controller|small\s+causes
          # The same in short: C.J.M., J.M.F.C., A.S.J., A.D.J., S.C.J., M.M., A.R.C.
          |(?<![a-z]\.)(?:[ACS]\.?[CD]?\.?J\.?M|J\.?M\.?F\.?C|A\.?S\.?C?\.?J|ADJ|[AS]CJ|MM|ARC)\b)
        (?:(?!\ dated\b).)*
        (?:\n(?!.*(?:\d|present|presid|dated|\bno\b|between|\bv(?:s|ersus)?\b|\.\.|…)).*){0,2})""",
    re.VERBOSE | re.IGNORECASE,
)
# In that office, a colon or a line's end parts the place from it, unless the phrase goes on.
_PARTING = regex(r"(?i)(?<![,&-])(?<! at)(?<! and)\n(?!judge|court\b|class)|\s?[:;,][\s,]*")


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
    return _NOT_LETTERS.sub("", text.lower())


def find_court(ends: Ends) -> str | None:
    """What the caption names, or else what the judgment's own citations show."""
    courts, pasted = _courts(), _PASTED.search(ends.opening)
    return (
        _named(ends.head)
        or (_court_in("", pasted[1], "") if pasted else None)
        or _marked(_NEUTRAL.findall(ends.head), courts.marks)
        or court_of_citations(ends.equivalents)
        or next((court for court, form in _FORMS.items() if form.search(ends.head)), None)
        or _signed_at(ends.tails[-1:])
    )


def court_of_citations(citations: str) -> str | None:
    """The court that most of them mark, or else whose own law reports they are in."""
    reported = _SERIES.findall(citations)
    return _marked(reported, _courts().marks) or _marked(reported, _courts().series)


def _signed_at(tails: list[str]) -> str | None:
    """Some High Courts put their name under the signature, beside the date."""
    lines = [line for tail in tails for line in tail.split("\n")[-8:]]
    named = (_court_in("", line, "") for line in lines if _SIGNED_AT.match(line))
    return next(filter(None, named), None)


def _named(head: str) -> str | None:
    lines = head.split("\n")
    for at, line in enumerate(lines):
        last = lines[at - 1] if at else ""
        forum = _FORUM.search(line.lower())
        if not forum or not _is_heading(last, line, forum.start()):
            continue
        if court := _court_in(last[-40:], line[:400], " ".join(lines[at + 1 : at + 3])[:200]):
            return court
        if trial := _TRIAL_COURT.match("\n".join(lines[at : at + 5])):
            # "The Presiding Officer, Motor Accident Claims Tribunal"
            if "tribunal" in trial["office"].lower() and (court := _court_in("", trial[0], "")):
                return court
            office = _PARTING.sub(", ", trial["office"].replace("DISTRICT:", "DISTRICT "))
            return f"Court of the {in_title_case(office[:150]).strip(' .,')}"
    return None


def _is_heading(last: str, line: str, at: int) -> bool:
    """Whether the court at this place in a line is no party, and not part of a sentence."""
    before = line[:at].lower()
    if _BELOW.search(before) or _VERSUS.search(before) or CLAUSE.search(line, 0, at):
        return False
    if "in the" in before and not line.startswith("in the"):
        return True
    if _VERSUS.search(line, at):
        return False
    if _VERSUS.search(last) and not last.endswith(","):  # A title, whoever its parties are
        return True
    runs_on = CLAUSE.search(last + " ") and last[-1].islower()
    return not (runs_on or _BELOW.search(last.lower()))


def _court_in(last: str, line: str, following: str) -> str | None:
    """The first court whose name is at least in part on the line."""
    courts, letters = _courts(), _letters(f"{last} {line} {following}")
    start, end = len(_letters(last)), len(letters) - len(_letters(following))
    names = courts.names | {_HIGH_COURT: _HIGH_COURT}
    places = [(letters.find(key, max(start - len(key) + 1, 0)), n) for key, n in names.items()]
    at, name = min((place for place in places if place[0] >= 0), default=(end, ""))
    if at >= end:
        return None
    if name == _HIGH_COURT:
        return _high_court(letters[:at], letters[at + len(_HIGH_COURT) :])
    seats = [
        (found, city) for city in courts.cities if (found := letters.find(city.lower(), at)) > 0
    ]
    return f"{name}, {min(seats)[1]}" if seats and name in courts.seated else name


def _high_court(before: str, after: str) -> str | None:
    """From "High Court of Judicature for Rajasthan", or from "Gauhati High Court"."""
    places, lead = _courts().places, _BEFORE_PLACE.match(after)
    assert lead
    found = []
    for place, name in places.items():
        distance = after.find(place, lead.end()) - lead.end()
        if distance == 0 or (0 < distance <= 20 and len(place) > 3):  # "MP" is in many words.
            found.append((distance, name))
        if len(place) > 3 and before.endswith(place):
            found.append((1, name))
    if found:
        return min(found)[1]
    # A slip of the pen: "at Bomby"
    slips = (x for x in places if len(x) > 5 and _is_slip_for(x, after[lead.end() :]))
    return places.get(next(slips, ""))


def _is_slip_for(place: str, letters: str) -> bool:
    return any(letters.startswith(place[:at] + place[at + 1 :]) for at in range(1, len(place)))


def _marked(words: list[str], courts: dict[str, str]) -> str | None:
    named = [courts[key] for key in map(_letters, words) if key in courts]
    return max(named, key=named.count, default=None)
