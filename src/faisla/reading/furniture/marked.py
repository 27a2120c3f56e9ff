"""Which of the lines that Indian Kanoon marks as a page's footer really are one.

The site marks whatever ends in a number after a run of spaces, and so also takes a table's rows, a
caption's case number, and now and then a line of a sentence.
"""

from collections import Counter
from collections.abc import Iterator

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import PAGE_EDGES
from faisla.reading.furniture.running import CASE_NUMBER, shapes

# "Digitally signed by": a stamp that is printed once, with a name and a date in the lines nearby.
_SIGNED = regex(r"Signature Not Verified|Digitally [Ss]igned")
_PAGE = regex(r"(?i)\bpage\b")  # "W.P. 9/2031 Page 2 of 2", in an order too short to repeat it.
_NEAR = 800  # Characters. A stamp's lines may be shuffled into those of a paragraph.


def confirmed(text: str, furniture: list[Removed]) -> Iterator[Removed]:
    """The furniture, less the footers that nothing bears out."""
    lines = [
        " ".join(text[s.start : s.end].split()) if s.kind == "footer" else "" for s in furniture
    ]
    likenesses = [{line, *shapes(line)} for line in lines]
    uses = Counter(shape for likeness in likenesses for shape in likeness)
    sure = [
        span.kind != "footer"
        or any(uses[shape] > 1 for shape in likeness)
        or _PAGE.search(line)
        or _SIGNED.search(text, max(span.start - _NEAR, 0), span.end + _NEAR)
        for span, line, likeness in zip(furniture, lines, likenesses, strict=True)
    ]

    def touches_edge(index: int, other: int) -> bool:
        if not (0 <= other < len(sure) and sure[other] and furniture[other].kind in PAGE_EDGES):
            return False
        return not text[
            furniture[min(index, other)].end : furniture[max(index, other)].start
        ].strip()

    for n, span in enumerate(furniture):
        if sure[n] or (
            CASE_NUMBER.search(lines[n]) and (touches_edge(n, n - 1) or touches_edge(n, n + 1))
        ):
            yield span
