"""An Act's name, read forwards from a provision or backwards from the word "Act"."""

from functools import cache, lru_cache
from typing import NamedTuple

from faisla.citing.data import table
from faisla.patterns import regex

CONSTITUTION = "Constitution of India"
CIVIL_CODE = "Code of Civil Procedure"

_NOUNS = ("Act", "Code", "Rules", "Regulations", "Ordinance", "Order", "Adhiniyam", "Sanhita")
_NOUN = f"(?:{'|'.join(_NOUNS)}|ACT|RULES)"
_ANY_YEAR = r"(?:1[89]|20)\d\d\b"
# ", 1963", " of 1963", " (1963)", " (No. 36 of 1963)"; but not a date's year, or a report's
_YEAR = regex(
    rf"\.?\)?(?: ?[,-]? ?|,? \(?(?:Act )?(?:(?:No\. ?)?[\dIVXLC]{{1,6}} )?of | \()({_ANY_YEAR})"
    r"(?![./-]\d|\)? \(?\d{1,2}\)? [A-Z]{2})"
)
# ", of the" between a provision and its Act
_LEAD = regex(r"(?i)[ ,-]{0,3}(?:respectively,? )?(?P<of>(?:of|under|in|to) )?(?:the )?[‘“'\"]?")
# The next word of a name, whatever parts it from the last: "Cr. P.C.", "SC/ST (POA)"
_LETTERS = regex(r"[ .,&/()'’-]{0,3}([A-Za-z]+)")
# Constitution (First Amendment) Act
_AMENDING = regex(rf" ?\([^()]{{0,60}}Amendment\) {_NOUN}")
# "the said Act", "this Code", "the 1996 Act", "Act 36 of 1963": the name is given elsewhere.
_POINTER = regex(
    rf"(?P<which>said |aforesaid |same |that |above )?(?i:this |these |present |principal )?"
    rf"(?P<year>{_ANY_YEAR} )?"
    rf"(?P<noun>(?i:act|code|rules|regulations|ordinance))\b(?! of [A-Z])"
)
# "Kerala Buildings (Lease and Rent Control) Act", "U.P. Act", "2nd Schedule Rules"
_TITLED = regex(
    r"(?:\(?[A-Z][\w.'’/-]*+\)?,? ?(?:(?:of|and|the|for|in|to|from|on|with|&) ){0,2}){1,18}?"
    rf"\b{_NOUN}\b"
)
_INITIALS = regex(r"[A-Z]{3,8}\b")  # "MCOCA", which the judgment will have explained
# What `_TITLED` takes for a name when it begins at a provision's tail, or runs into the next one.
_NO_NAME = regex(
    r"\b(?:Sections?|Articles?|Rule|Schedule|Chapter|Part|IPC)\b|^\(|^[A-Z]{1,2}(?: of|/)|\w’ |^Th"
)
# "of the Convention", "of the lease deed": no Act, and so not the one that its number suggests.
_OTHER = regex(r"[A-Z][a-z]+|(?:said )?(?:agreement|contract|deed|lease|policy|treaty)")
_NUMERAL = regex("[IVXL]+|[A-Z]")  # "II" or "B"
_JOINERS = frozenset(["of", "and", "the", "for", "in", "to", "from", "on", "with", "&"])
_NEVER_INSIDE = frozenset(["Act", "Code", "Rules", "Section", "Schedule", "Chapter", "IPC"])
_OPENERS = _JOINERS | {"The", "In", "Under", "Said", "This", "That", "As", "An", "See", "Of", "THE"}


class Act(NamedTuple):
    """An Act as one passage names it."""

    name: str
    """Its usual name where that is known; empty for "the Act" and the like."""
    noun: str
    """"Act", "Code", "Rules"…"""
    year: int | None = None
    is_latest: bool = False
    """"The said Act": the one that was named last."""

    @property
    def is_law(self) -> bool:
        """False for "of the lease" and "of the Report"."""
        return bool(self.name) or self.noun in _NOUNS

    def __str__(self) -> str:
        return f"{self.name}, {self.year}" if self.year else self.name


class _Known(NamedTuple):
    names: dict[str, str]
    """The usual name for the key of each spelling."""
    beginnings: set[str]
    years: dict[str, list[int]]


