"""A sentence's shape: its length, its letter case, and the marks at its ends."""

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats
from faisla.model.fast.tokens import Tokens

_COMMON_WORDS = 1500


def is_rare(words: NDArray[np.int32]) -> NDArray[np.bool_]:
    """`words` ranks each token by frequency."""
    return np.asarray((words == 0) | (words > _COMMON_WORDS))


def shape_of(tokens: Tokens, rare: NDArray[np.bool_]) -> Floats:
    """(sentence, feature). The first says whether it opens or closes a quotation."""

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
