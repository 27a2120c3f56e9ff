"""From the hash of a word or phrase to its row in a table."""

import numpy as np
from numpy.typing import NDArray

from faisla.model.fast.tokens import Hashes


class Lexicon:
    """Rows count from 1; row 0 is for all that is unknown.

    One look at a sparse array of slots is several times as fast as a binary search. Where two keys
    want one slot, the earlier has it and the later is unknown, so give the frequent ones first.
    """

    def __init__(self, keys: Hashes, slots_per_key: int = 8) -> None:
        self.keys = keys
        bits = max(len(keys) * slots_per_key, 2).bit_length()
        self._shift = np.uint64(64 - bits)
        self._key_of_row = np.concatenate([np.zeros(1, np.uint64), keys])
        self._slots = np.zeros(2**bits, np.int32)
        self._slots[keys[::-1] >> self._shift] = np.arange(len(keys), 0, -1)

    def __len__(self) -> int:
        return len(self._key_of_row)

    def rows(self, hashes: Hashes) -> NDArray[np.int32]:
        rows = self._slots.take((hashes >> self._shift).view(np.int64))
        rows *= self._key_of_row.take(rows) == hashes
        return rows
