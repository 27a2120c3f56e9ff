"""Footnotes and their marks. They are in no sentence, yet they hold most of the citations."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, pairwise

from faisla.judgment import Judgment, Sentence

# What a sentence's clean reading keeps of its printed characters, one for one.
_KEPT = re.compile(r"[^\s\x00-\x1f\xad\u200b\u2060\ufeff\ufffe-]")
_BROKEN_WORD = re.compile(r"[\xad\ufffe]\s*")
_NUMBER = re.compile(r"(?m)(?:(?P<line>^ *)| )(?P<number>\d{1,3})(?!\d)")
_VOLUME = re.compile(r"[(\[]\d{4}[)\]]\s+(\d+)\s[A-Za-z.()\s]{1,30}\d")  # As in (2009) 8 SCC 539.

Piece = tuple[str, int | None]
"""Some words, and the index of the note whose mark follows them."""


@dataclass
class Note:
    number: str
    """Empty where a note runs on from the page before, or its mark was not found."""
    text: str
    sentence: int | None = None
    """The index of the sentence that carries its mark."""
    offset: int = 0
    """Where the mark stands in that sentence's clean text."""


def footnotes(judgment: Judgment, text: str) -> list[Note]:
    """The notes in order. `text` is the judgment's, with its furniture blanked."""
    starts = [sentence.start for sentence in judgment.sentences]
    notes, marks = [], {}
    for span in sorted(judgment.removed, key=lambda span: span.start):
        printed = judgment.text[span.start : span.end].strip()
        if span.kind == "footnote marker":
            marks[printed] = span.start
        elif span.kind == "footnote":
            for note in _split(printed, marks):
                at = marks.pop(note.number, -1)
                if (index := bisect_right(starts, at) - 1) >= 0:
                    sentence = judgment.sentences[index]
                    # Words between them mean that an extract has left the mark's sentence out.
                    if not _KEPT.search(text, sentence.end, at):
                        note.sentence, note.offset = index, _offset(sentence, text, at)
                notes.append(note)
    return notes


def _split(printed: str, marks: Container[str]) -> Iterator[Note]:
    """A page's notes. A wrong cut would give a mark another's citation, so doubt leaves none."""
    volumes = {citation.start(1) for citation in _VOLUME.finditer(printed)}
    numbers = [found for found in _NUMBER.finditer(printed) if found.start("number") not in volumes]
    begin_lines = {found["number"] for found in numbers if found["line"] is not None}
    openings, last = {0: ""}, None
    for found in numbers:
        number = found["number"]
        is_next = last is not None and int(number) == last + 1
        if found["line"] is None:
            opens = is_next and number in marks and number not in begin_lines
        else:
            opens = is_next or (number in marks and (last is None or int(number) > last))
        if opens:
            openings[found.start()], last = number, int(number)
    for start, end in pairwise([*openings, len(printed)]):
        words = printed[start:end].strip().removeprefix(openings[start]).lstrip(".")
        yield Note(openings[start], " ".join(_BROKEN_WORD.sub("-", words).split()))


def marked(sentences: Sequence[Sentence], notes: list[Note]) -> dict[int, list[Piece]]:
    """The sentences that carry marks, cut after each."""
    pieces: dict[int, list[Piece]] = {}
    carried = sorted(
        (n.sentence, n.offset, i) for i, n in enumerate(notes) if n.sentence is not None
    )
    for index, group in groupby(carried, lambda mark: mark[0]):
        text, done, pieces[index] = sentences[index].text, 0, []
        for _, offset, note in group:
            pieces[index].append((text[done:offset], note))
            done = offset
        pieces[index].append((text[done:], None))
    return pieces


def _offset(sentence: Sentence, text: str, at: int) -> int:
    before = len(_KEPT.findall(text, sentence.start, min(at, sentence.end)))
    last = next(islice(_KEPT.finditer(sentence.text), max(before - 1, 0), None), None)
    return last.end() if last else len(sentence.text)
