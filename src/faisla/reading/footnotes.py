"""Footnotes, each with its sentence. They are in no sentence, yet hold most of the citations."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from itertools import pairwise

from faisla.judgment import Footnote, Judgment
from faisla.judgment.omissions import blank_furniture
from faisla.patterns import regex
from faisla.reading.draft import MARKER, trimmed
from faisla.reading.wording import KEPT, clean_offset

# A hyphen at a line's end, as PDFium or a typesetter marks it: "Mills\ufffeBoard".
_BROKEN_WORD = regex(r"[\xad\ufffe]\s*")
# What may number a note: "12 (2009) 8 SCC 539", "[12] ..." or "122009 INSC 4", at a line's start
# or run on after a space; at a line's start also "*" or an endnote's "iv".
_NUMBER = regex(
    r"""(?:(?P<line>^\ *[\[(]?)|\ )
        (?P<number>\d{1,3}(?=(?:(?:19|20)\d\d)?(?!\d))|(?(line)(?:[*†‡]+|[ivxl]+\b)|(?!)))""",
    re.MULTILINE | re.VERBOSE,
)
_MARK = regex(r"\w+|[*†‡]+")  # Each of the marks in "[3]" or "3,4".
# A volume numbers no note: the 8 in "(2009) 8 SCC 539".
_VOLUME = regex(r"[(\[]\d{4}[)\]]\s+(\d+)\s[A-Za-z.()\s]{1,30}\d")


def list_footnotes(judgment: Judgment) -> list[Footnote]:
    """The notes among a judgment's furniture, in order."""
    if all(span.kind != "footnote" for span in judgment.removed):
        return []
    text, starts = blank_furniture(judgment), [s.start for s in judgment.sentences]

    def carrier(marker: int) -> tuple[int | None, int]:
        index = bisect_right(starts, marker) - 1
        # Words between them mean that an extract has left the marker's sentence out.
        if index < 0 or KEPT.search(text, judgment.sentences[index].end, marker):
            return None, 0
        return index, clean_offset(text, judgment.sentences[index], marker)

    notes = []
    marks: dict[str, int] = {}
    for span in sorted(judgment.removed, key=lambda span: span.start):
        printed = judgment.text[span.start : span.end]
        if span.kind == MARKER:
            marks |= dict.fromkeys(_MARK.findall(printed), span.start)
        elif span.kind == "footnote":
            for number, start, end in _split(printed, marks):
                words = " ".join(_BROKEN_WORD.sub("-", printed[start:end]).split())
                place = span.start + start, span.start + end
                notes.append(Footnote(number, words, *place, *carrier(marks.pop(number, -1))))
    return notes


def _split(printed: str, marks: Container[str]) -> Iterator[tuple[str, int, int]]:
    """Each note's number and span. A wrong cut would misplace a citation: doubt leaves none."""
    volumes = {citation.start(1) for citation in _VOLUME.finditer(printed)}
    numbers = [found for found in _NUMBER.finditer(printed) if found.start("number") not in volumes]
    if not printed.startswith(("[", "(")):  # A web page's notes may; elsewhere "(2)" is a clause.
        numbers = [found for found in numbers if not (found["line"] or "").strip()]
    begin_lines = {found["number"] for found in numbers if found["line"] is not None}
    openings, last = {0: ("", 0)}, None
    for found in numbers:
        number = found["number"]
        if not number.isdecimal():
            if number in marks:
                openings[found.start()] = number, found.end()
            continue
        is_next = last is not None and int(number) == last + 1
        if found["line"] is None:
            opens = is_next and number in marks and number not in begin_lines
        else:
            opens = is_next or (number in marks and (last is None or int(number) > last))
        if opens:
            openings[found.start()], last = (number, found.end()), int(number)
    for start, end in pairwise([*openings, len(printed)]):
        number, after = openings[start]
        note = printed[after:end].lstrip(".])" if number else "")
        yield number, *trimmed(printed, end - len(note), end)
