"""A sentence's clean reading: white space collapsed and broken words mended."""

import re
from functools import cached_property

from faisla.judgment import Footnote, Sentence
from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.lexicon import FUNCTION_WORDS, words

# PDFium's mark for a hyphen at a line's end, a soft hyphen, and a plain hyphen before a break.
_BREAK = regex(r"[\ufffe\xad-](?:(?<=[\ufffe\xad])\s*+|(?<=[^\W_]-)\s++)")
_LEFT = regex(r"[A-Za-z]*$")
_RIGHT = regex(r"[A-Za-z]*")
_UNPRINTED = regex("[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\uffff]")
KEPT = regex(r"[^\s\x00-\x1f\x7f\xad\u200b\u2060\ufeff\ufffe\uffff-]")
"""The printed characters that a clean reading keeps, one for one: all but spaces and hyphens."""
_PUNCTUATION = ".,;:!?()[]\"'“”‘’"

# Parts that keep their hyphen, unless the judgment itself spells the word without one.
_FIRST_PARTS = words("""
    non self cross anti quasi semi sub co ex well ill post vice half above afore charge eye show
    one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy
    eighty ninety long short full part time
""")
_LAST_PARTS = words("law laws chief wise cum fide facie parte")
_CONJUNCTIONS = words("and or to")


def clean_offset(text: str, sentence: Sentence, at: int) -> int:
    """Where a place in `text`, whose furniture is blanked, lies in a sentence's clean reading."""
    before = _count_kept(text[sentence.start : min(at, sentence.end)])
    return _past_kept(sentence.text, 0, len(sentence.text), max(before, 1)) or len(sentence.text)


def printed_span(text: str, line: Sentence | Footnote, start: int, end: int) -> Span:
    """The reverse: where a span of a clean reading lies in `text`."""
    if text.startswith(line.text[start:end], line.start + start):
        return line.start + start, line.start + end
    before, within = _count_kept(line.text[:start]), _count_kept(line.text[start:end])
    first = _past_kept(text, line.start, line.end, before + 1)
    if not (within and first):
        return line.start, line.end
    return first - 1, _past_kept(text, first, line.end, within - 1) or line.end


def _count_kept(text: str) -> int:
    line = text.replace("\r", "").replace("\n", "")
    if line.isprintable():
        return len(line) - line.count(" ") - line.count("-")
    return len(KEPT.findall(line))


def _past_kept(text: str, at: int, end: int, count: int) -> int | None:
    """The place after so many kept characters, found in strides that cannot go too far."""
    while count and at + count <= end:
        at, count = at + count, count - _count_kept(text[at : at + count])
    return None if count else at


class Wording:
    """Reads the sentences of one text. Its own spelling decides which hyphens are real."""

    def __init__(self, text: str) -> None:
        self._text = text

    def clean(self, start: int, end: int) -> str:
        raw = self._text[start:end]
        text = " ".join(raw.split())
        if "- " in text or not text.isprintable():
            text = " ".join(_UNPRINTED.sub("", _BREAK.sub(self._mend, raw)).split()) or text
        return text

    def _mend(self, match: re.Match[str]) -> str:
        text, (start, end) = match.string, match.span()
        left = _LEFT.search(text[max(start - 30, 0) : start])[0]  # type: ignore[index]
        right = _RIGHT.match(text, end)[0]  # type: ignore[index]
        at_line_end = match[0][0] == "\ufffe" or "\n" in match[0] or "\f" in match[0]
        spaced = not at_line_end and len(match[0]) > 1
        if not (left and right) or right in _CONJUNCTIONS:
            closes_up = (
                not spaced
                and text[start - 1 : start].isalnum()
                and text[end : end + 1].isalnum()
                and not right.islower()
            )
            return "-" if closes_up or len(match[0]) == 1 else "- "
        if not (right.islower() or (left + right).isupper()):
            return "- " if spaced else "-"
        left, right = left.lower(), right.lower()
        hyphenated = f"{left}-{right}" in self._vocabulary
        if left + right in self._vocabulary:
            return "-" if hyphenated and (left in _FIRST_PARTS or self._style != "broken") else ""
        if hyphenated:
            return "-"
        if "-" in (
            text[start - len(left) - 1 : start - len(left)],
            text[end + len(right) : end + len(right) + 1],
        ):
            return "-" if self._is_word(left) or left in FUNCTION_WORDS else ""
        if left in _FIRST_PARTS or right in _LAST_PARTS or len(left) == 1:
            return "-"
        words_found = self._is_word(left) + self._is_word(right)
        if (
            words_found == 2
            or self._style == "whole"
            or (self._style is None and self._is_word(right) and len(right) > 4)
        ):
            return "- " if spaced else "-"
        return ""

    def _is_word(self, part: str) -> bool:
        return len(part) > 2 and part in self._vocabulary

    @cached_property
    def _style(self) -> str | None:
        """A word processor breaks lines only at real hyphens; a typesetter also inside words."""
        text, broken, real = self._text, 0, 0
        for match in _BREAK.finditer(text, 0, 300_000):
            left = _LEFT.search(text[max(match.start() - 30, 0) : match.start()])[0].lower()  # type: ignore[index]
            right = _RIGHT.match(text, match.end())[0].lower()  # type: ignore[index]
            if left and right:
                real += f"{left}-{right}" in self._vocabulary
                broken += left + right in self._vocabulary
        return None if not broken + real else "broken" if broken >= real / 2 else "whole"

    @cached_property
    def _vocabulary(self) -> set[str]:
        """The words that the text has unbroken."""
        tokens: set[str] = set()
        for start in range(0, len(self._text), 100_000):
            piece = self._text[start : start + 100_000]
            tokens.update(_BREAK.sub("\ufffe", piece).split())
        return {token.strip(_PUNCTUATION).lower() for token in tokens}
