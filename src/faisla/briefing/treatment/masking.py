"""A sentence as the patterns read it: in lower case, with "§" in place of each case's name."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from faisla.judgment import Judgment, Mention, Sentence
from faisla.judgment.omissions import blank_furniture
from faisla.reading.wording import KEPT


class Masked(NamedTuple):
    text: str
    cases: list[int]
    """The index among the authorities of each "§"."""
    in_notes: list[int]
    """The cases that the sentence's footnotes cite."""


def masked_sentences(judgment: Judgment) -> list[Masked]:
    notes = [note.start for note in judgment.footnotes]
    named: dict[int, list[tuple[Mention, int]]] = defaultdict(list)
    found = [Masked(s.text.replace("§", "s").lower(), [], []) for s in judgment.sentences]
    for case, authority in enumerate(judgment.authorities):
        for mention in authority.mentions:
            if mention.sentence is None:
                continue
            note = bisect_right(notes, mention.start) - 1
            if note >= 0 and mention.start < judgment.footnotes[note].end:
                found[mention.sentence].in_notes.append(case)
            else:
                named[mention.sentence].append((mention, case))

    printed = blank_furniture(judgment)
    for at, names in named.items():
        names.sort(key=lambda name: name[0].start)
        text = _masked(printed, judgment.sentences[at], [mention for mention, _ in names])
        found[at] = Masked(text, [case for _, case in names], found[at].in_notes)
    return found


def _masked(printed: str, sentence: Sentence, mentions: list[Mention]) -> str:
    """The clean reading has the letters of the print, so counting them finds a place in it."""
    text, pieces, read, done = sentence.text.replace("§", "s"), [], sentence.start, 0
    for mention in mentions:
        start, end = max(mention.start, read), max(mention.end, read)
        name = _after(text, done, len(KEPT.findall(printed, read, start)) + 1) - 1
        pieces.append(text[done:name])
        read, done = end, _after(text, name, len(KEPT.findall(printed, start, end)))
    return "§".join([*pieces, text[done:]]).lower()


def _after(text: str, start: int, letters: int) -> int:
    """Where so many letters end, not counting spaces and hyphens."""
    while letters:
        end = start + letters
        start, letters = end, text.count(" ", start, end) + text.count("-", start, end)
    return start
