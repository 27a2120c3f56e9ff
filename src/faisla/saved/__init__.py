"""faisla's own JSON, JSON lines and Parquet as inputs, from this release or an earlier one."""

import io
import json
from collections.abc import Iterator
from typing import Any

from faisla.errors import InputError
from faisla.files import decode
from faisla.judgment import Judgment
from faisla.patterns import regex
from faisla.saved.records import from_record

SUFFIXES = (".json", ".jsonl", ".parquet")

_PARQUET = b"PAR1"
_OPENS_JSON = regex(rb'(?:\xef\xbb\xbf)?\s*\[?\s*\{\s*"')  # {"key": or [{"id":
_OPENS_LINES = regex(rb"(?:\xef\xbb\xbf)?\s*\{")  # BUILD's is a list.
_NOT_WHOLE = (
    "its records, like chunks or a table's rows, are not whole judgments; "
    "give the original file, or labels saved as json, jsonl or parquet"
)
_SPACE = regex(r"\s*")


def is_data(data: bytes, source: str) -> bool:
    """Whether a file holds records (ours, or BUILD's) and not a judgment's prose."""
    return (
        source.lower().endswith(SUFFIXES) or data[:4] == _PARQUET or bool(_OPENS_JSON.match(data))
    )


def read_saved(data: bytes, source: str) -> list[Judgment] | None:
    """The judgments that faisla saved in a file, with their labels. None for other JSON."""
    try:
        if data[:4] == _PARQUET or source.lower().endswith(".parquet"):
            from faisla.saved.parquet import read_parquet

            return list(read_parquet(io.BytesIO(data)))
        records = list(_records(decode(data, source)))
        if records and isinstance(records[0], dict) and "sentences" in records[0]:
            return [from_record(record) for record in records]
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(source, f"it is not valid JSON: {error}") from error
    except (ValueError, OSError) as error:
        raise InputError(source, f"it is not a whole result of faisla's: {error}") from error
    if _OPENS_LINES.match(data) and (len(records) > 1 or "key" in records[0]):
        raise InputError(source, _NOT_WHOLE)
    return None


def _records(text: str) -> Iterator[Any]:
    """One object, a list of them, or one a line."""
    decoder, position = json.JSONDecoder(), 0
    while (position := _SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        value, position = decoder.raw_decode(text, position)
        yield from value if isinstance(value, list) else [value]
