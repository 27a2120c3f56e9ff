"""Where on the pages each sentence is printed."""

import csv
import ctypes
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate
from math import sin
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.judgment.omissions import blank_furniture
from faisla.reading.formats import ocr
from faisla.reading.pdfium import open_pdf, page_text

# The words of one printed line. PDFium puts U+FFFE, and no line break, where it finds a hyphen.
_LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\f\ufffe]*[^\s\ufffe])?\ufffe?")


class Box(NamedTuple):
    """In the page's own units, which its rotation and its crop box do not change."""

    left: float
    bottom: float
    right: float
    top: float


class Place(NamedTuple):
    """As much of a sentence as stands on one page."""

    sentence: int
    page: int
    lines: list[Box]


def around(boxes: list[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def locate(data: bytes, judgment: Judgment) -> list[Place]:
    """Every sentence's places, in the order of the text."""
    texts, places = judgment.text.split("\f"), []
    with open_pdf(data, judgment.name) as document:
        if len(document) != len(texts):
            raise _changed(judgment.name)
        for index, lines in _lines_by_page(judgment, texts).items():
            with closing(document[index]) as page:
                textpage = page.get_textpage()
                if page_text(textpage) == texts[index]:
                    boxes = _TextLayer(textpage).boxes
                else:
                    boxes = _Scan(data, judgment.name, page, index, texts[index]).boxes
                for sentence, spans in lines.items():
                    if found := [box for span in spans for box in boxes(*span)]:
                        places.append(Place(sentence, index, found))
    return places


def _changed(source: str) -> InputError:
    return InputError(source, "the file has changed since it was read; label it again")


def _lines_by_page(
    judgment: Judgment, texts: list[str]
) -> dict[int, dict[int, list[tuple[int, int]]]]:
    """For each page and sentence, the spans of its lines in the page's text, less furniture."""
    text = blank_furniture(judgment)
    starts = [0, *accumulate(len(page) + 1 for page in texts)]
    pages: dict[int, dict[int, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
    for number, sentence in enumerate(judgment.sentences):
        for line in _LINE.finditer(text, sentence.start, sentence.end):
            page = bisect_right(starts, line.start()) - 1
            pages[page][number].append((line.start() - starts[page], line.end() - starts[page]))
    return pages


class _TextLayer:
    def __init__(self, textpage: pypdfium2.PdfTextPage) -> None:
        self._textpage = textpage.raw
        self._rect = pdfium_c.FS_RECTF()

    def _character(self, index: int) -> Box:
        rect = self._rect
        pdfium_c.FPDFText_GetLooseCharBox(self._textpage, index, rect)
        return Box(rect.left, rect.bottom, rect.right, rect.top)

    def boxes(self, start: int, end: int) -> Iterator[Box]:
        """One box from the first character to the last, if they stand on one line."""
        first, last = self._character(start), self._character(end - 1)
        if abs(sin(pdfium_c.FPDFText_GetCharAngle(self._textpage, start))) > 0.7:
            is_level = first.left < (last.left + last.right) / 2 < first.right
        else:
            is_level = first.bottom < (last.bottom + last.top) / 2 < first.top
        if is_level:
            yield around([first, last])
        elif end - start > 1:
            yield from self.boxes(start, middle := (start + end) // 2)
            yield from self.boxes(middle, end)


class _Scan:
    """A page that was read by OCR. Tesseract reads it again, this time for its words' boxes."""

    def __init__(
        self, data: bytes, source: str, page: pypdfium2.PdfPage, index: int, text: str
    ) -> None:
        table = ocr.run_tesseract(data, source, index, "tsv").splitlines()
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        self._page, self._size = page, (int(rows[0]["width"]), int(rows[0]["height"]))
        self._words = [row for row in rows if (row["text"] or "").strip()]
        if "".join("".join(row["text"] for row in self._words).split()) != "".join(text.split()):
            raise _changed(source)
        # The offset in `text` of each word's first letter.
        letters = [letter.start() for letter in re.finditer(r"\S", text)]
        lengths = (len("".join(row["text"].split())) for row in self._words[:-1])
        self._starts = [letters[count] for count in accumulate(lengths, initial=0)]

    def _corners(self, word: dict[str, str]) -> Iterator[Box]:
        left, top = int(word["left"]), int(word["top"])
        x, y = ctypes.c_double(), ctypes.c_double()
        for corner in (left, top), (left + int(word["width"]), top + int(word["height"])):
            pdfium_c.FPDF_DeviceToPage(self._page, 0, 0, *self._size, 0, *corner, x, y)
            yield Box(x.value - 1, y.value - 1, x.value + 1, y.value + 1)

    def boxes(self, start: int, end: int) -> Iterator[Box]:
        words = self._words[bisect_right(self._starts, start) - 1 : bisect_left(self._starts, end)]
        yield around([corner for word in words for corner in self._corners(word)])
