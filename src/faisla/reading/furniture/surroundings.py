"""The words that stand around something each time it recurs, as a header's do around its number."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.lexicon import FUNCTION_WORDS

_TOKEN = regex(r"\S+")
_PAGE = regex(r"\d{1,3}(?:/\d{1,3})?")  # "7" or "7/12", which differs from page to page.
_REACH = 400  # Characters. A header of three lines, with the spaces that centre them.
_BINDING = FUNCTION_WORDS - {"and", "of"}  # Headers say "and connected matters", "arising out of".


class Side(NamedTuple):
    """What lies before, or after, each of several places. Words go from the place outwards."""

    shared: list[str]
    """The words that most of the places have, with "#" for a page's number."""
    matched: list[list[Span]]
    """For each place, as many of those words as it has."""


def before(text: str, ends: Sequence[int]) -> Side:
    return _side([_tokens(text, end - _REACH, end)[::-1] for end in ends])


def after(text: str, starts: Sequence[int]) -> Side:
    return _side([_tokens(text, start, start + _REACH) for start in starts])


def is_phrase(left: list[str], right: list[str]) -> bool:
    """Whether shared words are the court's, such as "the appellant in ..." or "7 of the"."""
    if not FUNCTION_WORDS.isdisjoint(left[-1:] + right[-1:]):
        return True
    words = [*left[::-1], "", *right]
    plain = [pair for pair in pairwise(words) if all(w.isalpha() and w.islower() for w in pair)]
    return any(not _BINDING.isdisjoint(pair) for pair in plain)


def _tokens(text: str, start: int, end: int) -> list[re.Match[str]]:
    return list(_TOKEN.finditer(text, max(start, 0), end))


def _side(places: list[list[re.Match[str]]]) -> Side:
    side = Side([], [[] for _ in places])
    alike, depth = list(range(len(places))), 0
    while words := {n: _shape(places[n][depth]) for n in alike if depth < len(places[n])}:
        word, count = Counter(words.values()).most_common(1)[0]
        if count < 0.65 * len(places):
            break
        alike = [n for n in words if words[n] == word]
        for n in alike:
            side.matched[n].append(places[n][depth].span())
        side.shared.append(word)
        depth += 1
    return side


def _shape(token: re.Match[str]) -> str:
    return "#" if _PAGE.fullmatch(token[0]) else token[0]
