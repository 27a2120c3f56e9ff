"""A judgment as a table with one row a sentence, which CSV and Parquet share."""

from collections.abc import Iterator
from typing import Any

from faisla.judgment import SENTENCE_FIELDS, Judgment, sentence_values

Row = tuple[Any, ...]

_FIRST = (
    "source", "judgment", "sentence", "page", "paragraph", "opinion", "role", "confidence", "text",
    "start", "end", "block", "headnote", "title", "author", "model",
)  # fmt: skip
_BESIDE: dict[str, type] = {
    "source": str, "judgment": str, "title": str, "model": str, "key": str, "author": str,
    "stance": str, "sentence": int,
}  # fmt: skip
_TYPES = _BESIDE | SENTENCE_FIELDS

COLUMNS = {name: _TYPES[name] for name in (*_FIRST, *_TYPES)}
"""Each column's name and plain type. New fields come last, so that no column ever moves."""
_ORDER = [list(_TYPES).index(name) for name in COLUMNS]


def rows(judgment: Judgment) -> Iterator[Row]:
    """A judgment's rows, in the order of `COLUMNS`."""
    entry = None if judgment.id is None else str(judgment.id)
    shared = judgment.source or "", entry, judgment.title, judgment.model, judgment.key
    for number, sentence in enumerate(judgment.sentences, 1):
        opinion = judgment.opinion_of(sentence)
        values = (*shared, opinion.author, opinion.stance, number, *sentence_values(sentence))
        yield tuple([values[at] for at in _ORDER])
