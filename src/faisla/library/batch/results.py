"""faisla's own results among the inputs: which to pass over, and how to share out a large one."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from faisla import saved
from faisla.files import StrPath, is_url
from faisla.judgment import Judgment
from faisla.library.batch.stores import locate, reaching
from faisla.present.records import to_json
from faisla.saved import parquet

_BYTES_A_SLICE = 1 << 20


def is_other_data(suffix: str, data: bytes) -> bool:
    """Whether a file is whole records of something else, as a court's metadata is."""
    if suffix not in saved.SUFFIXES or any(
        mark in data for mark in (b'"sentences"', b'"annotations"', parquet.VERSION_KEY)
    ):
        return False
    with suppress(ValueError, RecursionError):
        return bool(json.JSONDecoder().raw_decode(data.decode("utf-8-sig").lstrip())[0])
    return data[:4] == data[-4:] == b"PAR1"


def has_original_in(folder: str, judgment: Judgment) -> bool:
    """Whether a saved judgment only repeats a file that lies in the folder, and so is read too."""
    if not judgment.source or any(sentence.corrected for sentence in judgment.sentences):
        return False
    if is_url(judgment.source):
        return judgment.source.startswith(f"{folder}/")
    real = os.path.realpath(judgment.source)
    return Path(real).is_relative_to(folder) and os.path.isfile(real)  # noqa: PTH113


def holds_other_judgments(path: StrPath, folder: str) -> bool:
    """Whether a file starts with a saved judgment that a run on its folder would not make again."""
    location, suffix = locate(path), Path(path).suffix.lower()
    with reaching(location.source), location.open() as stream:
        if not can_be_sliced(suffix, stream):
            return False
        first = next(slices(suffix, stream), b"").partition(b"\n")[0]
    return not all(has_original_in(folder, j) for j in saved.read_saved(first, str(folder)) or ())


def can_be_sliced(suffix: str, stream: BinaryIO) -> bool:
    """Whether a file is our JSON lines or Parquet."""
    if suffix == ".parquet":
        stream.seek(max(0, stream.seek(0, os.SEEK_END) - _BYTES_A_SLICE))
        return parquet.VERSION_KEY in stream.read()
    return suffix == ".jsonl" and b'"sentences"' in stream.readline()


def slices(suffix: str, stream: BinaryIO) -> Iterator[bytes]:
    """Such a file as JSON lines, a few judgments at a time."""
    stream.seek(0)
    if suffix == ".parquet":
        lines = (to_json(j.to_dict()) + b"\n" for j in parquet.read_parquet(stream))
    else:
        lines = (line for line in stream if line.strip())
    held = bytearray()
    for line in lines:
        held += line
        if len(held) >= _BYTES_A_SLICE:
            yield bytes(held)
            held.clear()
    if held:
        yield bytes(held)
