"""Where the page shows each footnote's mark."""

from collections.abc import Sequence
from itertools import groupby

from faisla.judgment import Footnote, Sentence

Piece = tuple[str, int | None]
"""Some words, and the index of the note whose mark follows them."""


def marked(sentences: Sequence[Sentence], notes: list[Footnote]) -> dict[int, list[Piece]]:
    """The sentences that carry marks, cut after each."""
    pieces: dict[int, list[Piece]] = {}
    carried = sorted(
        (n.sentence, n.offset, i) for i, n in enumerate(notes) if n.sentence is not None
    )
    for index, group in groupby(carried, lambda mark: mark[0]):
        text, done, pieces[index] = sentences[index].text, 0, []
        for _, offset, note in group:
            pieces[index].append((text[done:offset], note))
            done = offset
        pieces[index].append((text[done:], None))
    return pieces
