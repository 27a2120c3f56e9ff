"""A passage as shown: its best sentence, in its paragraph, with what is needed to cite it."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from faisla.judgment import Case, Opinion, Sentence, Stance
from faisla.library.search.citator.citing import Citing, flags
from faisla.library.search.find.highlights import Span, best_sentences
from faisla.library.search.find.query import Query
from faisla.library.search.store.passages import (
    JUDGMENT_SHIFT,
    MOST_SENTENCES,
    PLACE_SHIFT,
    place,
    position,
)
from faisla.library.search.store.records import sentence_from, source_of
from faisla.library.search.store.schema import SENTENCE_COLUMNS
from faisla.roles import DOUBTFUL

_CONTEXT = 300
"""The most characters of the paragraph on each side of a hit."""


@dataclass(frozen=True)
class Hit:
    """The best-matching sentence of a passage: a paragraph's sentences of one role and voice."""

    judgment_id: int
    index: int
    """The sentence's place in `Library.judgment(key).sentences`; for a footnote, its marker's."""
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
    """The passage's BM25 score, weighted by whose words it is; higher is better."""
    start: int = 0
    end: int = 0
    confidence: float | None = None
    key: str = ""
    """The judgment's `key`, which is its address however often it is indexed."""
    address: str = ""
    """Names this hit to `Library.hit`."""
    court: str | None = None
    date: str | None = None
    case: Case = field(default_factory=Case)
    outcome: str | None = None
    stance: Stance | None = None
    quoted: bool = False
    headnote: bool = False
    doubtful: bool = False
    """The model is unsure of the role."""
    footnote: str | None = None
    """Its number, where `text` is a footnote's."""
    before: str = ""
    after: str = ""
    """The paragraph around `text`."""
    nearest: bool = False
    """It need not hold every word as typed, and is only among the nearest."""
    flags: list[Citing] = field(default_factory=list)
    """Later judgments in the library that distinguish or overrule this one."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `faisla search -f json` prints."""
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain | {"highlights": [list(span) for span in self.highlights]}


class _Line(NamedTuple):
    """A sentence, or a footnote with the sentence that carries its marker."""

    place: int
    text: str
    holding: float = 0
    footnote: sqlite3.Row | None = None


def hits(
    database: sqlite3.Connection, scored: Sequence[tuple[int, float]], query: Query, nearest: bool
) -> list[Hit]:
    passages = [_lines(database, id) for id, _ in scored]
    chosen = best_sentences([[line.text for line in lines] for lines in passages], query)
    ids = dict.fromkeys(id >> JUDGMENT_SHIFT for id, _ in scored)
    cases = {id: _of_case(database, id) for id in ids}
    made = []
    for (id, score), lines, (best, spans) in zip(scored, passages, chosen, strict=True):
        if not score:  # It stands for a case that was asked for by name.
            best, spans = max(range(len(lines)), key=lambda at: lines[at].holding), []
        fields = {"highlights": spans, "score": score, "nearest": nearest}
        made.append(_hit(database, lines[best], *cases[id >> JUDGMENT_SHIFT], fields))
    return made


def hit_at(database: sqlite3.Connection, id: int, at: int) -> Hit | None:
    """The sentence or footnote at a position, as a hit without a query."""
    row = database.execute("SELECT text FROM sentences WHERE place = ?", [place(id, at)]).fetchone()
    line = _Line(place(id, at), row[0]) if row else _footnote(database, place(id, at))
    return line and _hit(database, line, *_of_case(database, id), {"highlights": [], "score": 0.0})


def _lines(database: sqlite3.Connection, passage: int) -> list[_Line]:
    first = passage >> PLACE_SHIFT
    rows = database.execute(
        """SELECT place, text, coalesce(holding, length(text)) FROM sentences
        WHERE place BETWEEN ? AND ? AND passage = ?""",
        [first, first + MOST_SENTENCES, passage],
    )
    return [_Line(*row) for row in rows] or list(filter(None, [_footnote(database, first)]))


def _footnote(database: sqlite3.Connection, at: int) -> _Line | None:
    row = database.execute("SELECT * FROM footnotes WHERE place = ?", [at]).fetchone()
    return _Line(at, row["text"], footnote=row) if row else None


def _of_case(database: sqlite3.Connection, id: int) -> tuple[dict[str, Any], list[Opinion]]:
    row = database.execute("SELECT * FROM judgments WHERE id = ?", [id]).fetchone()
    fields = {name: row[name] for name in ("key", "title", "court", "date", "outcome")} | {
        "judgment_id": id,
        "source": source_of(row),
        "case": msgspec.json.decode(row["case"], type=Case),
        "flags": flags(database, id),
    }
    return fields, msgspec.json.decode(row["opinions"], type=list[Opinion])


def _hit(
    database: sqlite3.Connection,
    line: _Line,
    of_case: dict[str, Any],
    opinions: list[Opinion],
    fields: dict[str, Any],
) -> Hit:
    id, note = of_case["judgment_id"], line.footnote
    index = note["sentence"] if note else position(line.place)
    if index is None:  # A footnote whose marker was not found.
        sentence, opinion = Sentence("", 0, 0, "NONE"), Opinion()
    else:
        query = f"SELECT part, {SENTENCE_COLUMNS} FROM sentences WHERE place = ?"
        part, *values = database.execute(query, [place(id, index)]).fetchone()
        sentence = sentence_from(values)
        opinion = opinions[sentence.opinion - 1]
        fields = fields | (
            {"before": sentence.text} if note else _around(database, id, part, index)
        )
    shared = (
        "opinion",
        "paragraph",
        "page",
        "role",
        "start",
        "end",
        "confidence",
        "quoted",
        "headnote",
    )
    return Hit(
        **of_case,
        **fields,
        **{name: getattr(sentence, name) for name in shared},
        index=index or 0,
        address=f"{of_case['key']}-{position(line.place)}",
        text=line.text,
        author=opinion.author,
        stance=opinion.stance,
        doubtful=sentence.confidence is not None and sentence.confidence < DOUBTFUL,
        footnote=note["number"] if note else None,
    )


def _around(database: sqlite3.Connection, id: int, part: int, index: int) -> dict[str, str]:
    rows = database.execute(
        "SELECT text FROM sentences WHERE place BETWEEN ? AND ? AND part = ? ORDER BY place",
        [place(id, part), place(id, part + MOST_SENTENCES), part],
    )
    texts = [text for (text,) in rows]
    before, after = " ".join(texts[: index - part]), " ".join(texts[index - part + 1 :])
    if len(before) > _CONTEXT:
        before = "… " + before[-_CONTEXT:].partition(" ")[2]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT].rpartition(" ")[0] + " …"
    return {"before": before, "after": after}
