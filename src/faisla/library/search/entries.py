"""A judgment made ready for the library. Workers do this, so that the one writer only inserts."""

import hashlib
import json
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from faisla.files import without_surrogates
from faisla.judgment import Judgment, Sentence
from faisla.library.search.database import SENTENCE_FIELDS, pack
from faisla.library.search.terms import searchable

MOST_SENTENCES = 50
"""An annexure can pass for one paragraph. Whole, it would match any query and be slow to show."""

_fields = attrgetter(*SENTENCE_FIELDS[1:], "id")
# No offsets, which differ when the same judgment comes from Parquet.
_content = attrgetter("text", "role", "confidence", "page", "paragraph", "opinion")


class Passage(NamedTuple):
    positions: list[int]
    role: str | None
    terms: str


class Entry(NamedTuple):
    digest: str
    columns: tuple[Any, ...]
    """The judgment's source, title, authors and rest."""
    sentences: list[tuple[Any, ...]]
    """Each one's `SENTENCE_FIELDS` and BUILD id."""
    passages: list[Passage]


def entries(judgments: list[Judgment], data: bytes = b"") -> list[Entry]:
    return [_entry(judgment) for judgment in judgments]


def _entry(judgment: Judgment) -> Entry:
    content = json.dumps([judgment.title, list(map(_content, judgment.sentences))])
    columns = (
        without_surrogates(judgment.name),
        judgment.title and without_surrogates(judgment.title),
        json.dumps([opinion.author for opinion in judgment.opinions]),
        pack(judgment.only(()).to_dict()),
    )
    sentences = [(without_surrogates(s.text), *_fields(s)) for s in judgment.sentences]
    passages = [
        Passage(positions, role, " ".join(searchable(sentences[at][0]) for at in positions))
        for role, positions in _passages(judgment.sentences)
    ]
    return Entry(hashlib.sha256(content.encode()).hexdigest(), columns, sentences, passages)


def _passages(sentences: list[Sentence]) -> Iterator[tuple[str | None, list[int]]]:
    """Each paragraph's roles, with the positions of their sentences."""

    def paragraph(at: int) -> object:
        return sentences[at].opinion, sentences[at].paragraph or sentences[at].block

    for _, positions in groupby(range(len(sentences)), paragraph):
        by_role: dict[str | None, list[int]] = {}
        for at in positions:
            by_role.setdefault(sentences[at].role, []).append(at)
        for role, held in by_role.items():
            for start in range(0, len(held), MOST_SENTENCES):
                yield role, held[start : start + MOST_SENTENCES]
