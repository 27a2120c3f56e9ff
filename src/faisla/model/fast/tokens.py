"""Words and phrases as 64-bit hashes, computed for a whole judgment at once.

No Python code runs per word: that is where most of the model's speed comes from.
"""

import string
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats, Ints

Hashes = NDArray[np.uint64]

LONGEST_PHRASE = 3
_SPACE, _LETTER, _DIGIT, _MARK = range(4)
_ODD = 0x9E3779B97F4A7C15
_HASHED_LETTERS = 24
_POWERS = np.array([pow(_ODD, n + 1, 2**64) for n in range(_HASHED_LETTERS)], np.uint64)
_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", "``": '"', "''": '"', "–": "-", "—": "-"}


def _byte_table(default: int, values: dict[str, int]) -> bytes:
    table = bytearray([default]) * 256
    for characters, value in values.items():
        for character in characters:
            table[ord(character)] = value
    return bytes(table)


# Bytes beyond ASCII count as letters, so that a word in another script is one unknown word.
_KINDS = _byte_table(
    _LETTER, {" ": _SPACE, string.digits: _DIGIT, string.punctuation + "\n": _MARK}
)
_FOLDED = bytes.maketrans(
    (string.ascii_uppercase + string.digits).encode(), (string.ascii_lowercase + "0" * 10).encode()
)


@dataclass(frozen=True)
class Tokens:
    """The words, numbers and marks of some sentences. A line-break token opens each sentence."""

    phrases: Hashes
    """(token, n): the hash of the n + 1 tokens that start there; letter case and digits folded."""
    first_byte: NDArray[np.uint8]
    last_byte: NDArray[np.uint8]
    starts: Ints
    """Each sentence's first token."""
    lengths: Ints
    sentence: Ints
    """Each token's sentence."""

    @property
    def words(self) -> Hashes:
        return self.phrases[:, 0]

    def count(self, where: NDArray[np.bool_]) -> Floats:
        """How many tokens of each sentence are marked."""
        return np.add.reduceat(where, self.starts, dtype=np.float32)


def tokenize(sentences: Sequence[str]) -> Tokens:
    # A final stop says more of a corpus than of a sentence: AILA's training set has none.
    text = "\n" + "\n".join([sentence.replace("\n", " ").rstrip(". ") for sentence in sentences])
    for typographic, plain in _PLAIN.items():
        text = text.replace(typographic, plain)
    encoded = text.encode(errors="replace")
    kinds = np.frombuffer(encoded.translate(_KINDS), np.uint8)
    opens = kinds == _MARK
    opens[1:] |= kinds[1:] != kinds[:-1]
    first = np.flatnonzero(opens)
    sizes = np.diff(first, append=len(encoded))

    place_in_token = np.arange(len(encoded)) - np.repeat(first, sizes)
    terms = _POWERS.take(place_in_token, mode="clip")
    terms *= np.frombuffer(encoded.translate(_FOLDED), np.uint8)
    visible = kinds[first] != _SPACE
    words = np.add.reduceat(terms, first)[visible]
    first, sizes = first[visible], sizes[visible]

    raw = np.frombuffer(encoded, np.uint8)
    starts = np.flatnonzero(raw[first] == ord("\n"))
    lengths = np.diff(starts, append=len(words))
    sentence = np.repeat(np.arange(len(starts)), lengths)
    phrases = _phrases(words, starts + lengths)
    return Tokens(phrases, raw[first], raw[first + sizes - 1], starts, lengths, sentence)


def _phrases(words: Hashes, ends: Ints) -> Hashes:
    """A phrase that would run past its sentence's end has the hash 0."""
    phrases = np.zeros((len(words), LONGEST_PHRASE), np.uint64)
    current = phrases[:, 0] = _scramble(words)
    for n in range(1, LONGEST_PHRASE):
        current = phrases[:-n, n] = _scramble(current[:-1] + words[n:])
        for back in range(1, n + 1):
            phrases[np.maximum(ends - back, 0), n] = 0
    return phrases


def _scramble(hashes: Hashes) -> Hashes:
    return (hashes ^ (hashes >> np.uint64(29))) * np.uint64(_ODD)


def phrase_hashes(phrases: Sequence[str]) -> Hashes:
    """The hashes that these phrases, of at most `LONGEST_PHRASE` tokens, have in any sentence."""
    tokens = tokenize(phrases)
    return np.asarray(tokens.phrases[tokens.starts + 1, tokens.lengths - 2])
