"""From a file to clean sentences."""

import re
import sys
from pathlib import Path

from faisla.errors import InputError, naming
from faisla.files import StrPath, decode
from faisla.judgment import Judgment, Sentence

_SENTENCE = re.compile(r"\S.*?(?:(?<=[a-z]{4})[.?](?=\s+[A-Z0-9])|\Z)", re.DOTALL)


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes, or standard input's for "-"."""
    with naming(path):
        return sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()


def read_document(data: bytes, source: str, presplit: bool = False) -> Judgment:
    """Read the bytes of a file in any format we know."""
    if data.startswith(b"%PDF"):
        import pypdfium2

        text = "\f".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(data))
    else:
        text = decode(data, source)
    if not text.strip():
        raise InputError(source, "it is empty")
    if presplit:
        return Judgment.from_sentences(filter(str.strip, text.splitlines()), source)
    return read_text(text, source)


def read_text(text: str, source: str | None = None) -> Judgment:
    """Clean running text and split it into sentences."""
    spans = _SENTENCE.finditer(text)
    return Judgment(text, [Sentence(" ".join(m[0].split()), *m.span()) for m in spans], source)
