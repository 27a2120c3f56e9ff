"""Telling a court's own words from those it quotes."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from faisla.judgment import Sentence

LEAD_IN = (":", ":-", ":--", ":—", ":–", ": -", ": —", ": –")
"""How a sentence ends that introduces a list or a quotation."""

# A straight mark opens a quotation when it follows a space and comes before a word.
_MARK = re.compile(r'["“”](?P<open>(?<=“)|(?<![^\s(\[:—-].)(?<=")(?=\S|\s+[A-Za-z]))?')
# "The Tribunal ordered as follows:", but not "We pass the following order:".
_INTRODUCTION = re.compile(
    r"\b(?:held|observed|concluded|reads?|reproduced|extracted|quoted?|operative|pray\w+|reliefs?"
    r"|(?<!is )(?<!hereby )(?:ordered|directed|passed))\b[^:]{0,80}"
    r"\b(?:(?:here)?under|follows|following|thus|below|terms|effect)\b[^:]{0,20}:[ —–-]*$"
)
_OWN_INTRODUCTION = re.compile(r"\b(?:we|i)\b(?! (?:may |shall )?(?:quote|extract|reproduce))")
_NUMBER = re.compile(r"(\d{1,4})\.[\d.]* ")
_SKIPPED = 3  # So many of the court's own numbers may have gone unnoticed.
_REACH = 40  # A mark further off than this many sentences is more likely a stray.


class _Marks(NamedTuple):
    outside: str
    """The words that no quotation within the sentence holds."""
    closes: bool
    opens: bool


def _marks(text: str) -> _Marks:
    outside, depth, start, closes = "", 0, 0, False
    for mark in _MARK.finditer(text):
        if mark["open"] is not None:
            outside += "" if depth else text[start : mark.start()]
            depth += 1
        elif depth:
            depth -= 1
        else:
            outside, closes = "", True
        start = mark.end()
    return _Marks(outside if depth else outside + text[start:], closes, depth > 0)


def _introduces(sentence: Sentence) -> bool:
    """Whether a sentence announces another's words."""
    if not sentence.text.endswith(LEAD_IN):
        return False
    words = sentence.text[-200:].lower()
    return bool(_INTRODUCTION.search(words)) and not _OWN_INTRODUCTION.search(words)


def _is_foreign(sentence: Sentence) -> bool:
    """Whether a sentence opens with a paragraph number that cannot be this court's."""
    number, own = _NUMBER.match(sentence.text), _NUMBER.match(f"{sentence.paragraph}. ")
    return bool(number and own and not 0 <= int(number[1]) - int(own[1]) <= _SKIPPED)


def mark_quotations(sentences: Sequence[Sentence]) -> None:
    """Say which sentences are set off as a statute's, a precedent's or another's words."""
    quotations = _Quotations(sentences)
    for at, sentence in enumerate(sentences):
        sentence.set_off = sentence.quoted = at in quotations


def own_words(sentence: Sentence) -> str:
    """What is left of a sentence when quotations are taken out."""
    return "" if sentence.quoted else _marks(sentence.text).outside


class _Quotations:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._outside: dict[int, str] = {}
        self._follow_marks()
        self._follow_extracts()

    def _follow_marks(self) -> None:
        sentences, opened, is_open = self._sentences, None, False
        for at, sentence in enumerate(sentences):
            text = sentence.text
            if '"' in text or "“" in text or "”" in text:
                marks = _marks(text)
                self._outside[at] = marks.outside
                if opened is not None and at - opened < _REACH:
                    is_near = sentences[opened].paragraph == sentence.paragraph
                    # A second closing mark in a paragraph shows that the first closed an inner one.
                    if marks.closes and (is_open or is_near):
                        self._take(range(opened + 1, at))
                    # Each paragraph of a long quotation may open with a mark of its own.
                    elif is_open and is_near and _MARK.match(text):
                        block = sentences[opened].block
                        self._take(i for i in range(opened + 1, at) if sentences[i].block == block)
                is_open = marks.opens or (is_open and not marks.closes)
                opened = at if marks.opens else opened
            if not is_open and sentence.paragraph and text.endswith(LEAD_IN):
                opened = at  # A closing mark would show that the opening one was left out.

    def _follow_extracts(self) -> None:
        """Mark what is introduced as another's words: a block, or paragraphs with their numbers."""
        sentences, taken = self._sentences, None
        # Where the numbering never moves on, it is more likely that a quotation led it astray.
        last = next((s.paragraph for s in reversed(sentences) if s.paragraph), None)
        for at, (before, sentence) in enumerate(pairwise(sentences), 1):
            if sentence.paragraph != before.paragraph:
                taken = None
            elif _introduces(before):
                taken = at if _MARK.match(sentence.text) else self._take_block(at)
            elif taken and sentence.paragraph != last and _is_foreign(sentence):
                self._take(range(taken, at))
                taken = self._take_block(at)

    def _take(self, places: Iterable[int]) -> None:
        self._outside |= dict.fromkeys(places, "")

    def _take_block(self, start: int) -> int:
        """Mark what is left of a block, within the court's paragraph, and say where that ends."""
        rest = self._sentences[start : start + _REACH]
        place = rest[0].block, rest[0].paragraph
        end = start + len(list(takewhile(lambda s: (s.block, s.paragraph) == place, rest)))
        self._take(range(start, end))
        return end

    def __contains__(self, at: int) -> bool:
        """Whether a sentence is mostly another's words."""
        return at in self._outside and 4 * len(self._outside[at]) < len(self._sentences[at].text)
