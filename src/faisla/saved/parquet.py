"""Parquet: one row a sentence. pyarrow is imported late, since workers only make the rows."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any, BinaryIO

from faisla.errors import require_extra
from faisla.files import without_surrogates
from faisla.judgment import SENTENCE_FIELDS, Judgment
from faisla.saved import rows as table
from faisla.saved.records import from_record
from faisla.saved.rows import Row

VERSION = 1
VERSION_KEY = b"faisla_format_version"
_RECORD = "record"
"""On a judgment's first row, its JSON but for the sentences, so that it reads back whole."""
_TYPES = {str: "string", int: "int32", float: "float64", bool: "bool"}
_COLUMNS = {name: _TYPES[kind] for name, kind in table.COLUMNS.items()}
_COLUMNS |= {"start": "int64", "end": "int64", _RECORD: "string"}
_NEEDED = ("source", "sentence", "text", "role", "opinion")
_ROWS_IN_A_GROUP = 20_000


def rows(judgment: Judgment) -> Iterator[Row]:
    """A judgment's rows, in the order of `_COLUMNS`."""
    record: str | None = json.dumps(replace(judgment, sentences=[]).to_dict())
    for row in table.rows(judgment):
        yield *row, record
        record = None


def write_parquet(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    write_rows(chain.from_iterable(map(rows, judgments)), out)


def write_rows(all_rows: Iterable[Row], out: BinaryIO) -> None:
    require_extra("parquet", "pyarrow")
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema(_COLUMNS.items(), {VERSION_KEY: str(VERSION)})
    all_rows = iter(all_rows)
    with pq.ParquetWriter(out, schema, compression="zstd") as writer:
        while group := list(islice(all_rows, _ROWS_IN_A_GROUP)):
            columns = [
                [cell if cell is None else without_surrogates(str(cell)) for cell in column]
                if kind == "string"
                else column
                for column, kind in zip(zip(*group, strict=True), _COLUMNS.values(), strict=True)
            ]
            writer.write_batch(pa.record_batch(columns, schema))


def read_rows(file: BinaryIO) -> Iterator[Row]:
    """The rows of a file that `write_rows` wrote, with None in a column that it did not yet have.

    Any other file raises `ValueError`.
    """
    require_extra("parquet", "pyarrow")
    import pyarrow.parquet as pq

    parquet = pq.ParquetFile(file)
    version = int((parquet.schema_arrow.metadata or {}).get(VERSION_KEY, VERSION))
    if version != VERSION:
        raise ValueError(f"it has format version {version}, and this faisla reads {VERSION}")
    if missing := [name for name in _NEEDED if name not in parquet.schema_arrow.names]:
        raise ValueError(f"it has no column '{missing[0]}'")
    for batch in parquet.iter_batches(5000, use_threads=False):
        present, absent = batch.to_pydict(), [None] * batch.num_rows
        yield from zip(*(present.get(name, absent) for name in _COLUMNS), strict=True)


def read_parquet(file: BinaryIO) -> Iterator[Judgment]:
    group: list[dict[str, Any]] = []
    for values in read_rows(file):
        row = dict(zip(_COLUMNS, values, strict=True))
        if group and (row[_RECORD] or _name(row) != _name(group[0])):
            yield _judgment(group)
            group = []
        group.append(row)
    if group:
        yield _judgment(group)


def _name(row: dict[str, Any]) -> tuple[str, str | None]:
    return row["source"], row["judgment"]


def _judgment(group: list[dict[str, Any]]) -> Judgment:
    sentences = [{n: row[n] for n in SENTENCE_FIELDS if row[n] is not None} for row in group]
    first = group[0]
    if first[_RECORD]:
        return from_record(json.loads(first[_RECORD]) | {"sentences": sentences})
    # Without the record there is no full text, so the sentences stand in for it.
    start = 0
    for sentence in sentences:
        sentence |= {"start": start, "end": start + len(sentence["text"])}
        start = sentence["end"] + 1
    opinions = {row["opinion"]: {"author": row["author"], "stance": row["stance"]} for row in group}
    return from_record(
        {name: first[name] for name in ("source", "model", "title")}
        | {"id": first["judgment"], "sentences": sentences}
        | {"text": "\n".join(sentence["text"] for sentence in sentences)}
        | {"opinions": [opinions.get(number, {}) for number in range(1, max(opinions) + 1)]}
    )
