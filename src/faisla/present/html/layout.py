"""Sentences arranged as the page shows them: opinions, paragraphs and the notes in the margins."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from faisla.briefing import Brief, make_brief
from faisla.briefing.topics import TOPICS
from faisla.judgment import Footnote, Judgment, Sentence
from faisla.judgment.omissions import blank_furniture, omissions
from faisla.present.colours import palette
from faisla.present.html.footnotes import Piece, marked

DOUBTFUL = 0.5
"""Below this confidence the model holds its own choice more likely wrong than right."""
_SHORT_LINE = 50
_LEADER = re.compile(r"\.{5,}")


class Paragraph(NamedTuple):
    first: int
    """The index of its first sentence in the judgment."""
    sentences: list[Sentence]
    place: str
    """The court's paragraph number, to cite it by."""
    opens: bool
    """A numbered paragraph, an opinion or the headnote begins or ends here."""
    turns_page: bool
    follows: str | None
    """The role of the sentence before it. A role is named where it changes."""


class Part(NamedTuple):
    """An opinion, or a reporter's headnote."""

    heading: str | None
    paragraphs: list[Paragraph]


class View(NamedTuple):
    judgment: Judgment
    title: str
    file: str
    model: str
    omissions: set[int]
    brief: Brief | None
    parts: list[Part]
    counts: Counter[str | None]
    notes: list[Footnote]
    marked: dict[int, list[Piece]]


def _heading(judgment: Judgment, sentence: Sentence, has_headnote: bool) -> str | None:
    if sentence.headnote:
        return "Headnote: the reporter’s words, not the court’s"
    if len(judgment.opinions) > 1:
        author = judgment.opinions[sentence.opinion - 1].author
        return f"Opinion of {author}" if author else f"Opinion {sentence.opinion}"
    return "The court’s words" if has_headnote else None


def _paragraphs(sentences: Iterable[Sentence], first: int) -> Iterator[Paragraph]:
    before = None
    for (_, number), group in groupby(sentences, lambda s: (s.block, s.paragraph)):
        block = list(group)
        opens = before is None or before[-1].paragraph != number
        turns_page = before is None or before[0].page != block[0].page
        follows = before[-1].role if before and not opens else None
        yield Paragraph(first, block, f"¶ {number}" if number else "", opens, turns_page, follows)
        first, before = first + len(block), block


def _with_its_lines(sentence: Sentence, text: str) -> Sentence:
    """A cause title or a table of contents is one "sentence", but reads only in its lines."""
    lines = [" ".join(line.split()) for line in text[sentence.start : sentence.end].splitlines()]
    lines = list(filter(None, lines))
    is_list = len(_LEADER.sub("", sentence.text)) < _SHORT_LINE * len(lines)
    is_same = " ".join(lines) == sentence.text
    return replace(sentence, text="\n".join(lines)) if is_list and is_same else sentence


def _parts(judgment: Judgment, shown: list[Sentence]) -> Iterator[Part]:
    first, has_headnote = 0, False
    for _, group in groupby(shown, lambda s: (s.opinion, s.headnote)):
        sentences = list(group)
        heading = _heading(judgment, sentences[0], has_headnote)
        yield Part(heading, list(_paragraphs(sentences, first)))
        first, has_headnote = first + len(sentences), has_headnote or sentences[0].headnote


def _view(judgment: Judgment) -> View:
    counts = Counter(sentence.role for sentence in judgment.sentences)
    gaps = omissions(judgment)
    brief = make_brief(judgment) if counts and None not in counts and not gaps else None
    # The page may be passed on, so it names no folder of the user's.
    file, model = PurePath(judgment.name).name, PurePath(judgment.model or "").name
    title, text = judgment.title or file, blank_furniture(judgment)
    shown = [
        _with_its_lines(s, text) if s.role in ("PREAMBLE", "NONE") and not s.headnote else s
        for s in judgment.sentences
    ]
    notes = [note for note in judgment.footnotes if note.sentence is not None or not gaps]
    parts, marks = list(_parts(judgment, shown)), marked(shown, notes)
    return View(judgment, title, file, model, gaps, brief, parts, counts, notes, marks)


def lay_out(judgments: Sequence[Judgment], more_roles: Iterable[str] = ()) -> dict[str, object]:
    """The values that `view.html` takes. `more_roles` are those that a reader may yet choose."""
    views = [_view(judgment) for judgment in judgments]
    colours = palette([*more_roles, *(role for view in views for role in view.counts if role)])
    numbers = {role: number for number, role in enumerate(colours)}
    # A section of the brief has its topic's colour, even where it borrows another role's sentence.
    topics = {t.title: numbers[role] for t in TOPICS for role in t.roles[::-1] if role in numbers}
    return {
        "views": views,
        "colours": colours,
        "numbers": numbers,
        "topics": topics,
        "doubtful": DOUBTFUL,
    }
