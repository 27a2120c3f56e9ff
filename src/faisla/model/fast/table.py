"""Numbers learnt for words or phrases, and their sum over each sentence."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats, Ints
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.tokens import Hashes

_SENTENCES_AT_ONCE = 64
"""Few enough that their rows stay in the processor's cache."""


@dataclass(frozen=True)
class Table:
    """A row of numbers for each known word or phrase, and a row of zeros for the rest."""

    lexicon: Lexicon
    steps: NDArray[np.int8]
    """Eight bits a number keep the wheel small and the look-ups quick."""
    step: Floats
    """What one step is worth in each column."""

    @classmethod
    def of(cls, lexicon: Lexicon, values: NDArray[np.floating]) -> Table:
        step = (np.maximum(np.abs(values).max(axis=0), 1e-9) / 127).astype(np.float32)
        return cls(lexicon, np.rint(values / step).astype(np.int8, order="C"), step)

    def save(self, path: Path) -> None:
        np.savez(path, keys=self.lexicon.keys, steps=self.steps, step=self.step)

    @classmethod
    def load(cls, path: Path) -> Table:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(Lexicon(arrays["keys"]), arrays["steps"], arrays["step"])

    def scores(self, phrases: Hashes, starts: Ints) -> Floats:
        """`pool` of the rows of these (token, n) phrases."""
        return self.pool(self.lexicon.rows(phrases), starts)

    def pool(self, rows: NDArray[np.int32], starts: Ints) -> Floats:
        """(sentence, column): the sum of its known rows, over the root of their number."""
        known, edges = known_rows(rows, starts)
        sums = [
            np.add.reduceat(
                self.steps.take(known[edges[first] : edges[last]], axis=0).astype(np.float32),
                edges[first:last] - edges[first],
            )
            for first, last in pairwise([*range(0, len(starts), _SENTENCES_AT_ONCE), len(starts)])
        ]
        sizes = np.sqrt(np.diff(edges), dtype=np.float32)
        return np.asarray(np.vstack(sums) * self.step / sizes[:, None])


def known_rows(rows: NDArray[np.int32], starts: Ints) -> tuple[NDArray[np.int32], Ints]:
    """Of (token, n) rows, the known ones, and where in these each sentence starts and all end."""
    known = rows > 0
    known[starts, 0] = True  # So that no sentence is empty.
    counts = np.add.reduceat(known.ravel(), starts * rows.shape[1], dtype=np.int64)
    return rows[known], np.append(0, counts.cumsum())
