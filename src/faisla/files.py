"""Reading and writing files: the plumbing that every step shares."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from faisla.errors import InputError, naming

StrPath = str | os.PathLike[str]


def decode(data: bytes, source: object) -> str:
    """A text file's characters, in any usual encoding."""
    from charset_normalizer import from_bytes

    # Left to choose among all code pages, the library misreads many Windows-1252 judgments. With
    # its usual threshold, it takes a short text with much punctuation for noise.
    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
    readings = from_bytes(data, cp_isolation=encodings, threshold=1.0)
    best = readings.best()
    if best is None:
        raise InputError(source, "it is not text in UTF-8, UTF-16 or Windows-1252")
    if best.encoding == "cp1252":  # Nearly any bytes pass for it, but none are UTF-8 by chance.
        best = next((reading for reading in readings if reading.encoding == "utf_8"), best)
    return str(best)


def without_surrogates(text: str) -> str:
    """Text that UTF-8 can hold: half a surrogate pair, which JSON allows, becomes "?"."""
    return text if text.isascii() else text.encode(errors="replace").decode()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file that appears whole or not at all."""
    partial = path.with_name(f".{secrets.token_hex(6)}.partial")
    with naming(path):
        try:
            with partial.open("xb") as file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
