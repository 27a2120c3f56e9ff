"""Reading back what `faisla label` wrote as JSON, JSON lines or Parquet."""

import json
import re
from collections.abc import Iterator

from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.library.batch.places import Place
from faisla.present.parquet import read_parquet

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
                    yield _checked(Judgment.from_dict(fields))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            cause = f"it lacks the field {error}" if isinstance(error, KeyError) else error
            raise InputError(
                file.source, f"it is not as `faisla label` wrote it: {cause}"
            ) from error


def _checked(judgment: Judgment) -> Judgment:
    if not all(isinstance(s.text, str) and isinstance(s.role, str) for s in judgment.sentences):
        raise ValueError(f"a sentence of {judgment.name} has no text or no role")
    return judgment
