"""PDF pages whose picture holds print that their text layer does not."""

import ctypes
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium_c
from msgspec.structs import replace
from PIL import Image, ImageDraw

from faisla.reading.formats.ocr import PIXELS, Reading, read_picture
from faisla.reading.formats.ocr.picture import evened, ink_of, shows_print
from faisla.reading.formats.pdf.objects import hide_text, pictures
from faisla.reading.formats.pdf.text_layer import read_page
from faisla.reading.formats.printed.page import Line, Page, blocks, rearranged
from faisla.reading.furniture.running import reads_as_prose
from faisla.reading.language import function_words, is_soup
from faisla.reading.pdfium import open_pdf

_SPECKS = 150  # Dark pixels, at about 100 dpi, that a blank sheet may have.
_CAPTION = 12  # Words: more than stand around a pasted signature or seal.
_USUAL_SIZE = 11
_NOT_PROSE = "a picture, such as a table, that was not read"


class Sheet(NamedTuple):
    """A page drawn in grey."""

    picture: Image.Image
    points: float
    """What a pixel measures."""
    to_page: pypdfium2.PdfMatrix


def _draw(page: pypdfium2.PdfPage) -> Sheet:
    points = max(*page.get_size(), 1) / PIXELS
    picture = page.render(scale=1 / points, grayscale=True, draw_annots=False).to_pil().copy()
    x, y, corners = ctypes.c_double(), ctypes.c_double(), []
    for corner in (0, 0), (1000, 0), (0, 1000):
        pdfium_c.FPDF_DeviceToPage(page, 0, 0, *picture.size, 0, *corner, x, y)
        corners.append((x.value, y.value))
    origin, *axes = corners
    steps = [(end - start) / 1000 for axis in axes for start, end in zip(origin, axis, strict=True)]
    return Sheet(picture, points, pypdfium2.PdfMatrix(*steps, *origin))


class Pictured:
    """One page's picture without its text, beside its text layer."""

    def __init__(self, data: bytes, source: str, index: int) -> None:
        # The PDF is opened for each page so that other threads have PDFium while Tesseract works.
        with open_pdf(data, source) as document:
            page = document[index]
            share = sum(pictures(page).values())
            hide_text(page)
            sheet = _draw(page)
            page.close()
            self.layer = read_page(document[index], with_words=True)
        self._sheet, self._source = sheet._replace(picture=evened(sheet.picture)), source
        whole, unread = ink_of(self._sheet.picture), ink_of(self._without_layer())
        self._fills_page = share > 0.5 or not self.layer.lines
        self.holds_more = shows_print(unread) if self.layer.lines else int(unread.sum()) > _SPECKS
        self._is_mostly_unread = self._fills_page and bool(unread.sum() > whole.sum() / 2)

    @property
    def is_scan(self) -> bool:
        """Whether the text layer has nothing of the judgment, as far as that shows without OCR."""
        stamps = list(_stamps(self.layer, _USUAL_SIZE, over_prose=False))
        typed = (self.layer.text_of(line) for line in self.layer.lines if line not in stamps)
        return self.holds_more and self._is_mostly_unread and not any(map(reads_as_prose, typed))

    def _without_layer(self) -> Image.Image:
        """The picture less what lies under the text layer's level words."""
        picture = self._sheet.picture.copy()
        pen, (a, b, c, d, e, f) = ImageDraw.Draw(picture), self._sheet.to_page.get()
        # The matrix only turns, mirrors and scales, so its inverse is its transpose, scaled.
        scale = 1 / self._sheet.points**2
        to_pixels = pypdfium2.PdfMatrix(1, 0, 0, 1, -e, -f)
        to_pixels = to_pixels.multiply(pypdfium2.PdfMatrix(a, c, b, d)).scale(scale, scale)
        for line in self.layer.lines:
            for word in () if line.slanted else self.layer.words_of(line):
                left, top, right, bottom = to_pixels.on_rect(*word.place)
                pen.rectangle((left - 6, top - 3, right + 6, bottom + 3), fill=255)
        return picture

    def read(self) -> Reading:
        """The text layer with what the picture adds to it."""
        layer, (seen, fault, words_seen) = self.layer, _read(self._sheet, self._source)
        twins = list(_twins(layer, seen))
        new = [line for line in seen.lines if all(line is not twin for _, twin in twins)]
        is_prose = sum(reads_as_prose(seen.text_of(line)) for line in new) > len(new) / 3
        if self.is_scan and not new:
            return Reading(layer, fault)
        if not (is_prose or self.is_scan):
            unread = words_seen - sum(len(seen.words_of(twin)) for _, twin in twins)
            return Reading(layer, _NOT_PROSE if unread > _CAPTION else None)
        pictured = [own for own, _ in twins]
        typed_over = _stamps(layer, new[0].size, is_prose) if self._fills_page else ()
        stamps = [line for line in typed_over if line not in pictured]
        body = [line for line in layer.lines if line not in stamps]
        parts = [(seen, line) for line in new]
        for line in body:
            below = (n for n, (p, other) in enumerate(parts) if p is seen and other.y < line.y)
            parts.insert(next(below, len(parts)), (layer, line))
        parts += [(layer, replace(line, furniture="stamp")) for line in stamps]
        return Reading(rearranged(seen, parts), fault)


def read_garbled(data: bytes, source: str, index: int, layer: Page) -> Reading:
    """A page whose fonts misreport their letters, by OCR if that gives more English."""
    with open_pdf(data, source) as document:
        sheet = _draw(document[index])
    reading = _read(sheet._replace(picture=evened(sheet.picture)), source)
    if is_soup(layer.text) or function_words(reading.page.text) > function_words(layer.text) + 1:
        return reading
    return Reading(layer, "lines that are garbled, or in a font of another script")


def _read(sheet: Sheet, source: str) -> Reading:
    return read_picture(sheet.picture, sheet.points, sheet.to_page.on_point, source)


def _twins(layer: Page, seen: Page) -> Iterator[tuple[Line, Line]]:
    """The layer's lines that the picture shows too, each with OCR's reading of it."""
    for own in layer.lines:
        for line in seen.lines:
            if abs(own.y - line.y) < 4 * line.size and (
                SequenceMatcher(None, layer.text_of(own), seen.text_of(line)).ratio() > 0.75
            ):
                yield own, line


def _stamps(layer: Page, size: float, over_prose: bool) -> Iterator[Line]:
    """What is typed over a page-filling picture, unless it stands and reads as a judgment would.

    A picture without prose may be a letterhead, on which a few lines at the top are the order.
    """
    for block in blocks(layer.lines):
        heights = [line.y / layer.height for line in block]
        is_aside = block[0].slanted or block[0].size < 0.8 * size or max(heights) < 0.15
        is_prose = any(reads_as_prose(layer.text_of(line)) for line in block)
        if is_aside or (over_prose and (min(heights) > 0.88 or not is_prose)):
            yield from block
