"""Telling a court's own words from those it quotes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from faisla.judgment import Sentence

# A straight mark opens a quotation when it follows a space and comes before a word.
_MARK = re.compile(r'["“”](?P<open>(?<=“)|(?<![^\s(\[:—-].)(?<=")(?=\S|\s+[A-Za-z]))?')
# "The Tribunal ordered as follows:", but not "We pass the following order:".
_INTRODUCTION = re.compile(
    r"\b(?:held|observed|concluded|reads?|reproduced|extracted|quoted?|operative|pray\w+|reliefs?"
    r"|(?<!is )(?<!hereby )(?:ordered|directed|passed))\b[^:]{0,80}"
    r"\b(?:under|follows|following|thus|below|terms|effect)\b[^:]{0,20}:[ —–-]*$"
)
_OWN_INTRODUCTION = re.compile(r"\b(?:we|i)\b(?! (?:may |shall )?(?:quote|extract|reproduce))")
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


class Quotations:
    """Where a judgment quotes a statute, a precedent, a pleading or another court's order."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._outside: dict[int, str] = {}
        opened, is_open = None, False
        for at, sentence in enumerate(sentences):
            text = sentence.text
            if '"' in text or "“" in text or "”" in text:
                marks = _marks(text)
                self._outside.setdefault(at, marks.outside)
                # A second closing mark in one paragraph shows that the first closed an inner one.
                if marks.closes and opened is not None and at - opened < _REACH:
                    if is_open or sentences[opened].paragraph == sentence.paragraph:
                        self._outside |= dict.fromkeys(range(opened + 1, at), "")
                    is_open = False
                # Each paragraph of a long quotation may open with a mark of its own.
                if marks.opens:
                    opened, is_open = at, True
            if ":" in text[-4:]:
                self._take_extract(at)

    def _take_extract(self, lead: int) -> None:
        """Mark the block that a sentence introduces as another's words, if it has no marks."""
        sentences, words = self._sentences, self._sentences[lead].text[-200:].lower()
        following = sentences[lead + 1 : lead + _REACH]
        if not following or _MARK.match(following[0].text) or not _INTRODUCTION.search(words):
            return
        if _OWN_INTRODUCTION.search(words):
            return
        place = following[0].block, sentences[lead].paragraph
        for at, sentence in enumerate(following, lead + 1):
            if (sentence.block, sentence.paragraph) != place:
                break
            self._outside[at] = ""

    def own_words(self, at: int) -> str:
        """What is left of a sentence when quotations are taken out."""
        return self._outside.get(at, self._sentences[at].text)

    def __contains__(self, at: int) -> bool:
        """Whether a sentence is mostly another's words."""
        return 4 * len(self.own_words(at)) < len(self._sentences[at].text)
