"""Unlabelled judgments, which several networks label together for the one that is kept."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import numpy as np
import torch

from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.table import Table
from faisla.train.fast.examples import Example, examples_of
from faisla.train.fast.fit import logits_of
from faisla.train.fast.network import Network
from faisla.train.fast.schemes import MARKS, Targets

_COPY = 0.3
"""A text with this share of its long sentences in a judgment is a copy of it."""


def without_copies(texts: Iterable[str], held_out: Sequence[Judgment]) -> Iterator[str]:
    """An archive may well hold, in another form, the judgments that a model is scored on."""
    known = set[str]().union(*(_long_sentences(judgment.text) for judgment in held_out))
    for text in texts:
        sentences = _long_sentences(text) if known else set()
        if len(sentences & known) <= _COPY * len(sentences):
            yield text


def _long_sentences(text: str) -> set[str]:
    return {piece for piece in "".join(text.split()).split(".") if len(piece) > 60}


def read_lessons(
    texts: Iterable[str], words: Lexicon, phrases: Table, width: int
) -> Iterator[Example]:
    for text in texts:
        with suppress(InputError):  # An archive of thousands has a few in another language.
            if (judgment := Judgment.from_text(text)).sentences:
                unknown = np.zeros((len(judgment.sentences), width), np.float32)
                for example in examples_of(judgment, unknown, words):
                    example.scores = phrases.scores(example.phrases, example.starts)
                    yield example


def teach(lessons: Sequence[Example], teachers: Iterable[Network], targets: Targets) -> None:
    """Give the lessons the mean of the teachers' chances to learn."""
    lessons = sorted(lessons, key=len)  # To save on padding.

    def chances(teacher: Network) -> torch.Tensor:
        logits = logits_of(teacher, lessons)
        roles = [logits[:, columns].softmax(1) for columns in targets.columns]
        return torch.cat([*roles, logits[:, -len(MARKS) :].sigmoid()], 1)

    mean = torch.stack(list(map(chances, teachers))).mean(0)
    for lesson, wanted in zip(lessons, mean.split(list(map(len, lessons))), strict=True):
        lesson.wanted = wanted.numpy()
