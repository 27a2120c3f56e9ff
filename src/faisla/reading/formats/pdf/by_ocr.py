"""Sending a PDF's doubtful pages to OCR, within limits, and what to say without Tesseract."""

from collections.abc import Iterator
from itertools import groupby

from faisla.errors import InputError
from faisla.reading.formats.ocr.tesseract import INSTALL, find_tesseract
from faisla.reading.formats.pdf.scans import Pictured, read_garbled
from faisla.reading.formats.printed.page import Page
from faisla.reading.language import function_words, garbled_lines, is_english, is_soup
from faisla.reading.limits import MAX_SCANNED_PAGES

_PROBE = 3  # Pages.


def mend_pages(
    data: bytes, source: str, pages: list[Page], pictured: list[int], garbled: list[int]
) -> Iterator[tuple[int, str]]:
    """Replace the pages that OCR reads better, and give each fault that is left with its index."""
    indexes = sorted(pictured + garbled)
    if len(indexes) > MAX_SCANNED_PAGES:
        cause = f"{len(indexes):,} of its pages need OCR; the limit is {MAX_SCANNED_PAGES:,}"
        raise InputError(source, cause)
    if not find_tesseract():
        yield from _without_tesseract(data, source, pages, pictured, garbled)
        return
    faulty = 0
    for index in indexes:
        if index in garbled:
            pages[index], fault, _ = read_garbled(data, source, index, pages[index])
        elif (page := Pictured(data, source, index)).holds_more:
            pages[index], fault, _ = page.read()
        else:
            continue
        if fault:
            faulty += 1
            yield index, fault
        if index + 1 == _PROBE < len(indexes) and indexes[_PROBE - 1] == index:
            # Do not spend an hour on a long file in another language.
            text = " ".join(page.text for page in pages[:_PROBE])
            if not is_english(text) or (faulty == _PROBE and function_words(text) < 10):
                raise InputError(source, "OCR finds no English on its first pages")


def _without_tesseract(
    data: bytes, source: str, pages: list[Page], pictured: list[int], garbled: list[int]
) -> Iterator[tuple[int, str]]:
    """A whole page that cannot be read refuses the file. Part of one is a warning."""
    scanned = []
    for index in pictured:
        if (page := Pictured(data, source, index)).is_scan:
            scanned.append(index)
        elif page.holds_more:
            yield index, f"a picture that was not read; {INSTALL}"
    lost = [index for index in garbled if _is_mostly_garbled(pages[index].text)]
    faults = [f"{_named(scanned)} scanned"] * bool(scanned)
    faults += [f"{_named(lost)} symbol soup or not English as text"] * bool(lost)
    if faults:
        raise InputError(source, f"{' and '.join(faults)}; {INSTALL}")
    yield from ((index, f"lines that are garbled; {INSTALL}") for index in garbled)


def _is_mostly_garbled(text: str) -> bool:
    return is_soup(text) or sum(map(len, garbled_lines(text))) > len(text) / 2


def _named(indexes: list[int]) -> str:
    """ "page 3 is" or "pages 1-4, 7 are"."""
    runs = [
        [index + 1 for _, index in run]
        for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    ]
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"pages {ranges} are" if len(indexes) > 1 else f"page {ranges} is"
