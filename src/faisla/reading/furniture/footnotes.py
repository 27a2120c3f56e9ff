"""Footnotes in plain text, where no font size gives them away.

A footnote is a line near a page's end that begins with a number, when the same number is stuck
to a word higher up the page.
"""

import re
from collections.abc import Iterator

from faisla.judgment import Removed
from faisla.reading.draft import MARKER
from faisla.reading.lexicon import BEFORE_A_NUMBER

_NOTE = re.compile(r"\n *+(\d{1,3})(?=\s+[^\s\d]|\s+\d{4}\b|[A-Z(\[“])")
_FLOWED_NOTE = re.compile(r" (\d{1,3}) (?=[(\[]?(?:19|20)\d\d\b|AIR )")
_PARAGRAPH = re.compile(r"\n *+\d{1,3}\.\s+[A-Z]\w* +[a-z]")
_CARRIER = re.compile(
    r"(?:[a-z]{2}|[A-Z]{3}|[)\]”’\"]|(?<![\d.,/])(?:1[89]|20)\d\d(?:[,.](?=$))?|[a-zA-Z)”’][.,;:])$"
)
_WORD = re.compile(r"[A-Za-z./]*$")
_CITATION = re.compile(
    r"\s*(?:[(\[]?(?:1[89]|20)\d\d\b|AIR |(?i:for short|in short|hereinafter|supra|ibid))"
)
_LONGEST_NOTES = 2500


def find_footnotes(text: str) -> Iterator[Removed]:
    start, expected = 0, 1
    for page in text.split("\f"):
        for first, markers in _first_note(page, expected):
            yield Removed(start + first, start + len(page), "footnote")
            for number, (begin, end) in markers.items():
                yield marker(text, start + begin, start + end)
                expected = number + 1
        start += len(page) + 1


def marker(text: str, start: int, end: int) -> Removed:
    """A marker with any space that extraction put between it and the next punctuation mark."""
    space = len(text[end : end + 4]) - len(text[end : end + 4].lstrip(" \r\n"))
    closes_up = text[end + space : end + space + 1] in (",", ".", ";", ")", ":")
    return Removed(start, end + space * closes_up, MARKER)


def _first_note(page: str, expected: int) -> Iterator[tuple[int, dict[int, tuple[int, int]]]]:
    """Where a page's notes begin, and the marker of each; nothing if it has none."""
    notes = list(_NOTE.finditer(page, max(len(page) - _LONGEST_NOTES, 0)))
    notes += _FLOWED_NOTE.finditer(page, max(len(page) - 150, 0))
    for index, note in enumerate(notes):
        number, first = int(note[1]), note.start(1)
        is_citation = bool(_CITATION.match(page, note.end()))
        if not (is_citation or number == 1 or 0 <= number - expected <= 3):
            continue
        if _PARAGRAPH.search(page, first):
            continue
        markers, position = {}, 0
        for later in notes[index:]:
            if int(later[1]) == number:
                if span := _find_marker(page, number, position, first, is_citation):
                    markers[number], position = span, span[1]
                number += 1
        # A wrapped line may begin with a number too, but it goes on in lower case and at length.
        goes_on = page[note.end() :].lstrip()[:1].islower() and not is_citation
        brief = len(page) - first < 500 * (number - int(note[1]))
        if markers and (len(markers) > 1 or (brief and not goes_on)):
            yield first, markers
            return


def _find_marker(
    page: str, number: int, start: int, end: int, loose: bool
) -> tuple[int, int] | None:
    digits, spaced = str(number), None
    at = page.find(digits, start, end)
    while at >= 0:
        after = at + len(digits)
        before = page[max(at - 16, 0) : at]
        if not page[after].isalnum() and not (page[after] in "./-," and page[after + 1].isdigit()):
            word = before.rstrip()
            counted = _WORD.search(word)[0].lower().rstrip(".") in _COUNTED  # type: ignore[index]
            if not counted and _CARRIER.search(before):
                return at, after
            if (
                loose
                and not counted
                and word != before
                and page[after : after + 2].strip()[:1] in ",."
            ):
                spaced = spaced or (at - len(before) + len(word), after)
        at = page.find(digits, at + 1, end)
    return spaced


_COUNTED = BEFORE_A_NUMBER | {"section", "article", "rule", "clause", "order", "paragraph", "and"}
