"""One PDF page: its text, where each line stands, and which numbers are raised."""

import ctypes
import re
from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from math import hypot
from statistics import mode
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.reading.pdfium import page_text

_REFERENCE = re.compile(r"\d+|[*†‡]+")
_ON_A_WORD = re.compile(r"\d(?<=[a-z]\d)\d*")
_ITALIC_FLAG = 1 << 6  # ISO 32000, table 123.
_ITALIC_NAME = re.compile(rb"(?i)ital|obli")  # Times-Italic, Helvetica-Oblique
_SMALL = 0.85  # A raised number is at most this share of the size of the text beside it.


@dataclass(slots=True)
class Line:
    """Offsets index the page's text. Measures are in points, from the bottom left."""

    start: int
    end: int
    x: float
    y: float
    size: float
    slanted: bool
    italic: bool


class Raised(NamedTuple):
    start: int
    end: int
    beside: float
    """The size of the text that it is raised from."""


@dataclass(slots=True)
class Page:
    text: str
    lines: list[Line] = field(default_factory=list)
    raised: list[Raised] = field(default_factory=list)
    height: float = 0


def pitch(lines: list[Line]) -> int:
    """The usual drop from one line to the next."""
    drops = (round(upper.y - lower.y) for upper, lower in pairwise(lines))
    return mode([drop for drop in drops if drop > 5] or [0])


def read_page(page: pypdfium2.PdfPage) -> Page:
    with closing(page.get_textpage()) as textpage:
        text = page_text(textpage)
        if page.get_rotation():
            return Page(text)
        measure = _Measure(textpage)
        lines = measure.lines(text)
        return Page(text, lines, measure.raised(text, lines), page.get_height())


class _Measure:
    """Asks PDFium about few characters: asking about all would take longer than all else."""

    def __init__(self, textpage: pypdfium2.PdfTextPage) -> None:
        self._page = textpage.raw
        self._matrix = pdfium_c.FS_MATRIX()
        self._box = pdfium_c.FS_RECTF()
        self._font, self._flags = ctypes.create_string_buffer(128), ctypes.c_int()

    def size(self, index: int) -> float:
        # Many PDFs set every font at size 1 and scale it by the text matrix.
        pdfium_c.FPDFText_GetMatrix(self._page, index, self._matrix)
        scale = hypot(self._matrix.c, self._matrix.d)
        return float(pdfium_c.FPDFText_GetFontSize(self._page, index) * scale)

    def _is_italic(self, index: int) -> bool:
        """By its font, or by the shear with which a word processor fakes one."""
        if not pdfium_c.FPDFText_GetFontInfo(self._page, index, self._font, 128, self._flags):
            return False
        is_sheared = abs(self._matrix.c) > 0.15 * abs(self._matrix.d)
        return is_sheared or bool(
            self._flags.value & _ITALIC_FLAG or _ITALIC_NAME.search(self._font.value)
        )

    def _is_above(self, index: int, neighbour: int) -> bool:
        """Whether a character stands in its neighbour's row, and higher."""
        pdfium_c.FPDFText_GetLooseCharBox(self._page, neighbour, self._box)
        bottom, top = self._box.bottom, self._box.top
        pdfium_c.FPDFText_GetLooseCharBox(self._page, index, self._box)
        return bool(bottom + (top - bottom) / 6 < self._box.bottom < top)

    def lines(self, text: str) -> list[Line]:
        lines, position, box, matrix = [], 0, self._box, self._matrix
        for raw in text.replace("\ufffe", "\n").split("\n"):
            if line := raw.strip():
                start = position + raw.index(line[0])
                size = self.size(start)
                pdfium_c.FPDFText_GetLooseCharBox(self._page, start, box)
                slanted = abs(matrix.b) > 0.2 * abs(matrix.a)
                # A case's name may be in italics at either end of a line, but seldom at both.
                end = start + len(line)
                italic = self._is_italic(end - 1) and self._is_italic(start)
                lines.append(Line(start, end, box.left, box.bottom, size, slanted, italic))
            position += len(raw) + 1
        return lines

    def raised(self, text: str, lines: list[Line]) -> list[Raised]:
        """The superscript numbers; on a page that can have no footnotes, only those on a word."""
        largest = max((line.size for line in lines if line.end - line.start > 20), default=0)
        small = (line for line in lines if line.size < 0.95 * largest)
        has_notes = any(_REFERENCE.match(text, line.start) for line in small)
        found: list[Raised] = []
        for match in (_REFERENCE if has_notes else _ON_A_WORD).finditer(text):
            first, end = match.span()
            size = self.size(end - 1)
            if size > _SMALL * largest:
                continue
            start = end - 1
            while start > first and self.size(start - 1) < size / _SMALL:
                start -= 1
            before = len(text[:start].rstrip(" \r\n,&")) - 1
            if found and found[-1].end == before + 1:  # One of several, as in ¹,²
                found.append(Raised(start, end, found[-1].beside))
            elif (
                before >= 0 and size < _SMALL * self.size(before) and self._is_above(start, before)
            ):
                found.append(Raised(start, end, self.size(before)))
        return found
