"""What such a model is told of a sentence: its words, its place, and the cues around it."""

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats
from faisla.model.fast import cues
from faisla.model.fast.format1.speakers import COLUMNS, speakers
from faisla.model.fast.inputs import latest
from faisla.model.fast.shape import is_rare, shape_of
from faisla.model.fast.tokens import Tokens

CUES = cues.NAMES[: cues.NAMES.index("quote") + 1]
_CARRIED = [
    (*CUES, *COLUMNS, "opens or closes a quotation").index(name)
    for name in (
        "argues", "counsel", "reply", "court's voice", "weighs", "finds", "lower court", "appeals",
        "report", "introduces", "question", "orders", "heading",
        "side", "speaks for the State", "opens or closes a quotation",
    )
]  # fmt: skip
_FAR = 200
"""Sentences from an end. Beyond it all is middle, so 700 pages look like a long judgment."""


def describe(tokens: Tokens, words: NDArray[np.int32]) -> Floats:
    """(sentence, feature): its cues, speaker and shape."""
    found, rare = cues.Cues(tokens), is_rare(words)
    present = found.present()[:, : len(CUES)]
    return np.hstack([present, speakers(found, rare), shape_of(tokens, rare)])


def in_context(described: Floats) -> Floats:
    """The descriptions of a run of sentences, with columns added for each one's place in it."""
    index = np.minimum(np.arange(len(described), dtype=np.float32), _FAR)
    from_ends = np.stack([index, index[::-1]], axis=1)
    length = from_ends.sum(axis=1, keepdims=True) + 1
    value, distance = latest(described[:, _CARRIED])
    next_value, next_distance = latest(described[::-1, _CARRIED])
    return np.hstack(
        [
            described,
            (2 * index[:, None] + 1) / length - 1,
            np.log(length / 100) / 2,
            *(np.exp(-from_ends / reach) for reach in (2, 8, 32)),
            value * np.exp(-distance / 5),
            value * np.exp(-distance / 40),
            (next_value * np.exp(-next_distance / 5))[::-1],
        ],
        dtype=np.float32,
    )
