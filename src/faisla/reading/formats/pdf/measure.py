"""Where a PDF page's characters stand, and in what type."""

import ctypes
from functools import lru_cache
from math import atan2, hypot, pi

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.patterns import regex
from faisla.reading.formats.printed.page import Box, Line, Raised, Word
from faisla.reading.pdfium import get_box, get_matrix, page_text, unchecked

# What may mark a footnote: 12, *, †. A search is quickest for one character of a set.
_REFERENCE = regex(r"[\d*†‡](?:(?<=\d)\d*|[*†‡]*)")
_ON_A_WORD = regex(r"[0-9](?<=[a-z].)\d*")  # "Alpha2"
_BRACKET = regex(r"\s{0,3}\[")
_WORD = regex(r"[^\s\ufffe]+")
_ITALIC_FLAG = 1 << 6  # ISO 32000, table 123.
_ITALIC_NAME = regex(rb"(?i)ital|obli")  # Times-Italic, Helvetica-Oblique
_SMALL = 0.85  # A raised number is at most this share of the size of the text beside it.
_NAME_LENGTH = ctypes.c_ulong(128)

_get_font = unchecked(pdfium_c.FPDFText_GetFontInfo)
_get_font_size = unchecked(pdfium_c.FPDFText_GetFontSize)


@lru_cache(maxsize=256)
def _names_italic(font: bytes) -> bool:
    return bool(_ITALIC_NAME.search(font))


class Measure:
    """Asks PDFium about few characters: asking about all would take longer than all else."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._matrix = pdfium_c.FS_MATRIX()
        self._box = pdfium_c.FS_RECTF()
        self._font, self._flags = ctypes.create_string_buffer(_NAME_LENGTH.value), ctypes.c_int()
        self._to_matrix, self._to_box = ctypes.byref(self._matrix), ctypes.byref(self._box)
        self._to_flags = ctypes.byref(self._flags)
        self._load(page)

    def _load(self, page: pypdfium2.PdfPage) -> None:
        self.textpage = page.get_textpage()
        self._page = self.textpage.raw
        self.text = page_text(self.textpage)
        self.lines = self._lines(self.text)
        self.long_lines = [n for n in self.lines if n.end - n.start > 20 and not n.slanted]

    def reload(self) -> None:
        page = self.textpage.page
        self.close()
        self._load(page)

    def close(self) -> None:
        self.textpage.close()

    def angle(self, index: int) -> float:
        """In quarter turns, anticlockwise."""
        get_matrix(self._page, index, self._to_matrix)
        return atan2(self._matrix.b, self._matrix.a) * 2 / pi

    def length_within(self, box: Box) -> int:
        """The length of the text that touches a box, with two for each line's end."""
        left, bottom, right, top = box
        return int(pdfium_c.FPDFText_GetBoundedText(self._page, left, top, right, bottom, None, 0))

    def middle_gap(self, line: Line) -> float | None:
        """A place at the right end of a wide space."""
        space, page, box = line.start + (line.end - line.start) * 35 // 100, self._page, self._box
        last = line.end - (space - line.start)
        while (space := self.text.find(" ", space + 1, last)) > 0:
            get_box(page, space - 1, self._to_box)
            right = box.right
            get_box(page, space + 1, self._to_box)
            if box.left - right > 0.8 * line.size:
                return float(box.left - 2)
        return None

    def words(self, back: pypdfium2.PdfMatrix | None) -> list[Word]:
        """`back` leads from the upright page to the page as it was."""
        words = []
        for match in _WORD.finditer(self.text):
            box = self.box_of(*match.span())
            words.append(Word(*match.span(), box, Box(*back.on_rect(*box)) if back else box))
        return words

    def box_of(self, start: int, end: int) -> Box:
        box = self._box
        get_box(self._page, start, self._to_box)
        left, bottom, right, top = box.left, box.bottom, box.right, box.top
        get_box(self._page, end - 1, self._to_box)
        return Box(
            min(left, box.left), min(bottom, box.bottom), max(right, box.right), max(top, box.top)
        )

    def size(self, index: int) -> float:
        # Many PDFs set every font at size 1 and scale it by the text matrix.
        get_matrix(self._page, index, self._to_matrix)
        scale = hypot(self._matrix.c, self._matrix.d)
        return float(_get_font_size(self._page, index) * scale)

    def _is_italic(self, index: int) -> bool:
        """By its font, or by the shear with which a word processor fakes one."""
        if not _get_font(self._page, index, self._font, _NAME_LENGTH, self._to_flags):
            return False
        is_sheared = abs(self._matrix.c) > 0.15 * abs(self._matrix.d)
        return (
            is_sheared or bool(self._flags.value & _ITALIC_FLAG) or _names_italic(self._font.value)
        )

    def _is_above(self, index: int, neighbour: int) -> bool:
        """Whether a character stands in its neighbour's row, and higher."""
        get_box(self._page, neighbour, self._to_box)
        bottom, top = self._box.bottom, self._box.top
        get_box(self._page, index, self._to_box)
        return bool(bottom + (top - bottom) / 6 < self._box.bottom < top)

    def _lines(self, text: str) -> list[Line]:
        lines, position, box, matrix = [], 0, self._box, self._matrix
        for raw in text.replace("\ufffe", "\n").split("\n"):
            if line := raw.strip():
                start = position + raw.index(line[0])
                size = self.size(start)
                get_box(self._page, start, self._to_box)
                slanted = abs(matrix.b) > 0.2 * matrix.a
                # A case's name may be in italics at either end of a line, but seldom at both.
                end = start + len(line)
                italic = self._is_italic(end - 1) and self._is_italic(start)
                lines.append(Line(start, end, box.left, box.bottom, size, slanted, italic))
            position += len(raw) + 1
        return lines

    def raised(self) -> list[Raised]:
        """The superscript numbers; on a page that can have no footnotes, only those on a word."""
        text, lines = self.text, self.lines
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
                continue
            # An amended statute has its marker in front: "⁵[(a) the Magistrate may".
            bracket = _BRACKET.match(text, end)
            for beside in (before, bracket.end() - 1 if bracket else -1):
                if (
                    beside >= 0
                    and size < _SMALL * self.size(beside)
                    and self._is_above(start, beside)
                ):
                    found.append(Raised(start, end, self.size(beside)))
                    break
        return found
