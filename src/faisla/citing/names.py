"""Whether two ways of writing a case's name mean the same case."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from faisla.patterns import regex
from faisla.reading.lexicon import words

Party = tuple[str, ...]

# Between the parties: v., vs, Vs., V/s, versus, Vrs., -vs-. A capital V may be an initial.
_VERSUS = regex(r"(?<=[\s.)-])(?:(?i:versus|vr?s|v/s)|v)\b\.?")
_CAPITAL_V = regex(r"(?<=\w\w)\.? V\.? ")
# What tells nothing of who a party is: "(Dead) through LRs", "rep. by its Secretary", "alias Babu".
_DESCRIPTION = regex(r"\([^)]*\)|(?:\b(?:through|thru?|rep|represented|alias|by)\b|@).*")
_TITLE = regex(r"\bm/s\b|['’]s\b")  # M/s Alpha's
_INITIALS = regex(r"\b(?:[a-z]\. ?)+[a-z]\b")  # C.I.T.
_WORD = regex(r"[^\W_]+")
_NOISE = words("""
    the of and for in re messrs mr mrs ms dr prof smt shri sri sh kum km mst justice retd ltd
    limited pvt private co company inc ors others anr another etc dead lrs case supra
""")
_IN_FULL = {
    "uoi": "union india",
    "cit": "commissioner income tax",
    "ito": "income tax officer",
    "cce": "commissioner central excise",
    "cbi": "central bureau investigation",
    "commr": "commissioner",
    "corp": "corporation",
    "corpn": "corporation",
    "govt": "government",
    "assn": "association",
    "admn": "administration",
    "md": "mohammed",
    "mohd": "mohammed",
    "bros": "brothers",
}
_STATES = {
    "ap": "andhra pradesh",
    "hp": "himachal pradesh",
    "mp": "madhya pradesh",
    "tn": "tamil nadu",
    "up": "uttar pradesh",
    "wb": "west bengal",
}
_ABBREVIATED = words(" ".join([*_IN_FULL.values(), *_STATES.values()]))
# Parties to so many cases that they name none.
_OFFICES = words("""
    state union government commissioner collector director directorate secretary registrar emperor
    queen king rex regina r income assistant deputy additional addl dy asstt principal pr chief
    dcit acit pcit central enforcement administration inspector superintendent
""")
# So common that "M.P. Singh" is no short form of "Alpha Singh".
_SURNAMES = words("singh kumar sharma devi lal ram kaur khan gupta prasad yadav reddy patel das")
# Indian names have several spellings: Satpathy and Sathpathi, Deepak and Dipak.
_SPELLING = regex(r"(?<=[^aeiou])h|(.)(?=\1)|(?<=...)[as]$")
_ALIKE = 0.87  # The share of their letters in which two spellings of a long name agree.


def name_key(name: str) -> str:
    """A name as plain words: "M/s A.B. Alpha Ltd. & Ors. Vs. U.O.I." is "alpha v union india"."""
    return " v ".join(" ".join(party) for party in parties(name))


def same_case(one: str, other: str) -> bool:
    """Whether the names agree but for spelling and detail. Either may be one party alone."""
    short, long = sorted((parties(one), parties(other)), key=len)
    if len(short) == len(long):
        return all(map(same_party, short, long, strict=True))
    return any(same_party(short[0], party) for party in long)


@lru_cache(maxsize=1 << 12)
def parties(name: str) -> tuple[Party, ...]:
    """The telling words of each side, or of the one that is named."""
    sides = _VERSUS.split(name, maxsplit=1)
    return tuple(map(_party, sides if len(sides) > 1 else _CAPITAL_V.split(name, maxsplit=1)))


def _party(side: str) -> Party:
    plain = _TITLE.sub("", unicodedata.normalize("NFKD", side).lower())
    plain = _DESCRIPTION.sub(" ", plain).strip() or plain
    initials: list[str] = []

    def abbreviation(match: re.Match[str]) -> str:
        joined = match[0].replace(".", "").replace(" ", "")
        if joined in _IN_FULL or (joined in _STATES and plain.endswith("of ", 0, match.start())):
            return joined
        initials.append(joined)
        return ""

    found = _WORD.findall(_INITIALS.sub(abbreviation, plain).replace("\u0301", ""))
    in_full = _IN_FULL | _STATES if "state" in found else _IN_FULL
    kept = [w for word in found if word not in _NOISE for w in in_full.get(word, word).split()]
    return tuple([word for word in kept if len(word) > 1] or initials or kept)


def may_spell(text: str, word: str) -> bool:
    """A quick test of whether `parties` could find a word in a text in lower case."""
    return word in text or word in _ABBREVIATED


def is_office(party: Party) -> bool:
    """The State, the Union or one of their officers."""
    return not party or party[0] in _OFFICES


@lru_cache(maxsize=1 << 14)
def sound(word: str) -> str:
    """A word without what its spellings differ in."""
    plain = word.replace("ee", "i").replace("oo", "u").replace("y", "i").replace("w", "v")
    return _SPELLING.sub("", plain)


@lru_cache(maxsize=1 << 12)
def same_party(one: Party, other: Party) -> bool:
    """One is the other with words left out, or with a letter or two changed."""
    short, long = sorted(([*map(sound, one)], [*map(sound, other)]), key=len)
    if not short:
        return False
    if set(short) <= set(long):
        return len(short) == len(long) or not (set(one) <= _SURNAMES or set(other) <= _SURNAMES)
    first, second = "".join(short), "".join(long)
    if len(first) < 8 or (is_office(one) and is_office(other)):
        return first == second
    return _are_alike(first, second[: len(first) + 1])


def _are_alike(one: str, other: str) -> bool:
    """Few pairs have enough letters in common to be worth the slow matcher."""
    if 2 * sum(map(other.__contains__, one)) < _ALIKE * len(one + other):
        return False
    return SequenceMatcher(None, one, other, autojunk=False).ratio() >= _ALIKE
