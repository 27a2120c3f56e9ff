"""Roles that a person chose. They outlast the labels, and follow their words into a new reading."""

import sqlite3
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from faisla.judgment import Judgment, Sentence
from faisla.library.search.store import records
from faisla.library.search.store.entries import entry
from faisla.library.search.store.passages import place, places, position

_FEWEST_LETTERS = 20
"""A shorter sentence, such as "Heard.", is found inside others by chance."""


class Correction(NamedTuple):
    role: str | None
    made_at: float
    file: str | None = None
    """The saved file that brought it, unless it was made in the library."""


Corrections = dict[int, Correction]
"""By the sentence's index."""


def load(database: sqlite3.Connection, id: int) -> tuple[Judgment, Corrections]:
    """A judgment with the roles that it had before, and its corrections."""
    judgment, found = records.load(database, id), {}
    for row in database.execute(
        "SELECT * FROM corrections WHERE place BETWEEN ? AND ?", places(id)
    ):
        at = position(row["place"])
        found[at] = Correction(row["role"], row["made_at"], row["file"])
        judgment.sentences[at] = replace(
            judgment.sentences[at], role=row["was"], confidence=row["confidence"], corrected=False
        )
    return judgment, found


def write(database: sqlite3.Connection, id: int, judgment: Judgment, made: Corrections) -> None:
    """Store a judgment with these corrections, and no others."""
    from faisla.briefing.treatment import with_treatment

    sentences, rows = list(judgment.sentences), []
    for at, correction in made.items():
        before = sentences[at]
        rows.append((place(id, at), *correction, before.role, before.confidence))
        sentences[at] = replace(before, role=correction.role, confidence=None, corrected=True)
    corrected = with_treatment(replace(judgment, sentences=sentences), keeps_roles=True)
    records.write(database, id, entry(corrected))
    records.insert(database, "corrections", rows)


def are_any(database: sqlite3.Connection, id: int) -> bool:
    query = "SELECT 1 FROM corrections WHERE place BETWEEN ? AND ?"
    return database.execute(query, places(id)).fetchone() is not None


def brought(judgment: Judgment, made_at: float, file: str) -> Corrections:
    """Those that a saved record comes with."""
    sentences = enumerate(judgment.sentences)
    return {at: Correction(s.role, made_at, file) for at, s in sentences if s.corrected}


def merged(*several: Corrections) -> Corrections:
    """Of two corrections to one sentence, the later holds."""
    each = (item for corrections in several for item in corrections.items())
    return dict(sorted(each, key=lambda item: item[1].made_at))


def carried(made: Corrections, old: Judgment, new: Judgment) -> Corrections:
    """The same corrections in another reading, whose sentences may be split or joined otherwise."""
    if not made:
        return {}
    before, after = ([_letters(sentence) for sentence in j.sentences] for j in (old, new))
    were, are = _positions(before), _positions(after)
    moved = {}
    for at, correction in made.items():
        words = before[at]
        if len(are[words]) == len(were[words]):
            moved[are[words][were[words].index(at)]] = correction
        elif are[words]:
            guess = at * len(after) / len(before)
            moved[min(are[words], key=lambda other: abs(other - guess))] = correction
        else:
            for other, others_words in enumerate(after):
                if not were.get(others_words) and _is_recut(words, others_words):
                    moved[other] = correction
    return moved


def _is_recut(old: str, new: str) -> bool:
    """Whether the new sentence is a piece of the old, or mostly the old with a little more."""
    is_piece = len(new) >= _FEWEST_LETTERS and new in old
    return is_piece or (len(old) >= max(_FEWEST_LETTERS, len(new) / 2) and old in new)


def _letters(sentence: Sentence) -> str:
    return "".join(filter(str.isalpha, sentence.text))


def _positions(texts: list[str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for at, text in enumerate(texts):
        found[text].append(at)
    return found
