"""Safe use of PDFium, for all code that opens a PDF."""

import ctypes
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.errors import InputError
from faisla.patterns import regex

LOCK = threading.RLock()
"""Hold this for every call into PDFium, which is not thread-safe even across documents."""

_LOCKED = (pdfium_c.FPDF_ERR_PASSWORD, pdfium_c.FPDF_ERR_SECURITY)
_SURROGATES = regex("[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]")


@contextmanager
def open_pdf(data: bytes, source: object) -> Iterator[pypdfium2.PdfDocument]:
    """Open a PDF under the lock. Leaving the block closes it, with its pages."""
    with LOCK:
        try:
            with closing(pypdfium2.PdfDocument(data)) as document:
                yield document
        except pypdfium2.PdfiumError as error:
            if error.err_code in _LOCKED:
                cause = "the PDF is password-protected; save a copy without the password"
            else:
                cause = "the PDF is damaged; download it again"
            raise InputError(source, cause) from error


def unchecked(function: Any) -> Any:
    """A PDFium function that converts no arguments, which halves the cost of a call.

    Give it pointers and C ints alone.
    """
    bare = ctypes.cast(function, ctypes.PYFUNCTYPE(function.restype))
    bare.argtypes = None  # type: ignore[assignment]
    return bare


get_box = unchecked(pdfium_c.FPDFText_GetLooseCharBox)
get_matrix = unchecked(pdfium_c.FPDFText_GetMatrix)


def page_text(textpage: pypdfium2.PdfTextPage) -> str:
    """A page's text, in which the character at index i is PDFium's character i.

    A PDF's `Judgment.text` is these joined by form feeds, and holds no other form feed. So an
    offset less its page's start is a PDFium character index. A page that was read by OCR has
    Tesseract's text there instead, which differs from this and has no PDFium characters.
    """
    text: str = textpage.get_text_range()
    count = textpage.count_chars()
    if len(text) != count:  # The quick call leaves out control characters.
        text = "".join(_character(textpage, index) for index in range(count))
        text = _SURROGATES.sub(_paired, text)
    return text.replace("\f", " ")


def _character(textpage: pypdfium2.PdfTextPage, index: int) -> str:
    if pdfium_c.FPDFText_IsHyphen(textpage, index):
        return "\ufffe"
    code = pdfium_c.FPDFText_GetUnicode(textpage, index)
    return chr(code) if 0 < code <= 0x10FFFF else "\ufffd"


def _paired(match: re.Match[str]) -> str:
    """One character for a surrogate pair, and a zero-width joiner to keep the count."""
    character = match[0].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return character.ljust(len(match[0]), "\u2060")
