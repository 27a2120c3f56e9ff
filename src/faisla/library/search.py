"""Searching a library: passages ranked by BM25, each shown by its best sentence."""

import json
import sqlite3
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from faisla.errors import InputError, UsageError
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.library import database
from faisla.library.query import Query
from faisla.library.terms import Term, terms
from faisla.roles import SCHEMES, check_roles

Span = tuple[int, int]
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
        found = [[list(terms(sentence["text"])) for sentence in passage] for passage in passages]
        words = {term.word for passage in found for sentence in passage for term in sentence}
        stems = _stems(words.union(*(phrase for clause in parsed.clauses for phrase in clause)))
        hits = []
        for passage, passage_terms, (_, score) in zip(passages, found, ranked, strict=True):
            best, spans = _best_sentence(passage_terms, parsed, stems)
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
        with self._lock, database.explaining(self.path), self._database:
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


def _stems(words: Collection[str]) -> dict[str, str]:
    """Each word's stem, from the stemmer that built the index."""
    listed = list(words)
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.executescript(f"""
            CREATE VIRTUAL TABLE words USING fts5 (word, tokenize='{database.TOKENIZER}');
            CREATE VIRTUAL TABLE stems USING fts5vocab (words, instance);
        """)
        scratch.execute("INSERT INTO words VALUES (?)", [" ".join(listed)])
        return {listed[at]: stem for at, stem in scratch.execute("SELECT offset, term FROM stems")}


def _best_sentence(
    passage: list[list[Term]], query: Query, stems: dict[str, str]
) -> tuple[int, list[Span]]:
    """Which sentence meets the most clauses, and the spans in it that meet them."""
    placed = [(index, term) for index, sentence in enumerate(passage) for term in sentence]
    stemmed = [stems[term.word] for _, term in placed]
    met: list[set[int]] = [set() for _ in passage]
    spans: list[list[Span]] = [[] for _ in passage]
    for number, clause in enumerate(query.clauses):
        for phrase in clause:
            sought = [stems[word] for word in phrase]
            for at, stem in enumerate(stemmed):
                if stem == sought[0] and stemmed[at : at + len(sought)] == sought:
                    # A phrase may run on into the next sentence; it counts where it starts.
                    index, first = placed[at]
                    end = max(term.end for i, term in placed[at : at + len(sought)] if i == index)
                    met[index].add(number)
                    spans[index].append((first.start, end))
    best = max(range(len(passage)), key=lambda index: (len(met[index]), len(spans[index])))
    return best, _merged(spans[best])


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