@cache
def known() -> _Known:
    acts = table("acts")
    names = {
        key(spelling): name
        for name, others in acts.items()
        for spelling in (name, *others)
        if isinstance(spelling, str)
    }
    beginnings = {spelling[:end] for spelling in names for end in range(1, len(spelling) + 1)}
    years = {name: [y for y in others if isinstance(y, int)] for name, others in acts.items()}
    return _Known(names, beginnings, years)


@lru_cache(maxsize=1024)
def key(name: str) -> str:
    """What the spellings of one name share."""
    return "".join(filter(str.isalnum, name.replace(" & ", " and ").lower()))


def act_after(text: str, start: int) -> Act | None:
    """The Act that is named straight after a provision: " of the Limitation Act, 1963", " IPC"."""
    lead = _LEAD.match(text, start)
    assert lead
    start = lead.end()
    name, end = _known_name(text, start)
    if name and not _AMENDING.match(text, end):
        return _act(name, text, end)
    if pointer := _POINTER.match(text, start):
        if not (lead["of"] or pointer["year"]):
            return None
        year = int(pointer["year"]) if pointer["year"] else _year(text, pointer.end())
        is_latest = bool(pointer["which"])
        return Act("", pointer["noun"].title(), year, is_latest)
    titled = _TITLED.match(text, start)
    if titled and not _NO_NAME.search(titled[0]):
        return _act(titled[0], text, titled.end())
    if (lead["of"] or "").lower() != "of ":
        return None
    if initials := _INITIALS.match(text, start):
        return _act(initials[0], text, initials.end())
    return Act("", other[0]) if (other := _OTHER.match(text, start)) else None


def act_ending(text: str, end: int) -> Act | None:
    """The Act whose name ends with the "Act", "Code" or "Rules" that ends at `end`."""
    words = text[max(end - 200, 0) : end].rpartition("\n")[2].split(" ")
    first = len(words) - 1
    while first and _is_in_name(words[first - 1], words[first]):
        first -= 1
    # "Schedule II of the Arms Act"
    while first < len(words) - 1 and (
        words[first] in _OPENERS or (words[first + 1] == "of" and _NUMERAL.fullmatch(words[first]))
    ):
        first += 1
    if first == len(words) - 1:
        return None
    # "Parliament and the Arms Act": a known name is that name, whatever stands before it.
    endings = (" ".join(words[at:]) for at in range(first, len(words) - 1))
    parts = [name for at, name in enumerate(endings) if not at or words[first + at - 1] in _JOINERS]
    name = next((name for name in parts if key(name) in known().names), parts[0])
    name = name.lstrip("(‘“'\"")
    return _act(name, text, end) if name.count("(") == name.count(")") else None


def act_named(text: str, start: int) -> tuple[Act | None, int]:
    """The known Act whose name begins at `start`, and where that name ends."""
    name, end = _known_name(text, start)
    return (_act(name, text, end) if name else None), end


def _is_in_name(word: str, following: str) -> bool:
    if word in _JOINERS:
        return following[:1].isupper() or following in _JOINERS
    bare = word.strip("(),‘“'\"")
    return bare[:1].isupper() and following != "the" and bare not in _NEVER_INSIDE


def _known_name(text: str, start: int) -> tuple[str | None, int]:
    """The longest known name that begins at `start`, and its end."""
    names, beginnings, _ = known()
    spelt, found = "", (None, start)
    while word := _LETTERS.match(text, start):
        with_and = spelt + "and" * ("&" in word[0]) + word[1].lower()
        spelt = with_and if with_and in beginnings else spelt + word[1].lower()
        if spelt not in beginnings:
            break
        start = word.end()
        if spelt in names:
            found = names[spelt], start  # type: ignore[assignment]
    return found


def _act(name: str, text: str, end: int) -> Act:
    name = known().names.get(key(name), name)
    noun = "Code" if "Code" in name else name.rpartition(" ")[2].title()
    return Act(name, noun, None if name == CONSTITUTION else _year(text, end))


def _year(text: str, start: int) -> int | None:
    year = _YEAR.match(text, start)
    return int(year[1]) if year else None
