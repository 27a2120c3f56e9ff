"""A reader for each format, from bytes to text and what the format says about its layout."""

from functools import partial
from pathlib import PurePath

from faisla.errors import InputError
from faisla.files import decode
from faisla.patterns import regex
from faisla.reading.draft import Extracted
from faisla.reading.non_judgments import refuse_notice, refuse_own_view

_HTML_SUFFIXES = (".htm", ".html")
SUFFIXES = frozenset({".pdf", ".docx", ".txt", ".mht", ".mhtml", *_HTML_SUFFIXES})

# A page or a fragment opens with a tag: "<!DOCTYPE html>", "<h2 class=...".
_HTML = regex(r"(?i)\s*<(?:!doctype html|!--|\?xml|(?:html|head|body|meta|div|h\d|p|pre)[\s>])")
_TAG = regex(r"<[^<>]*>")
# Mail headers, such as "From: <Saved by Blink>", down to "Content-Type: multipart/related".
_SAVED_PAGE = regex(
    rb"(?i)(?:\xef\xbb\xbf)?((?:(?:[\w-]+:|[ \t]).*\n){0,40}?content-type:\s*multipart/)"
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
_DEEPEST = 3  # Documents inserted in documents.


def extract(data: bytes, source: str, depth: int = 0) -> Extracted:
    """Read a file by what it holds, since a download's name often lies and a pipe has none."""
    suffix = PurePath(source).suffix.lower()
    if not data:
        raise InputError(source, "it is empty")
    if depth > _DEEPEST:
        raise InputError(source, "it lies too deep in other documents")
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from faisla.reading.formats.pdf import read_pdf

        return read_pdf(data, source)
    if data.startswith(b"PK\x03\x04"):
        from faisla.reading.formats.docx import read_docx

        return read_docx(data, source, partial(extract, depth=depth + 1))
    for signature, what in _UNREAD.items():
        if data.startswith(signature):
            raise InputError(source, f"it is {what}, which we do not read; save it as PDF or DOCX")
    if suffix in (".pdf", ".docx"):
        # A server that fails sends its excuse under the judgment's name.
        expected = f"a {suffix[1:].upper()} file"
        refuse_notice(_TAG.sub(" ", data[:100_000].decode(errors="replace")), source, expected)
        raise InputError(source, f"it is damaged, or is not {expected} at all")
    if headers := _SAVED_PAGE.match(data, 0, 8000):
        from faisla.reading.formats.mhtml import saved_page

        return _read_markup(saved_page(data[headers.start(1) :], source), source)
    text = decode(data, source)
    if suffix in _HTML_SUFFIXES or _HTML.match(text):
        return _read_markup(text, source)
    return Extracted(text)


def _read_markup(markup: str, source: str) -> Extracted:
    from faisla.reading.formats.html import read_html

    refuse_own_view(markup, source)
    extracted = read_html(markup)
    if not extracted.text.strip():  # A notice may stand in the title alone.
        refuse_notice(_TAG.sub(" ", markup), source)
    return extracted
