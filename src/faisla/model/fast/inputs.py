"""What the network is given, in training and in use alike."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats, Ints
from faisla.model.fast import cues, speakers
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.shape import is_rare, shape_of
from faisla.model.fast.state import state_side
from faisla.model.fast.structure import OPENS_BLOCK, SET_OFF, Parties, overall
from faisla.model.fast.tokens import Tokens

FIRST_TOKENS, LAST_TOKENS = 40, 8
"""Of a long sentence, these are read word by word. Its phrases are all counted."""
KINDS = 24
SIGNS = len(speakers.COLUMNS) + 1
"""A sentence's first features are signs of its side, which the other side would have negated."""
_NAMED = (*speakers.COLUMNS, "whose name", *cues.NAMES)
_CARRIED = [
    _NAMED.index(name)
    for name in ("side", "counsel's name", "argues", "reply", "weighs", "court's voice")
]
_FAR = 200
"""Sentences from an end. Beyond it all is middle, so 700 pages look like a long judgment."""


class Wording(NamedTuple):
    described: Floats
    """(sentence, feature)"""
    words: NDArray[np.int32]
    kinds: NDArray[np.int32]
    """Each token's letter case, whose name it is part of, and whether it opens its sentence."""
    owners: Ints
    """Each token's sentence."""

    @classmethod
    def of(cls, tokens: Tokens, lexicon: Lexicon, parties: Parties) -> Wording:
        words = lexicon.rows(tokens.words)
        found, rare = cues.Cues(tokens), is_rare(words)
        first, last = (
            each - np.uint8(ord("A")) < 26 for each in (tokens.first_byte, tokens.last_byte)
        )
        names, named = np.flatnonzero(rare & first), np.zeros((2, len(words)), bool)
        for row, party in zip(named, (parties.petitioners, parties.respondents), strict=True):
            row[names] = (tokens.words[names, None] == party[:20]).any(1)
        signs_of_state = (*state_side(found), parties.state)
        state = float(np.clip(np.dot(signs_of_state, (1.5, 1.5, 1, 1)), -1, 1))
        described = [
            speakers.speakers(found, state, list(map(np.flatnonzero, named))),
            np.subtract(*(np.sign(tokens.count(row)) for row in named))[:, None],
            found.present(),
            shape_of(tokens, rare),
            np.broadcast_to(signs_of_state, (len(tokens.starts), len(signs_of_state))),
        ]
        place = np.arange(len(words)) - tokens.starts[tokens.sentence]
        kinds = first + 2 * last + 4 * named[0] + 8 * named[1] + 12 * (place < 8)
        kept = (place < FIRST_TOKENS) | (tokens.lengths[tokens.sentence] - place <= LAST_TOKENS)
        return cls(
            np.hstack(described, dtype=np.float32),
            words[kept],
            kinds[kept].astype(np.int32),
            tokens.sentence[kept],
        )


def in_order(
    structure: Floats,
    described: Floats,
    scores: Floats,
    aside: float = 0,
    before: int = 0,
    after: int = 0,
) -> tuple[Floats, Ints]:
    """The features of a run of sentences with each one's place, and the index of each one's lead.

    A quotation's lead is the sentence that introduces it; any other's is the first of its block.
    `aside` is 0 for the main corpus's habits, and 1 for the others'. `before` and `after`
    count the opinion's sentences outside the run.
    """
    index = np.arange(len(structure))
    from_ends = np.stack([index + before, index[::-1] + after], 1).clip(0, _FAR).astype(np.float32)
    length = from_ends.sum(axis=1, keepdims=True) + 1
    places = [
        (2 * from_ends[:, :1] + 1) / length - 1,
        np.log(length / 100) / 2,
        *(np.exp(-from_ends / reach) for reach in (2, 8, 32)),
        np.full_like(length, aside),
    ]
    set_off = structure[:, SET_OFF] > 0
    leads = ~set_off & (np.append(set_off[1:], False) | (structure[:, OPENS_BLOCK] > 0))
    return np.hstack(
        [described, structure, overall(structure), scores, *places, *_carried(described)]
    ), np.maximum.accumulate(index * leads)


def _carried(described: Floats) -> list[Floats]:
    """Who spoke last and next. An argument may outlast a network's memory of whose it is."""
    signs = described[:, _CARRIED]
    (value, distance), (next_value, next_distance) = latest(signs), latest(signs[::-1])
    sides = signs[:, :1] * [1, -1]
    so_far = np.vstack([[0, 0], sides.clip(0).cumsum(0)])
    index = np.arange(1, len(so_far))
    lately = [so_far[index] - so_far[(index - reach).clip(0)] for reach in (12, 60)]
    return [
        value * np.exp(-distance / 40),
        (next_value * np.exp(-next_distance / 20))[::-1, :2],
        *(np.tanh(votes / 3).astype(np.float32) for votes in lately),
        (so_far[1:] / (so_far[-1] + 1)).astype(np.float32),
    ]


def latest(columns: Floats) -> tuple[Floats, Floats]:
    """In each column, the last value so far that is not 0, and how many sentences ago it was."""
    index = np.arange(len(columns))[:, None]
    last = np.maximum.accumulate(index * (columns != 0))
    distance = np.minimum(index - last, _FAR).astype(np.float32)
    return np.take_along_axis(columns, last, 0), distance
