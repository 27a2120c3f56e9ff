"""What a judgment's text holds besides its sentences."""

from faisla.judgment.record import Judgment
from faisla.patterns import regex

# A word, as in "costs". A corpus's spans may miss a stray "the", which leaves out no sentence.
_WORD = regex(r"[^\W\d_]{4}")


def blank_furniture(judgment: Judgment) -> str:
    """The text with line breaks in place of its furniture, so that every offset still holds."""
    pieces, done = [], 0
    for span in sorted(judgment.removed, key=lambda span: span.start):
        start, end = max(span.start, done), max(span.end, done)
        pieces += [judgment.text[done:start], "\n" * (end - start)]
        done = end
    return "".join(pieces) + judgment.text[done:]


def omissions(judgment: Judgment) -> set[int]:
    """The indexes before which `Judgment.only` has left sentences out, the end's included.

    No brief is made of such an extract, since the real outcome may be among what is missing.
    """
    text = blank_furniture(judgment)
    ends = [0, *(sentence.end for sentence in judgment.sentences)]
    starts = [*(sentence.start for sentence in judgment.sentences), len(text)]
    gaps = enumerate(zip(ends, starts, strict=True))
    return {index for index, gap in gaps if _WORD.search(text, *gap)}
