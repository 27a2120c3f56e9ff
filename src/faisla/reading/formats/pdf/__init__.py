"""PDF: each page's text from its text layer, and by OCR what that lacks."""

from contextlib import closing
from itertools import pairwise

import pypdfium2

from faisla.errors import InputError
from faisla.judgment import ReadingWarning
from faisla.reading.draft import Extracted
from faisla.reading.formats.pdf.damage import damaged_pages
from faisla.reading.formats.pdf.objects import is_blank, pictures
from faisla.reading.formats.pdf.text_layer import read_page
from faisla.reading.formats.printed.layout import lay_out
from faisla.reading.formats.printed.page import Page
from faisla.reading.language import is_english, is_latin, seems_garbled
from faisla.reading.limits import MAX_CHARACTERS, MAX_PAGES
from faisla.reading.pdfium import open_pdf

_TYPED = 15  # Lines: more than any stamp has.


def read_pdf(data: bytes, source: str) -> Extracted:
    pages, faults = read_pages(data, source)
    extracted = lay_out(pages)
    extracted.warnings = [
        ReadingWarning(index + 1, f"page {index + 1} has {fault}") for index, fault in faults
    ]
    return extracted


def read_pages(data: bytes, source: str) -> tuple[list[Page], list[tuple[int, str]]]:
    """The pages, and by their indexes what could not be read on them."""
    pages: list[Page] = []
    pictured, garbled, length = [], [], 0
    with open_pdf(data, source) as document:
        if len(document) > MAX_PAGES:
            raise InputError(source, f"it has {len(document):,} pages; the limit is {MAX_PAGES:,}")
        for index in range(len(document)):
            with closing(document[index]) as page:
                pages.append(read := read_page(page))
                if seems_garbled(read.text):
                    garbled.append(index)
                elif (_has_room(read) and pictures(page)) or not (read.lines or is_blank(page)):
                    pictured.append(index)
            length += len(read.text)
            if length > MAX_CHARACTERS:
                raise InputError(source, f"its text is over {MAX_CHARACTERS:,} characters long")
        pictured = _without_backgrounds(document, pages, pictured)
    whole = " ".join(page.text for page in pages)
    if not pictured and not is_english(whole) and is_latin(whole):
        garbled = list(range(len(pages)))  # The pages may be English, though their text is not.
    damaged = damaged_pages(data, has_blank_page=not all(page.lines for page in pages))
    faults = [(index, "damage, so some of its text may be missing or wrong") for index in damaged]
    if pictured or garbled:
        from faisla.reading.formats.pdf.by_ocr import mend_pages

        faults += mend_pages(data, source, pages, pictured, garbled)
    return pages, sorted(faults)


def _without_backgrounds(
    document: pypdfium2.PdfDocument, pages: list[Page], pictured: list[int]
) -> list[int]:
    """A picture that lies under the fullest page too is a watermark or a letterhead."""

    def drawn(index: int) -> set[tuple[int, ...]]:
        with closing(document[index]) as page:
            return set(pictures(page))

    if not pictured:
        return []
    fullest = max(range(len(pages)), key=lambda index: len(pages[index].lines))
    backgrounds = drawn(fullest) if len(pages[fullest].lines) >= _TYPED else set()
    plain = {index for index in pictured if pages[index].lines and drawn(index) <= backgrounds}
    return [index for index in pictured if index not in plain or plain == {fullest}]


def _has_room(page: Page) -> bool:
    """Whether the text layer leaves a band of the page free, where a picture could say more."""
    heights = [line.y for line in page.lines if not line.slanted]
    heights = sorted([0.08 * page.height, 0.92 * page.height, *heights])
    return max(upper - lower for lower, upper in pairwise(heights)) > 0.1 * page.height
