"""A reader for each format, from bytes to text and what the format says about its layout."""

import re
from pathlib import PurePath

from faisla.errors import InputError
from faisla.files import decode
from faisla.reading.draft import Extracted

_HTML_SUFFIXES = (".htm", ".html")
SUFFIXES = frozenset({".pdf", ".docx", ".txt", *_HTML_SUFFIXES})

_HTML = re.compile(
    r"(?i)\s*<(?:!doctype html|!--|\?xml|(?:html|head|body|meta|div|h\d|p|pre)[\s>])"
)
_UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old Word file (.doc) or a password-protected one",
    b"{\\rtf": "an RTF file",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"II*\x00": "an image",
    b"MM\x00*": "an image",
    b"\x1f\x8b": "a compressed file",
}


def extract(data: bytes, source: str) -> Extracted:
    """Read a file by what it holds, since a download's name often lies and a pipe has none."""
    suffix = PurePath(source).suffix.lower()
    if not data:
        raise InputError(source, "it is empty")
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from faisla.reading.formats.pdf import read_pdf

        return read_pdf(data, source)
    if data.startswith(b"PK\x03\x04"):
        from faisla.reading.formats.docx import read_docx

        return read_docx(data, source)
    for signature, what in _UNREAD.items():
        if data.startswith(signature):
            raise InputError(source, f"it is {what}, which we do not read; save it as PDF or DOCX")
    if suffix in (".pdf", ".docx"):
        raise InputError(source, f"it is damaged, or is not a {suffix[1:].upper()} file at all")
    text = decode(data, source)
    if suffix in _HTML_SUFFIXES or _HTML.match(text):
        from faisla.reading.formats.html import read_html

        return read_html(text)
    return Extracted(text)
