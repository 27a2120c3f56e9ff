"""Roles carried between two splittings of one text."""

from collections import Counter
from dataclasses import replace

import numpy as np

from faisla.judgment import Judgment


def carry_roles(source: Judgment, target: Judgment) -> Judgment:
    """`target`, each sentence with the role that covers most of it in `source`, or None."""
    owner = np.full(len(source.text), -1)
    for index, sentence in enumerate(source.sentences):
        owner[sentence.start : sentence.end] = index

    def role(start: int, end: int) -> str | None:
        cover: Counter[str | None] = Counter()
        for index, count in zip(*np.unique(owner[start:end], return_counts=True), strict=True):
            if index >= 0:
                cover[source.sentences[index].role] += count
        return cover.most_common(1)[0][0] if cover else None

    return replace(target, sentences=[s.with_role(role(s.start, s.end)) for s in target.sentences])


def without_line_breaks(text: str) -> str:
    """The text as one line, with every character where it was."""
    return text.replace("\n", " ").replace("\r", " ")
