"""Telling a court's own words from those it quotes."""

import re
from collections.abc import Sequence

from faisla.judgment import Sentence

_MARK = re.compile(r'(?P<open>“|(?<![^\s(\[:—-])"(?=\S|\s+[A-Za-z]))|["”]')
# "The Tribunal ordered as follows:", but not "We pass the following order:".
_INTRODUCTION = re.compile(
    r"\b(?:held|observed|concluded|reads?|reproduced|extracted|quoted?|operative|pray\w+|reliefs?"
    r"|(?<!is )(?<!hereby )(?:ordered|directed|passed))\b[^:]{0,80}"
    r"\b(?:under|follows|following|thus|below|terms|effect)\b[^:]{0,20}[:.][ —–-]*$",
    re.IGNORECASE,
)
_REACH = 40  # A mark further off than this many sentences is more likely a stray.


def _unpaired(text: str) -> tuple[str, bool, bool]:
    """The words outside quotation marks; whether a quotation ends in them; whether one begins."""
    outside, depth, start, closes = "", 0, 0, False
    for mark in _MARK.finditer(text):
        if mark["open"]:
            outside += "" if depth else text[start : mark.start()]
            depth += 1
        elif depth:
            depth -= 1
        else:
            outside, closes = "", True
        start = mark.end()
    return outside if depth else outside + text[start:], closes, depth > 0


def _is_enclosed(sentences: Sequence[Sentence], index: int) -> bool:
    """Whether the nearest unpaired marks around a sentence open before it and close after it."""
    later = (_unpaired(s.text) for s in sentences[index + 1 : index + _REACH])
    if not next((closes for _, closes, opens in later if closes or opens), False):
        return False
    earlier = (_unpaired(s.text) for s in reversed(sentences[max(index - _REACH, 0) : index]))
    return next((opens for _, closes, opens in earlier if closes or opens), False)


def _is_extract(sentences: Sequence[Sentence], index: int) -> bool:
    """Whether a sentence lies in a block that is introduced as another's words, without marks."""
    first, block = index, sentences[index].block
    while first and sentences[first - 1].block == block and index - first < _REACH:
        first -= 1
    if not first or _MARK.match(sentences[first].text):
        return False
    lead = sentences[first - 1]
    return lead.paragraph == sentences[index].paragraph and bool(
        _INTRODUCTION.search(lead.text[-200:])
    )


def own_words(sentences: Sequence[Sentence], index: int) -> str:
    """What is left of a sentence when quotations are taken out."""
    if _is_enclosed(sentences, index) or _is_extract(sentences, index):
        return ""
    return _unpaired(sentences[index].text)[0]


def is_quoted(sentences: Sequence[Sentence], index: int) -> bool:
    """Whether a sentence is mostly another's words."""
    return 3 * len(own_words(sentences, index)) < len(sentences[index].text)
