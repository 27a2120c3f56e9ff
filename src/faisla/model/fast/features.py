"""What a sentence's own words say: its cues, its speaker and its shape."""

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats
from faisla.model.fast import cues
from faisla.model.fast.speakers import COLUMNS, speakers
from faisla.model.fast.tokens import Tokens

NAMED_COLUMNS = (*cues.NAMES, *COLUMNS, "opens or closes a quotation")
"""The first columns of a description."""
_COMMON_WORDS = 1500


def describe(tokens: Tokens, words: NDArray[np.int32]) -> Floats:
    """(sentence, feature): its cues, speaker and shape. `words` ranks each token by frequency."""
    found, rare = cues.Cues(tokens), is_rare(words)
    return np.hstack([found.present(), speakers(found, rare), _shape(tokens, rare)])


def is_rare(words: NDArray[np.int32]) -> NDArray[np.bool_]:
    return np.asarray((words == 0) | (words > _COMMON_WORDS))


def _shape(tokens: Tokens, rare: NDArray[np.bool_]) -> Floats:
    def within(values: NDArray[np.uint8], low: str, high: str) -> NDArray[np.bool_]:
        return values - np.uint8(ord(low)) <= ord(high) - ord(low)

    first, last, lengths = tokens.first_byte, tokens.last_byte, tokens.lengths
    ends = tokens.starts + lengths - 1
    opening, closing = first[np.minimum(tokens.starts + 1, ends)], last[ends]
    is_quote = first == ord('"')
    # A quotation mark that opens has a capital after it; one that closes has a stop before it.
    opens_quote = is_quote & np.roll(within(first, "A", "Z") | within(first, "0", "9"), -1)
    closes_quote = is_quote & np.roll(first == ord("."), 1)
    shares = (within(first, "A", "Z"), within(last, "A", "Z"), within(first, "0", "9"), rare)
    columns = [
        np.sign(tokens.count(opens_quote) - tokens.count(closes_quote)),
        np.log(lengths) - 3,
        lengths < 6,
        *(2 * tokens.count(marked) / lengths for marked in shares),
        within(opening, "0", "9"),
        within(opening, "a", "z"),
        opening == ord("("),
        opening == ord('"'),
        (closing == ord(":")) | (closing == ord("-")),
        closing == ord("?"),
        within(closing, "0", "9"),
        closing == ord('"'),
    ]
    return np.stack(columns, axis=1, dtype=np.float32)
