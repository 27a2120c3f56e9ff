"""Furniture that is known by its place on the pages: headers, footers and watermarks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from operator import attrgetter

from faisla.judgment import Removed
from faisla.reading.formats.printed.page import Line, Page, pitch
from faisla.reading.furniture.running import (
    CASE_NUMBER,
    DEPTH,
    EdgeLine,
    find_repeated,
    kind_of,
    reads_as_prose,
)

Placed = list[tuple[Page, int]]
"""Each page, with where its text begins in the whole."""


def find_running(placed: Placed, size: float) -> Iterator[Removed]:
    """`size` is that of the body's type."""

    def edge_line(page: Page, start: int, line: Line) -> EdgeLine:
        text = page.text[line.start : line.end]
        small_print = line.size < 0.8 * size and len(text) > 30
        return EdgeLine(start + line.start, start + line.end, text, small_print)

    tops, bottoms = [], []
    for index, (page, start) in enumerate(placed):
        level = [line for line in page.lines if not (line.slanted or line.furniture)]
        upwards = sorted(level, key=attrgetter("y"))
        top = [line for line in upwards[: -DEPTH - 1 : -1] if line.y > 0.8 * page.height]
        bottom = [line for line in upwards[:DEPTH] if line.y < 0.22 * page.height]
        tops.append([edge_line(page, start, line) for line in top])
        bottoms.append([edge_line(page, start, line) for line in bottom])
        if len(placed) <= 2:
            yield from _find_lone(placed, index, upwards[::-1], len(top), "header")
            yield from _find_lone(placed, index, upwards, len(bottom), "footer")
    yield from find_repeated(tops, "header")
    yield from find_repeated(bottoms, "footer")


def _find_lone(
    placed: Placed, index: int, inwards: list[Line], depth: int, edge: str
) -> Iterator[Removed]:
    """In a short order nothing recurs, but a header stands apart and numbers the page or case."""
    page, start = placed[index]
    own_number = re.compile(
        rf"(?i)(?<![\d/.]){index + 1} ?(?:of|/) ?{len(placed)}(?![\d/])"
        rf"|(?:^\W*(?:page ?)?| -+ ?){index + 1}[^\w.]*$"
    )

    def is_label(line: Line) -> bool:
        text = page.text[line.start : line.end]
        if index and CASE_NUMBER.search(text):
            return True
        return bool(own_number.search(text)) and not reads_as_prose(text)

    lines = list(takewhile(is_label, inwards[:depth]))
    if not 0 < len(lines) < len(inwards):
        return
    texts = [page.text[line.start : line.end] for line in lines]
    first_page = set(re.findall(r"\d+", placed[0][0].text))
    repeats = all(first_page.issuperset(re.findall(r"\d+", text)) for text in texts)
    gap = abs(lines[-1].y - inwards[len(lines)].y)
    if gap > 1.3 * pitch(page.lines) and (repeats or any(map(own_number.search, texts))):
        for line, text in zip(lines, texts, strict=True):
            yield Removed(start + line.start, start + line.end, kind_of(text, edge))


def find_watermarks(placed: Placed, size: float) -> Iterator[Removed]:
    """A few lines that run across a page of level text, or large words on most pages."""
    large = defaultdict(list)
    for page, start in placed:
        odd = [line for line in page.lines if line.slanted or line.size > 1.6 * size]
        slanted = sum(line.end - line.start for line in odd if line.slanted)
        for line in odd:
            mark = Removed(start + line.start, start + line.end, "watermark")
            if line.slanted and slanted < max(len(page.text) / 4, 60):
                yield mark
            else:
                large[page.text[line.start : line.end], round(line.y)].append(mark)
    for marks in large.values():
        if len(marks) > max(1, 0.6 * len(placed)):
            yield from marks
