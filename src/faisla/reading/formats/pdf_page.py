"""One PDF page: its text, where each line stands, and which numbers are raised."""

import re
from contextlib import closing
from dataclasses import dataclass, field
from math import hypot
from statistics import median_high

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.reading.draft import Span
from faisla.reading.pdfium import page_text

_REFERENCE = re.compile(r"\d+|[*†‡]+")
SMALL = 0.85
"""A raised number is at most this share of the size of the text beside it."""


@dataclass(slots=True)
class Line:
    """Offsets index the page's text. Measures are in points, from the bottom left."""

    start: int
    end: int
    x: float
    y: float
    size: float
    slanted: bool


@dataclass(slots=True)
class Page:
    text: str
    lines: list[Line] = field(default_factory=list)
    raised: list[Span] = field(default_factory=list)
    height: float = 0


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

    def size(self, index: int) -> float:
        # Many PDFs set every font at size 1 and scale it by the text matrix.
        pdfium_c.FPDFText_GetMatrix(self._page, index, self._matrix)
        scale = hypot(self._matrix.c, self._matrix.d)
        return float(pdfium_c.FPDFText_GetFontSize(self._page, index) * scale)

    def lines(self, text: str) -> list[Line]:
        lines, position, box, matrix = [], 0, self._box, self._matrix
        for raw in text.replace("\ufffe", "\n").split("\n"):
            if line := raw.strip():
                start = position + raw.index(line[0])
                size = self.size(start)
                pdfium_c.FPDFText_GetLooseCharBox(self._page, start, box)
                slanted = abs(matrix.b) > 0.2 * abs(matrix.a)
                lines.append(Line(start, start + len(line), box.left, box.bottom, size, slanted))
            position += len(raw) + 1
        return lines

    def raised(self, text: str, lines: list[Line]) -> list[Span]:
        """The superscript numbers, on a page that may have footnotes."""
        if not lines:
            return []
        body = median_high(
            line.size for line in lines if line.end - line.start > 30 or line is lines[0]
        )
        body = max(body, lines[len(lines) // 4].size)
        if not any(
            line.size < 0.95 * body and _REFERENCE.match(text, line.start) for line in lines
        ):
            return []
        spans = []
        for match in _REFERENCE.finditer(text):
            first, end = match.span()
            size = self.size(end - 1)
            if size > SMALL * body:
                continue
            start = end - 1
            while start > first and self.size(start - 1) < size / SMALL:
                start -= 1
            before = start - 1
            while before > 0 and text[before] in " \r\n,":
                before -= 1
            if before >= 0 and size < SMALL * self.size(before):
                spans.append((start, end))
            elif spans and spans[-1][1] == before + 1:
                spans.append((start, end))
        return spans
