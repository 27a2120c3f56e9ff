"""Reading back what `faisla label` wrote as JSON, JSON lines or Parquet."""

import json
import re
from collections.abc import Iterator
from pathlib import PurePosixPath, PureWindowsPath

from faisla.errors import InputError
from faisla.files import without_surrogates
from faisla.judgment import Judgment
from faisla.library.batch.places import Place, is_url
from faisla.saved.parquet import read_parquet
from faisla.saved.records import from_record

SUFFIXES = (".json", ".jsonl", ".parquet")


def holds_results(file: Place) -> bool:
    if file.suffix != ".json":
        return file.suffix in SUFFIXES
    with file.reading() as stream:  # Or it is a BUILD file, which has to be labelled.
        return bool(re.match(rb'(\xef\xbb\xbf)?[\s\[]*\{\s*"(source|model)"', stream.read(256)))


def read_results(file: Place) -> Iterator[Judgment]:
    """The judgments one by one, so that a file of any size fits in memory."""
    with file.reading() as stream:
        try:
            if file.suffix == ".parquet":
                yield from map(_checked, read_parquet(stream))
                return
            for text in filter(bytes.strip, stream) if file.suffix == ".jsonl" else [stream.read()]:
                value = json.loads(text)
                for fields in value if isinstance(value, list) else [value]:
                    yield _checked(from_record(fields))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            cause = f"it lacks the field {error}" if isinstance(error, KeyError) else error
            raise InputError(
                file.source, f"it is not as `faisla label` wrote it: {cause}"
            ) from error


def origin(file: Place, judgment: Judgment) -> str:
    """The name under which a result replaces an earlier one: its source, if that is enough."""
    source = judgment.source or ""
    # A relative path may mean another file in each result that has it.
    is_whole = PurePosixPath(source).is_absolute() or PureWindowsPath(source).drive
    # A batch spreads the judgments of one BUILD file over many JSON files.
    is_one_of_many = judgment.id is not None and file.suffix == ".json"
    is_enough = (is_whole or is_url(source)) and not is_one_of_many
    return without_surrogates(source if is_enough else f"{file.source}#{source}")


def _checked(judgment: Judgment) -> Judgment:
    if not all(isinstance(s.text, str) and isinstance(s.role, str) for s in judgment.sentences):
        raise ValueError(f"a sentence of {judgment.name} has no text or no role")
    return judgment
