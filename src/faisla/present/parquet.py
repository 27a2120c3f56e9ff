"""Parquet: one row a sentence. pyarrow is imported late, since workers only make the rows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import Any, BinaryIO

from faisla.errors import require_extra
from faisla.judgment import Judgment, Opinion, Sentence

Row = tuple[Any, ...]

VERSION = 1
_VERSION_KEY = b"faisla_format_version"
_COLUMNS = {
    "source": "string", "judgment": "string", "sentence": "int32", "page": "int32",
    "paragraph": "string", "opinion": "int32", "role": "string", "confidence": "float64",
    "text": "string", "start": "int64", "end": "int64", "block": "int32", "headnote": "bool",
    "title": "string", "author": "string", "model": "string",
}  # fmt: skip
_ROWS_IN_A_GROUP = 20_000


def without_surrogates(text: str) -> str:
    """Text that UTF-8 can hold: half a surrogate pair, which JSON allows, becomes "?"."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def rows(judgment: Judgment) -> Iterator[Row]:
    """A judgment's rows, in the order of `_COLUMNS`."""
    source = without_surrogates(judgment.source or "")
    entry = None if judgment.id is None else without_surrogates(str(judgment.id))
    title = judgment.title and without_surrogates(judgment.title)
    authors = {number: opinion.author for number, opinion in enumerate(judgment.opinions, 1)}
    for number, s in enumerate(judgment.sentences, 1):
        yield (
            source, entry, number, s.page, s.paragraph, s.opinion, s.role, s.confidence,
            without_surrogates(s.text), s.start, s.end, s.block, s.headnote,
            title, authors.get(s.opinion), judgment.model,
        )  # fmt: skip


def write_parquet(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    write_rows(chain.from_iterable(map(rows, judgments)), out)


def write_rows(table: Iterable[Row], out: BinaryIO) -> None:
    require_extra("parquet", "pyarrow")
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema(_COLUMNS.items(), {_VERSION_KEY: str(VERSION)})
    table = iter(table)
    with pq.ParquetWriter(out, schema, compression="zstd") as writer:
        while group := list(islice(table, _ROWS_IN_A_GROUP)):
            writer.write_batch(pa.record_batch(list(zip(*group, strict=True)), schema))


def read_rows(file: BinaryIO) -> Iterator[Row]:
    """The rows of a file that `write_rows` wrote. Any other file raises `ValueError`."""
    require_extra("parquet", "pyarrow")
    import pyarrow.parquet as pq

    table = pq.ParquetFile(file)
    version = int((table.schema_arrow.metadata or {}).get(_VERSION_KEY, VERSION))
    if version != VERSION:
        raise ValueError(f"it has format version {version}, and this faisla reads {VERSION}")
    if missing := [name for name in _COLUMNS if name not in table.schema_arrow.names]:
        raise ValueError(f"it has no column '{missing[0]}'")
    for batch in table.iter_batches(5000, columns=list(_COLUMNS), use_threads=False):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


def read_parquet(file: BinaryIO) -> Iterator[Judgment]:
    """Judgments from their rows. The table has no full text, so the sentences stand in for it."""
    for _, group in groupby(read_rows(file), lambda row: row[:2]):
        yield _judgment([dict(zip(_COLUMNS, row, strict=True)) for row in group])


def _judgment(table: Sequence[dict[str, Any]]) -> Judgment:
    sentences, start = [], 0
    for row in table:
        kept = ("role", "confidence", "page", "paragraph", "opinion", "block", "headnote")
        end = start + len(row["text"])
        sentences.append(Sentence(row["text"], start, end, **{name: row[name] for name in kept}))
        start = end + 1
    authors = {row["opinion"]: row["author"] for row in table}
    opinions = [Opinion(authors.get(number)) for number in range(1, max(authors) + 1)]
    text = "\n".join(sentence.text for sentence in sentences)
    first = table[0]
    return Judgment(
        text, sentences, first["source"], first["model"], first["title"], opinions,
        id=first["judgment"],
    )  # fmt: skip
