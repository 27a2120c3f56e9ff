"""From a file to clean sentences: extract the text, cut its furniture, find its outline."""

import sys
from contextlib import nullcontext
from pathlib import Path

from faisla.errors import InputError, naming
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.reading.draft import Extracted
from faisla.reading.formats import SUFFIXES, extract
from faisla.reading.language import is_english, is_soup
from faisla.reading.limits import MAX_BYTES, MAX_CHARACTERS
from faisla.reading.non_judgments import OwnViewError, refuse_notice
from faisla.reading.sentences import by_lines, clean_and_split, read_sentences

__all__ = [
    "MAX_BYTES",
    "SUFFIXES",
    "OwnViewError",
    "read_bytes",
    "read_document",
    "read_sentences",
    "read_text",
]

_TOO_LARGE = f"it is larger than the limit of {MAX_BYTES >> 20} MB"


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes, or standard input's for "-"."""
    with naming(path):
        if path != "-" and Path(path).stat().st_size > MAX_BYTES:
            raise InputError(path, _TOO_LARGE)
        data = bytearray()
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            while chunk := file.read(2**20):  # A pipe has no size to check beforehand.
                data += chunk
                if len(data) > MAX_BYTES:
                    raise InputError(path, _TOO_LARGE)
    return bytes(data)


def read_document(data: bytes, source: str, presplit: bool = False) -> Judgment:
    """Read the bytes of a file in any format we know. `presplit` takes each line for a sentence."""
    if len(data) > MAX_BYTES:
        raise InputError(source, _TOO_LARGE)
    extracted = extract(data, source)
    _check(extracted.text, source)
    refuse_notice(extracted.text, source)
    judgment = by_lines(extracted.text, source) if presplit else clean_and_split(extracted, source)
    judgment.warnings = extracted.warnings
    if not judgment.sentences:
        cause = "it holds only page furniture" if extracted.text.strip() else "it is empty"
        raise InputError(source, "; ".join(w.message for w in extracted.warnings[:3]) or cause)
    return judgment


def read_text(text: str, source: str | None = None) -> Judgment:
    """Clean running text and split it into sentences."""
    _check(text, source or "text")
    return clean_and_split(Extracted(text), source)


def _check(text: str, source: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(source, f"its text is over {MAX_CHARACTERS:,} characters long")
    if is_soup(text):
        raise InputError(source, "its text is symbol soup, not words")
    if not is_english(text):
        raise InputError(source, "it is mostly not in English")
