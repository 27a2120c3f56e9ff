"""The High Court of a judgment that does not name its court, from the territory that it is about.

A High Court hears what arises in its own States. So a judgment that is plainly a High Court's, and
whose parties and places lie under one court, is that court's.
"""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from faisla.citing.case.court import court_of_citations
from faisla.citing.case.ends import Ends
from faisla.citing.citations import citations_in
from faisla.citing.data import table
from faisla.judgment import Sentence
from faisla.patterns import regex

_REACH = 300  # Sentences. The facts, and so the places, come early.
_FIRST_DAY = "1956-11-01"  # The States were drawn anew then.
# The fewest mentions of a court's places, and their least share of all.
_WITH_A_SIGN, _BY_PLACES_ALONE = (1, 0.6), (3, 0.8)

# "A. Zeta, J.", "HON'BLE MR. JUSTICE ZETA": a trial judge is not styled so.
_JUSTICE = regex(
    r"[A-Za-z] ?[,.] *(?:C\. ?)?J\b(?!\.? ?[A-Z][\w.])|(?i:hon\S{0,7}ble\s(?s:.{0,20})justice)"
)
# "THE HON'BLE SRI JUSTICE ZETA" on top, where other courts have their name. The court at Hyderabad
# heads its judgments so, and so do the two that came of it.
_HYDERABAD_FORM = regex(
    r"(?i)(?:\W*(?:(?:author|bench):.*|\d+)\n)*\W*(?:the\s+)?hon(?s:.{0,200}?)\bsri\.?\s+justice",
)
_FROM_HYDERABAD = ("Andhra Pradesh High Court", "Telangana High Court")
# Only a court below it tells what "the Supreme Court held"; that court too speaks of the "Supreme
# Court Rules". And only a High Court has "this writ appeal".
_OF_A_HIGH_COURT = regex(
    r"(?i)(?:apex|hon\S{0,7}ble supreme) court"
    r"|supreme court(?: of india)?,? (?:in|ha[sd]|held|while|after|[a-z]+ed)\b"
    r"|th(?:is|ese) (?:\w+ ){0,2}(?:revision|(?:writ|second) appeal)|article 22[67]|section 482"
    r"|(?:full bench|single (?:bench|judge)) of this court"
)
# A High Court's judges may sit on a tribunal, but then with a "Judicial Member" or the like.
_MEMBER = regex(r"(?i)(?:judicial|expert|technical|administrative|accountant) member")
# "the High Court erred", "Leave granted", "this Tribunal": the writer is not a High Court.
_OF_ANOTHER = regex(
    r"[Tt]he (?:Hon\S{0,3}ble )?High Court(?! of [A-Z])|(?i:leave granted|special leave"
    r"|article (?:32|136)\b|this (?:tribunal|commission|forum|board|authority))"
)
# "Alpha v. State of Goa": a sentence that cites a case, or another court, has that one's places.
_CITES = regex(r"\b(?:[Vv][Ss]?\.?|[Vv]ersus|AIR|A\.I\.R|SCC|ILR|High Court|supra)\W")
# "A Division Bench of this Court in Alpha v. Beta, AIR 2001 Ker 5" is the Kerala High Court's word.
_THIS_COURT = regex(
    r"\b(?:of|by) this (?:High )?Court|[Tt]his (?:High )?Court,? (?:in|has|had|held)\b"
)


class _Territory(NamedTuple):
    place: re.Pattern[str]
    courts: dict[str, str]
    """By a place's name in lower case."""
    states: set[str]
    earlier: dict[str, list[list[str]]]


@cache
def _territory() -> _Territory:
    data = table("courts")
    under = data["territory"]
    courts = {x.lower(): court for court, of in under.items() for x in of["states"] + of["towns"]}
    states = {state.lower() for of in under.values() for state in of["states"]}
    names = "|".join(map(re.escape, sorted(courts, key=len, reverse=True)))
    return _Territory(re.compile(rf"\b(?:{names})\b"), courts, states, data["earlier"])


def court_of_territory(ends: Ends, sentences: list[Sentence], date: str | None) -> str | None:
    """None unless the signs agree. It takes a date too, since territories have changed."""
    if not date or date < _FIRST_DAY:
        return None
    own = [s.text for s in sentences[:_REACH] if not (s.set_off or s.caption)]
    is_hyderabad = _HYDERABAD_FORM.match(ends.head)
    if not (is_hyderabad or _is_high_court(ends, " ".join(own))):
        return None
    title = ends.title["title"] if ends.title else ""
    passages = [title, ends.caption, *(text for text in own if not _CITES.search(text))]
    votes = Counter(_court_of(place, date) for text in passages for place in _places(text))
    # The courts that something besides the places speaks for
    signs = {_court_of(state, date) for state in _places(title) & _territory().states}
    cited = [court for text in own if _THIS_COURT.search(text) for court in _reported_in(text)]
    votes.update(cited)
    signs.update(cited)
    if is_hyderabad:
        signs = {_on_the_day(court, date) for court in _FROM_HYDERABAD}
        votes = Counter({court: votes[court] + (len(signs) == 1) for court in signs})
    for court, count in votes.most_common(1):
        fewest, share = _WITH_A_SIGN if court in signs else _BY_PLACES_ALONE
        if count >= max(fewest, share * votes.total()) and (court in signs or not signs):
            return court
    return None


def _is_high_court(ends: Ends, words: str) -> bool:
    bench = "\n".join([ends.head, ends.byline, *ends.tails[-1:]])
    if not _JUSTICE.search(bench) or _MEMBER.search(bench):
        return False
    return len(_OF_A_HIGH_COURT.findall(words)) > 2 * len(_OF_ANOTHER.findall(words))


def _reported_in(text: str) -> set[str]:
    """The High Courts whose decisions a sentence cites."""
    courts = {court_of_citations(citation.spelling) for citation in citations_in(text)}
    return {court for court in courts if court and court.endswith("High Court")}


def _places(text: str) -> set[str]:
    return set(_territory().place.findall(" ".join(text.lower().split())))


def _court_of(place: str, date: str) -> str:
    return _on_the_day(_territory().courts[place], date)


def _on_the_day(court: str, date: str) -> str:
    """Ranchi's cases went to the Patna High Court until Jharkhand had its own."""
    earlier = _territory().earlier.get(court, ())
    return next((name for until, name in earlier if date < until), court)
