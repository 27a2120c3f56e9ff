"""Where on the pages each sentence is printed."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial
from itertools import accumulate
from math import sin
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.judgment.omissions import blank_furniture
from faisla.patterns import regex
from faisla.reading.formats.pdf import read_pages
from faisla.reading.formats.printed.page import Box, Page, around
from faisla.reading.pdfium import open_pdf, page_text

# The words of one printed line. PDFium puts U+FFFE, and no line break, where it finds a hyphen.
_LINE = regex(r"[^\s\ufffe](?:[^\r\n\f\ufffe]*[^\s\ufffe])?\ufffe?")


class Place(NamedTuple):
    """As much of a sentence as stands on one page."""

    sentence: int
    page: int
    lines: list[Box]


def locate(data: bytes, judgment: Judgment) -> list[Place]:
    """Every sentence's places, in the order of the text."""
    texts, places = judgment.text.split("\f"), []
    read_again = cache(lambda: read_pages(data, judgment.name)[0])
    boxes: Callable[[int, int], Iterator[Box]]
    with open_pdf(data, judgment.name) as document:
        if len(document) != len(texts):
            raise _changed(judgment.name)
        for index, lines in _lines_by_page(judgment, texts).items():
            with closing(document[index]) as page:
                textpage = page.get_textpage()
                if page_text(textpage) == texts[index]:
                    boxes = _TextLayer(textpage).boxes
                else:
                    if read_again()[index].text != texts[index]:
                        raise _changed(judgment.name)
                    boxes = partial(_word_boxes, read_again()[index])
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


def _word_boxes(page: Page, start: int, end: int) -> Iterator[Box]:
    """On a page that the reader turned, put in order or read by OCR."""
    if words := [word.place for word in page.words if word.start < end and start < word.end]:
        yield around(words)
