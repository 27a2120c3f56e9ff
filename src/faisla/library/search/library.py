"""Searching a library: passages ranked by BM25, each shown by its best sentence."""

import json
import sqlite3
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from faisla.errors import InputError, UsageError
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.library.search import database
from faisla.library.search.highlights import Span, best_sentences
from faisla.library.search.query import Query
from faisla.library.seen import explaining
from faisla.roles import SCHEMES, check_roles

_LARGEST_INTEGER = 2**63 - 1


@dataclass(frozen=True)
class Hit:
    """The best-matching sentence of a passage: a paragraph's sentences of one role."""

    judgment_id: int
    index: int
    """The sentence's place in `Library.judgment(judgment_id).sentences`."""
    source: str
    title: str | None
    opinion: int
    author: str | None
    paragraph: str | None
    page: int | None
    role: str
    text: str
    highlights: list[Span]
    """Where the query's words are in `text`."""
    score: float
    """The passage's BM25 score; higher is better."""
    start: int = 0
    end: int = 0
    confidence: float | None = None

    def to_dict(self) -> dict[str, Any]:
        """The object that `faisla search -f json` prints."""
        return asdict(self) | {"highlights": [list(span) for span in self.highlights]}


class Library:
    """A file that `faisla index` made, open for searching. Threads may share it."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)
        self._database = database.connect(self.path)
        self._database.row_factory = sqlite3.Row
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def __len__(self) -> int:
        """How many judgments it holds."""
        with self._reading() as read:
            return int(read.execute("SELECT count(*) FROM judgments").fetchone()[0])

    @property
    def roles(self) -> list[str]:
        """The roles that a search may ask for: those it holds, and the rest of their scheme."""
        with self._reading() as read:
            held = dict(read.execute("SELECT name, id FROM roles").fetchall())
        scheme = next((roles for roles in SCHEMES.values() if held.keys() <= roles.keys()), {})
        return list(scheme | held)

    def search(self, query: str, roles: Iterable[str] = (), limit: int = 20) -> list[Hit]:
        """The passages that hold all the query's words, best first."""
        if limit < 1:
            raise UsageError(f"the limit must be at least 1, not {limit}")
        wanted = check_roles([roles] if isinstance(roles, str) else roles, self.roles)
        parsed = Query.parse(query)
        if not parsed.clauses:
            return []
        with self._reading() as read:
            ranked = _rank(read, parsed, wanted, min(limit, _LARGEST_INTEGER))
            passages = [read.execute(_PASSAGE, [id]).fetchall() for id, _ in ranked]
        texts = [[sentence["text"] for sentence in passage] for passage in passages]
        chosen = best_sentences(texts, parsed)
        hits = []
        for passage, (best, spans), (_, score) in zip(passages, chosen, ranked, strict=True):
            fields = dict(passage[best])
            authors = dict(enumerate(json.loads(fields.pop("authors")), 1))
            author = authors.get(fields["opinion"])
            hits.append(Hit(**fields, author=author, highlights=spans, score=score))
        return hits

    def judgment(self, judgment_id: int) -> Judgment:
        """A judgment as it was indexed. Its file need not exist any more."""
        with self._reading() as read:
            key = [judgment_id if abs(judgment_id) <= _LARGEST_INTEGER else None]
            row = read.execute("SELECT rest FROM judgments WHERE id = ?", key).fetchone()
            if row is None:
                raise InputError(self.path, f"it has no judgment {judgment_id}")
            sentences = [
                dict(sentence) | {"headnote": bool(sentence["headnote"])}
                for sentence in read.execute(_SENTENCES, key)
            ]
            return Judgment.from_dict(database.unpack(row["rest"]) | {"sentences": sentences})

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """One transaction, so that a running `faisla index` changes nothing half-way."""
        with self._lock, explaining(self.path), self._database:
            self._database.execute("BEGIN")
            yield self._database


_SENTENCES = f"""
SELECT {database.SENTENCE_COLUMNS}, build_id AS id FROM sentences WHERE judgment = ?
ORDER BY sentences.id
"""
_PASSAGE = """
SELECT judgment AS judgment_id, position AS "index", source, title, authors,
    opinion, paragraph, page, role, text, start, "end", confidence
FROM sentences JOIN judgments ON judgments.id = judgment WHERE passage = ? ORDER BY sentences.id
"""


def _rank(
    read: sqlite3.Connection, query: Query, roles: Collection[str], limit: int
) -> list[tuple[int, float]]:
    """The best passages' ids and scores."""
    ids = [str(id) for id, name in read.execute("SELECT id, name FROM roles") if name in roles]
    of_roles = f"AND rowid % {database.ROLE_SLOTS} IN ({', '.join(ids)})" if roles else ""
    return read.execute(
        f"""SELECT rowid, -bm25(passages) AS score FROM passages
        WHERE passages MATCH ? {of_roles} ORDER BY score DESC, rowid LIMIT ?""",
        [query.expression(), limit],
    ).fetchall()
