"""Training examples, varied as real inputs vary: in splitting, in length and in their parts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from faisla.errors import InputError
from faisla.evaluate.alignment import carry_roles, without_line_breaks
from faisla.judgment import Judgment
from faisla.model.base import Floats, Ints
from faisla.model.fast.features import describe
from faisla.model.fast.table import Table
from faisla.train.fast.schemes import UNKNOWN, Scheme


@dataclass(frozen=True)
class Example:
    described: Floats
    """(sentence, feature), without the context, which changes when sentences are cut."""
    roles: Ints
    """(sentence, scheme)"""
    scheme: int
    """The scheme it was labelled in."""

    def __len__(self) -> int:
        return len(self.roles)

    def __getitem__(self, kept: Ints) -> "Example":
        return Example(self.described[kept], self.roles[kept], self.scheme)


def examples_of(
    judgment: Judgment, own: int, schemes: Sequence[Scheme], phrases: Table, vectors: Table
) -> list[Example]:
    """The judgment as it was labelled, and then as our reader splits it."""
    examples = []
    for version in (judgment, *_as_read(judgment)):
        roles = np.stack([scheme.numbers(version) for scheme in schemes], axis=1)
        roles[:, :own] = UNKNOWN  # AILA's roles are too wide to tell BUILD's.
        texts = [sentence.text for sentence in version.sentences]
        examples.append(Example(describe(texts, phrases, vectors), roles, own))
    return examples


def _as_read(judgment: Judgment) -> Iterator[Judgment]:
    if judgment.id is None:  # Only a BUILD file has the running text.
        return
    for text in (judgment.text, without_line_breaks(judgment.text)):
        with suppress(
            InputError
        ):  # Our reader refuses other languages, but a corpus may be in one.
            read = carry_roles(judgment, Judgment.from_text(text))
            if sentences := [sentence for sentence in read.sentences if sentence.role]:
                yield replace(read, sentences=sentences)


def variations(versions: Sequence[Example], random: np.random.Generator) -> Iterator[Example]:
    """What one epoch sees of a judgment."""
    example = versions[0] if random.random() < 0.4 else versions[random.choice(len(versions))]
    everything, own = np.arange(len(example)), example.roles[:, example.scheme]
    # In BUILD the first passage is the preamble.
    preamble, body = np.split(everything, [np.argmax(own != own[0])])
    kept = body if random.random() < 0.15 else everything
    if random.random() < 0.5:
        for _ in range(2):
            start = random.integers(len(kept))
            kept = np.delete(kept, np.s_[start : start + random.integers(len(kept) // 3 + 1)])
    yield example[kept]

    size = int(2 ** random.uniform(0, 5))
    if random.random() < 0.3:
        # An excerpt.
        start = random.integers(len(example))
        yield example[everything[start : start + size]]
    if random.random() < 0.4:
        # A short order: a caption, perhaps some opening words, and the end.
        opening, end = body[: random.integers(size // 2 + 1)], body[-(size // 2) - 2 :]
        yield example[np.append(preamble[: random.integers(1, 12)], np.union1d(opening, end))]
