"""PDF: each page's text from its text layer, or by OCR where it has none worth reading."""

from contextlib import closing

from faisla.errors import InputError
from faisla.reading.draft import Extracted
from faisla.reading.formats import ocr
from faisla.reading.formats.pdf_layout import lay_out
from faisla.reading.formats.pdf_page import Page, read_page
from faisla.reading.language import is_english, is_latin, is_soup
from faisla.reading.limits import MAX_CHARACTERS, MAX_PAGES
from faisla.reading.pdfium import open_pdf


def read_pdf(data: bytes, source: str) -> Extracted:
    pages: list[Page] = []
    scanned, garbled, start = [], [], 0
    with open_pdf(data, source) as document:
        if len(document) > MAX_PAGES:
            raise InputError(source, f"it has {len(document):,} pages; the limit is {MAX_PAGES:,}")
        for index in range(len(document)):
            with closing(document[index]) as page:
                pages.append(read_page(page))
                text = pages[-1].text
                if is_soup(text):
                    garbled.append(index)
                elif ocr.is_scanned(page, text):
                    scanned.append(index)
            start += len(text)
            if start > MAX_CHARACTERS:
                raise InputError(source, f"its text is over {MAX_CHARACTERS:,} characters long")
    whole = " ".join(page.text for page in pages)
    if not scanned and not garbled and not is_english(whole) and is_latin(whole):
        # A font may also give the wrong letters. Then the page is English and its text is not.
        garbled = list(range(len(pages)))
    for index, text in ocr.read_pages(data, source, scanned, garbled).items():
        pages[index] = Page(text)
    return lay_out(pages)
