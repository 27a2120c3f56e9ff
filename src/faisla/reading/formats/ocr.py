"""Reading scanned pages with Tesseract."""

import logging
import os
import shutil
import subprocess
from itertools import groupby

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.errors import InputError
from faisla.reading.language import is_english
from faisla.reading.limits import MAX_SCANNED_PAGES
from faisla.reading.pdfium import open_pdf

_INSTALL = "sudo apt install tesseract-ocr (on a Mac: brew install tesseract)"
_STAMP_LENGTH = 400  # A scan may carry this much real text, in a stamp or a header.
_PIXELS = 3000  # Along the longer side: about 250 dpi for A4.
_SECONDS_A_PAGE = 300
_DARK = bytes(range(170))
_PROBE = 3


def is_scanned(page: pypdfium2.PdfPage, text: str) -> bool:
    """Whether a page shows much more ink than its text layer accounts for."""
    if len(text) > _STAMP_LENGTH:
        return False
    letters = len("".join(text.split()))
    if letters and _pictured_share(page) < 0.25:
        return False
    pixels = bytes(_render(page, 850).buffer)
    return len(pixels) - len(pixels.translate(None, _DARK)) > 150 + 40 * letters


def read_pages(data: bytes, source: str, scanned: list[int], garbled: list[int]) -> dict[int, str]:
    """The text of the pages with these indexes."""
    indexes = sorted(scanned + garbled)
    if not indexes:
        return {}
    if len(indexes) > MAX_SCANNED_PAGES:
        cause = f"{len(indexes):,} of its pages need OCR; the limit is {MAX_SCANNED_PAGES:,}"
        raise InputError(source, cause)
    if not shutil.which("tesseract"):
        faults = [f"{_named(scanned)} scanned"] * bool(scanned)
        faults += [f"{_named(garbled)} symbol soup or not English as text"] * bool(garbled)
        raise InputError(source, f"{' and '.join(faults)}; OCR needs Tesseract: {_INSTALL}")
    texts = {}
    for index in indexes:
        texts[index] = run_tesseract(data, source, index)
        # Do not spend an hour on a long file in another language.
        if len(texts) == _PROBE == index + 1 and not is_english(" ".join(texts.values())):
            raise InputError(source, "OCR finds no English on its first pages")
    if unread := [index for index, text in texts.items() if not text.strip()]:
        logging.getLogger("faisla").warning(
            "%s: %s without text that OCR can read", source, _named(unread)
        )
    return texts


def run_tesseract(data: bytes, source: str, index: int, output: str = "txt") -> str:
    """One page as Tesseract reads it: its text, or with "tsv" its words and their boxes."""
    # The PDF is opened for each page so that other threads have PDFium while Tesseract works.
    with open_pdf(data, source) as document:
        bitmap = _render(document[index], _PIXELS)
        image = b"P5 %d %d 255\n" % (bitmap.stride, bitmap.height) + bytes(bitmap.buffer)
    try:
        result = subprocess.run(
            ["tesseract", "stdin", "stdout", "-l", "eng", "--psm", "4", "--dpi", "250", output],
            input=image,
            capture_output=True,
            check=True,
            timeout=_SECONDS_A_PAGE,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        )
    except subprocess.SubprocessError as error:
        said = " ".join((getattr(error, "stderr", None) or b"").decode(errors="replace").split())
        raise InputError(
            source, f"Tesseract failed on page {index + 1}: {said or error}"
        ) from error
    return result.stdout.decode(errors="replace").replace("\f", "").strip()


def _render(page: pypdfium2.PdfPage, pixels: int) -> pypdfium2.PdfBitmap:
    return page.render(scale=pixels / max(*page.get_size(), 1), grayscale=True, draw_annots=False)


def _pictured_share(page: pypdfium2.PdfPage) -> float:
    width, height = page.get_size()
    area = 0.0
    for image in page.get_objects([pdfium_c.FPDF_PAGEOBJ_IMAGE]):
        while image.container:  # Only an outermost object is measured in the page's units.
            image = image.container
        left, bottom, right, top = image.get_bounds()
        area += (right - left) * (top - bottom)
    return float(area / max(width * height, 1))


def _named(indexes: list[int]) -> str:
    """ "page 3 is" or "pages 1-4, 7 are"."""
    runs = [
        [index + 1 for _, index in run]
        for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    ]
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"pages {ranges} are" if len(indexes) > 1 else f"page {ranges} is"
