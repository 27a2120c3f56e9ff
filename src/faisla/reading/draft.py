"""A document's text on its way to being clean, with the way back to the text as extracted."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter

from msgspec import Struct

from faisla.judgment import ReadingWarning, Removed

Span = tuple[int, int]

PAGE_EDGES = frozenset({"header", "footer", "page number"})
MARKER = "footnote marker"
SEAM = "seam"
"""The kind of a cut that takes out white space alone, and so is not listed as removed."""


class Setting(Struct, gc=False):
    """How a line or a block of the text is set. `Sentence` explains the measures."""

    start: int
    end: int
    indent: float | None = None
    size: float | None = None
    spacing: float | None = None
    italic: bool = False
    blockquote: bool = False


@dataclass(slots=True)
class Extracted:
    """What a format's reader found. Every offset indexes `text`."""

    text: str
    layout: str | None = None
    """`text` at the same length, with its line ends changed to show where paragraphs begin."""
    furniture: list[Removed] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    """In order, and without overlaps. Text that none covers is set in no special way."""
    paged: bool = False
    """The text has pages, even if it has only one and so no form feed."""
    edges_done: bool = False
    """The pages' headers and footers are already in `furniture`."""
    warnings: list[ReadingWarning] = field(default_factory=list)


class Draft:
    """The text that is left after each cut. Lines end in "\\n" and pages in "\\f"."""

    def __init__(self, text: str) -> None:
        self.text = text.replace("\r\n", " \n")
        for unusual, usual in zip("\r\v\x85\u2028\u2029\t\xa0", "\n\n\n\n\n  ", strict=True):
            self.text = self.text.replace(unusual, usual)
        self._cuts: list[tuple[list[int], list[int]]] = []
        self._removed: list[Removed] = []

    def cut(self, furniture: Iterable[Removed]) -> None:
        """Take spans of the present text out, and close the gaps."""
        text = self.text
        gaps: list[tuple[int, int, str]] = []
        for span in sorted(furniture, key=attrgetter("start")):
            self._note(span)
            start, end, filler = _gap(text, span, gaps[-1][1] if gaps else 0)
            if gaps and start <= gaps[-1][1]:
                start, last_end, last_filler = gaps.pop()
                end, filler = max(end, last_end), max(filler, last_filler, key=_FILLERS.index)
            gaps.append((start, end, filler))
        if not gaps:
            return
        pieces, after, before, position = [], [0], [0], 0
        for start, end, filler in gaps:
            pieces += [text[position:start], filler]
            after.append(after[-1] + start - position + len(filler))
            before.append(position := end)
        self.text = "".join([*pieces, text[position:]])
        self._cuts.insert(0, (after, before))

    def origin(self, offset: int) -> int:
        """Where a character of the present text stands in the text as extracted."""
        for after, before in self._cuts:
            piece = bisect_right(after, offset) - 1
            offset += before[piece] - after[piece]
        return offset

    def place(self, origin: int) -> int | None:
        """The reverse of `origin`. None if that character has been cut."""
        offset = origin
        for after, before in reversed(self._cuts):
            piece = bisect_right(before, offset) - 1
            offset += after[piece] - before[piece]
        return offset if offset < len(self.text) and self.origin(offset) == origin else None

    def removed(self, extracted: str) -> list[Removed]:
        """All that was cut, in order and without overlaps."""
        spans: list[Removed] = []
        position = 0
        for span in sorted(self._removed, key=attrgetter("start")):
            start, end = trimmed(extracted, max(span.start, position), span.end)
            if start < end:
                # The parts of one stamp or one header are listed as one.
                if (
                    spans
                    and spans[-1].kind == span.kind
                    and extracted[position:start].strip(" \r\n") == ""
                ):
                    start = spans.pop().start
                spans.append(Removed(start, end, span.kind))
                position = end
        return spans

    def _note(self, span: Removed) -> None:
        start, end = trimmed(self.text, span.start, span.end)
        if start < end:
            self._removed.append(Removed(self.origin(start), self.origin(end - 1) + 1, span.kind))


_FILLERS = ("", " ", "\n", "\f")


def _gap(text: str, span: Removed, floor: int) -> tuple[int, int, str]:
    """A cut with the white space around it, and the one character that stands for that space."""
    start, end = span.start, span.end
    if span.kind in (MARKER, SEAM):
        return start, end, ""
    while start > floor and text[start - 1].isspace():
        start -= 1
    while end < len(text) and text[end].isspace():
        end += 1
    gap = text[start:end]
    if span.kind in PAGE_EDGES or "\f" in gap:
        return start, end, "\f"
    return start, end, "\n" if "\n" in gap else " "


def trimmed(text: str, start: int, end: int) -> Span:
    """A span without the white space at its ends."""
    piece = text[start:end]
    kept = piece.lstrip()
    start += len(piece) - len(kept)
    return start, start + len(kept.rstrip())
