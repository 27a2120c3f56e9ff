"""One printed page: its text, where each line stands, and which numbers are raised."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from statistics import mode
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace


class Box(NamedTuple):
    """In points, from the bottom left."""

    left: float
    bottom: float
    right: float
    top: float


def around(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


class Word(NamedTuple):
    start: int
    end: int
    box: Box
    """Where it stands when the page is upright."""
    place: Box
    """The same in the PDF page's own units, which turning the page does not change."""


class Line(Struct, gc=False):
    """Offsets index the page's text. Measures are in points, from the bottom left.

    What there is one of for each line is a `Struct`: quick to make, and never garbage-collected.
    """

    start: int
    end: int
    x: float
    y: float
    size: float
    slanted: bool = False
    italic: bool = False
    furniture: str | None = None
    """Its kind, where the page alone shows that the line is not the judgment's."""


class Raised(NamedTuple):
    start: int
    end: int
    beside: float
    """The size of the text that it is raised from."""


@dataclass(slots=True)
class Page:
    text: str
    lines: list[Line]
    width: float
    height: float
    raised: list[Raised] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    """Empty on an ordinary page, whose text is PDFium's characters as they come."""
    scanned: bool = False

    def text_of(self, part: Line | Word) -> str:
        return self.text[part.start : part.end]

    def words_of(self, line: Line) -> list[Word]:
        first = bisect_left(self.words, line.start, key=attrgetter("start"))
        return self.words[first : bisect_left(self.words, line.end, key=attrgetter("start"))]


def part_of(line: Line, words: list[Word]) -> Line:
    return replace(line, start=words[0].start, end=words[-1].end, x=words[0].box.left)


def rearranged(like: Page, parts: Iterable[tuple[Page, Line]]) -> Page:
    """A page with these lines of other pages, in this order."""
    new = Page("", [], like.width, like.height, scanned=like.scanned)
    pieces, position = [], 0
    for page, line in parts:
        by = position - line.start
        new.lines.append(replace(line, start=position, end=line.end + by))
        new.words += [w._replace(start=w.start + by, end=w.end + by) for w in page.words_of(line)]
        new.raised += [
            Raised(start + by, end + by, beside)
            for start, end, beside in page.raised
            if line.start <= start < line.end
        ]
        is_hyphenated = page.text.startswith("\ufffe", line.end)
        pieces.append(page.text_of(line) + ("\ufffe" if is_hyphenated else "\r\n"))
        position += len(pieces[-1])
    new.text = "".join(pieces)
    return new


def blocks(lines: list[Line]) -> Iterator[list[Line]]:
    """Runs of lines that follow each other down the page, in one size and without a gap."""
    first = 0
    for index, (upper, lower) in enumerate(pairwise(lines), 1):
        if not -1 < upper.y - lower.y < 4 * upper.size or abs(upper.size - lower.size) > 1.5:
            yield lines[first:index]
            first = index
    if lines:
        yield lines[first:]


def pitch(lines: list[Line]) -> int:
    """The usual drop from one line to the next."""
    drops = [round(upper.y - lower.y) for upper, lower in pairwise(lines)]
    return mode([drop for drop in drops if drop > 5] or [0])
