"""A judgment cut into passages, each with an id that says what a search filters and ranks by.

A *place* is a judgment's id and a position in it. A passage's id is the place of its first
sentence, then its standing, then its role's id. So no match is looked up in another table.
"""

from collections.abc import Iterator
from enum import IntEnum
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from faisla.judgment import Judgment, Sentence
from faisla.roles import THE_COURTS

ROLE_BITS, STANDING_BITS, POSITION_BITS = 10, 4, 24
PLACE_SHIFT = ROLE_BITS + STANDING_BITS
JUDGMENT_SHIFT = PLACE_SHIFT + POSITION_BITS

MOST_SENTENCES = 50
"""An annexure can pass for one paragraph. Whole, it would match any query and be slow to show."""
_HOLDINGS = 5
_LONGEST_HEADING = 14  # Words.


class Standing(IntEnum):
    """Whose words a passage is. Up to `NOTE` they are the court's own."""

    HOLDING = 0
    REASONS = 1
    NARRATIVE = 2
    NOTE = 3
    COUNSEL = 4
    DISSENT = 5
    QUOTATION = 6
    ASIDE = 7
    """A cause title, a headnote, or a footnote to words that are not the court's."""
    HEADING = 8


class Passage(NamedTuple):
    part: int
    """The position at which its paragraph starts."""
    positions: list[int]
    """Of its sentences. Footnotes are counted on from the last sentence."""
    role: str | None
    standing: Standing


def place(judgment: int, position: int = 0) -> int:
    return judgment << POSITION_BITS | position


def places(judgment: int) -> tuple[int, int]:
    """A judgment's first and last place, for BETWEEN."""
    return place(judgment), place(judgment + 1) - 1


def position(place: int) -> int:
    return place & ((1 << POSITION_BITS) - 1)


def passage_id(place: int, standing: int, role: int) -> int:
    return place << PLACE_SHIFT | standing << ROLE_BITS | role


def standing_in(id: str) -> str:
    """SQL for the standing within a passage's id."""
    return f"(({id} >> {ROLE_BITS}) & {(1 << STANDING_BITS) - 1})"


def role_in(id: str) -> str:
    return f"({id} & {(1 << ROLE_BITS) - 1})"


def passages(judgment: Judgment) -> Iterator[Passage]:
    """Each paragraph's sentences of one role and one voice, and then each footnote."""
    sentences = judgment.sentences
    standings = [_standing(judgment, sentence) for sentence in sentences]
    reasons = [at for at, standing in enumerate(standings) if standing == Standing.REASONS]
    best = _holdings(sentences, reasons)
    for part in _parts(sentences):
        voices: dict[tuple[str | None, Standing], list[int]] = {}
        for at in part:
            voices.setdefault((sentences[at].role, standings[at]), []).append(at)
        for (role, standing), positions in voices.items():
            holds = standing == Standing.REASONS and not best.isdisjoint(positions)
            yield Passage(part[0], positions, role, Standing.HOLDING if holds else standing)
    for at, note in enumerate(judgment.footnotes, len(sentences)):
        if note.sentence is None:
            yield Passage(at, [at], None, Standing.ASIDE)
        else:
            standing = Standing.NOTE if standings[note.sentence] < Standing.NOTE else Standing.ASIDE
            yield Passage(at, [at], sentences[note.sentence].role, standing)


def _holdings(sentences: list[Sentence], reasons: list[int]) -> set[int]:
    """Those that a lawyer is likeliest to quote; from a model that does not say, the RATIO."""
    if scored := {at: score for at in reasons if (score := sentences[at].holding) is not None}:
        return set(nlargest(_HOLDINGS, scored, key=scored.__getitem__))
    return {at for at in reasons if sentences[at].role == "RATIO"}


def _parts(sentences: list[Sentence]) -> Iterator[list[int]]:
    def paragraph(at: int) -> object:
        return sentences[at].opinion, sentences[at].paragraph or sentences[at].block

    for _, group in groupby(range(len(sentences)), paragraph):
        positions = list(group)
        for start in range(0, len(positions), MOST_SENTENCES):
            yield positions[start : start + MOST_SENTENCES]


def _standing(judgment: Judgment, sentence: Sentence) -> Standing:
    role = sentence.role or ""
    if sentence.caption or sentence.headnote or role == "PREAMBLE":
        return Standing.ASIDE
    if _is_heading(sentence):
        return Standing.HEADING
    if sentence.quoted:
        return Standing.QUOTATION
    if role.startswith("ARG"):
        return Standing.COUNSEL
    if not judgment.is_courts_own(sentence):
        return Standing.DISSENT
    return Standing.REASONS if role in THE_COURTS else Standing.NARRATIVE


def _is_heading(sentence: Sentence) -> bool:
    """ "ANTICIPATORY BAIL." and "B. The scope of bail:" are; "Appeal allowed" is an order."""
    text = sentence.text
    if text.count(" ", 0, 200) >= _LONGEST_HEADING or sentence.role == "RPC":
        return False
    has_stop = text.rstrip("\"'”’)]").endswith((".", "?", "!", ";", ","))
    return not has_stop or text.isupper() or text.istitle() or sentence.role == "NONE"
