"""The Acts that one judgment names, and the short names that it gives them."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict

from faisla.citing.prose import Prose
from faisla.citing.provisions.acts import (
    CIVIL_CODE,
    CONSTITUTION,
    Act,
    act_ending,
    act_named,
    key,
    known,
)
from faisla.patterns import regex

# The word that ends a name, as in "Arms Act", but not in "the Act".
# Each begins with its word, and not with a choice of words, since that makes the search quick.
_LAST_WORDS = [
    regex(rf"{word}\b(?<!the {word})(?<!said {word})(?<!this {word})")
    for word in ("Act", "Code", "Rules", "Regulations")
]
# (hereinafter referred to as "the Act"), (for short, 'NI Act'), ("the 1996 Act")
_SAYS_SHORT = (
    r"(?i:(?:which\ is\ )?(?:here-?in\ ?-?after|henceforth)[a-z ,]{0,40}?"
    r"(?:\bas|called|,|(?=\ the|\ [‘“'\"]))|(?:for|in)\ (?:short|brevity)(?:,?\ (?:called|as))?)"
)
_SHORT_NAME = rf"""(?P<says>{_SAYS_SHORT})?[ ,:-]{{0,3}}(?:the\ )?(?P<mark>[‘“'"]{{1,2}})?\ ?
    (?:[Tt]he\ )?(?:said\ )?(?P<short>[A-Z\d][\w .,&/-]{{1,40}}?)
    \ ?(?:[’”'"]|\)|\]|\.?$|\ for\ short)"""
# After a name come its year and number, and then the bracket: ", 1963 (36 of 1963) (the Act)"
_DEFINITION = regex(
    rf"(?:,?\ ?(?:of\ )?\d{{4}})?(?:\ \([^()]{{0,20}}of\ \d{{4}}\))?,?\ ?[(\[]\ ?{_SHORT_NAME}",
    re.VERBOSE | re.MULTILINE,
)
_NOTE = regex(_SHORT_NAME, re.VERBOSE)
_YEAR = regex(r"(?:1[89]|20)\d\d")
_PASSING = regex(r"Amend|Finance|General Clauses")  # Named on the way, and never "the Act".
_SETTLING_YEARS = 10


class Names:
    def __init__(self, prose: Prose, year: int | None, beside: list[tuple[int, Act]]) -> None:
        """`beside` has the Acts that stand after provisions, which may be mere initials."""
        self._year = year
        self._short: dict[str, Act] = {}
        self._places: dict[str, list[int]] = defaultdict(list)
        self._named: dict[int, Act] = {}
        self._years: dict[str, Counter[int]] = defaultdict(Counter)
        self._resolved: dict[Act, Act | None] = {}
        self._has_constitution = "Constitution" in prose.text
        notes = {
            prose.starts[note.sentence] + note.offset: note.text
            for note in prose.judgment.footnotes
            if note.sentence is not None and len(note.text) < 100
        }
        for end, act in sorted(_named(prose.text) + beside, key=lambda found: found[0]):
            if act.year:
                self._years[act.name][act.year] += 1
            self._define(act, _DEFINITION.match(prose.text, end))
            # The Supreme Court gives the short name in a footnote, after the name or its year.
            if note := notes.get(end) or notes.get(end + 6) or notes.get(end + 5):
                self._define(act, _NOTE.match(note), is_note=True)
            self._places[act.noun].append(end)
            self._named[end] = act
        acts = filter(None, map(self._in_full, self._named.values()))
        self._rivals = Counter(act for act in acts if not _PASSING.search(act.name))

    def _define(self, act: Act, match: re.Match[str] | None, is_note: bool = False) -> None:
        if match and (is_note or match["says"] or match["mark"] or match["short"].isupper()):
            self._short.setdefault(_short_key(match["short"]), act)

    def resolve(self, act: Act, at: int) -> Act | None:
        """The full name and year of an Act as it is written at some place, if the text gives it."""
        if act.is_latest and not act.year and "said" + act.noun.lower() not in self._short:
            places = self._places[act.noun]
            if before := bisect_left(places, at):
                return self._in_full(self._named[places[before - 1]])
        return self._in_full(act)

    def _in_full(self, act: Act) -> Act | None:
        if act not in self._resolved:
            self._resolved[act] = self._look_up(act)
        return self._resolved[act]

    def _look_up(self, act: Act) -> Act | None:
        if not act.name:
            meant = self._short.get(key(f"{act.noun}{act.year or ''}")) or self._of_year(act)
            return meant and self._dated(meant)
        meant = self._short.get(key(act.name))
        if meant and act.year in (None, meant.year):
            return self._dated(meant)
        return self._dated(act)

    def _of_year(self, pointer: Act) -> Act | None:
        """ "The 1996 Act" is the one Act of that year that the judgment names."""
        acts = {act for act in self._named.values() if act[1:3] == pointer[1:3] and act.year}
        return acts.pop() if len(acts) == 1 else None

    def _dated(self, act: Act) -> Act:
        """The year is the only one that the judgment gives that name, or that the name can have."""
        if act.year:
            return act
        given, passed = list(self._years[act.name]), known().years.get(act.name, [])
        if len(passed) == 1 or not given:
            given = [year for year in passed if not self._year or year <= self._year]
            # For some years after a new Act, cases under the old one still come up.
            if given and (not self._year or given[-1] + _SETTLING_YEARS < self._year):
                given = given[-1:]
        return act._replace(year=given[0]) if len(given) == 1 else act

    def main(self, noun: str) -> Act | None:
        """What an unexplained "the Act" means: the one named over twice as often as all others.

        "The Code" is said of the Penal Code and the procedure code alike, so it must be alone.
        """
        counts = Counter({act: n for act, n in self._rivals.items() if act.noun == noun})
        if not counts or (noun == "Code" and len(counts) > 1):
            return None
        act, count = counts.most_common(1)[0]
        return act if 3 * count > 2 * counts.total() else None

    def is_alone(self, act: Act) -> bool:
        """Whether the judgment names no other Act that a bare number might belong to."""
        return all(other == act for other in self._rivals)

    def usual(self, kind: str) -> Act | None:
        """Where articles and Orders are, unless the judgment says otherwise."""
        if kind in ("Article", "Entry") and self._has_constitution:
            return Act(CONSTITUTION, "India")
        return self._dated(Act(CIVIL_CODE, "Code")) if kind == "Order" else None


def _named(text: str) -> list[tuple[int, Act]]:
    """Each name of an Act, and where it ends."""
    found = []
    for pattern in _LAST_WORDS:
        for word in pattern.finditer(text):
            if act := act_ending(text, word.end()):
                found.append((word.end(), act))
    for code in re.finditer("Code of C", text):
        act, end = act_named(text, code.start())
        if act:
            found.append((end, act))
    return found


def _short_key(short: str) -> str:
    """One key for "1996 Act" and "Act of 1996", and one for "NI Act" and its full name."""
    year = _YEAR.search(short)
    words = key(_YEAR.sub("", short).replace(" of ", " "))
    if words in ("act", "code", "rules", "regulations"):
        return words + (year[0] if year else "")
    return key(known().names.get(words, words))
