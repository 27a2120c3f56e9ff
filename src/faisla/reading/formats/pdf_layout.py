"""What position and size say about a PDF's lines: furniture, footnotes, paragraphs, quotations."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from operator import attrgetter
from statistics import median_high

from faisla.judgment import Removed
from faisla.reading.draft import SEAM, Extracted
from faisla.reading.formats.pdf_footnotes import take_footnotes
from faisla.reading.formats.pdf_page import Line, Page
from faisla.reading.furniture.running import DEPTH, EdgeLine, find_repeated

_CLOSES_UP = re.compile(r"(?:st|nd|rd|th)\b|[,.;:)]")
_SET_IN = 18  # Points: a quarter of an inch.


def lay_out(pages: list[Page]) -> Extracted:
    starts = list(accumulate((len(page.text) + 1 for page in pages[:-1]), initial=0))
    placed = list(zip(pages, starts, strict=True))
    size = median_high([line.size for page in pages[:50] for line in page.lines] or [0])
    furniture = [*_find_running(placed, size), *_find_watermarks(placed, size)]
    gone = {span.start for span in furniture}
    bodies, unfinished = [], None
    for page, start in placed:
        body = [line for line in page.lines if start + line.start not in gone]
        notes, unfinished = take_footnotes(page, body, unfinished)
        cuts = [*notes, *_seams(page, body)]
        furniture += [Removed(start + cut.start, start + cut.end, cut.kind) for cut in cuts]
        bodies.append(body)
    set_in = _left_margin(bodies) + _SET_IN
    return Extracted(
        text="\f".join(page.text for page in pages),
        layout="\f".join(map(_show_paragraphs, pages, bodies)),
        furniture=furniture,
        quotations=[
            (start + line.start, start + line.end)
            for body, start in zip(bodies, starts, strict=True)
            for line, below in pairwise(body)
            if line.x > set_in and below.x > set_in
        ],
        paged=True,
        edges_done=all(page.lines or not page.text.strip() for page in pages),
    )


def _find_running(placed: list[tuple[Page, int]], size: float) -> Iterator[Removed]:
    def edge_line(page: Page, start: int, line: Line) -> EdgeLine:
        text = page.text[line.start : line.end]
        small_print = line.size < 0.8 * size and len(text) > 30
        return EdgeLine(start + line.start, start + line.end, text, small_print)

    tops, bottoms = [], []
    for page, start in placed:
        upwards = sorted((line for line in page.lines if not line.slanted), key=attrgetter("y"))
        top = [line for line in upwards[: -DEPTH - 1 : -1] if line.y > 0.8 * page.height]
        bottom = [line for line in upwards[:DEPTH] if line.y < 0.22 * page.height]
        tops.append([edge_line(page, start, line) for line in top])
        bottoms.append([edge_line(page, start, line) for line in bottom])
    yield from find_repeated(tops, "header")
    yield from find_repeated(bottoms, "footer")


def _find_watermarks(placed: list[tuple[Page, int]], size: float) -> Iterator[Removed]:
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


def _on_one_row(left: Line, right: Line) -> bool:
    return right.x > left.x and abs(left.y - right.y) < 0.7 * max(left.size, right.size)


def _seams(page: Page, body: list[Line]) -> Iterator[Removed]:
    """The line ends that PDFium puts around a superscript, where the page has no space."""
    for left, right in pairwise(body):
        if (
            right.x > left.x
            and _on_one_row(left, right)
            and _CLOSES_UP.match(page.text, right.start)
            and page.text[left.end : right.start].isspace()
        ):
            yield Removed(left.end, right.start, SEAM)


def _show_paragraphs(page: Page, body: list[Line]) -> str:
    """The page's text with a blank line where it has extra space, and each row on one line."""
    drops = [round(upper.y - lower.y) for upper, lower in pairwise(body)]
    usual = Counter(drop for drop in drops if drop > 5).most_common(1)
    pitch = usual[0][0] if usual else 0
    pieces, position = [], 0
    for drop, (upper, lower) in zip(drops, pairwise(body), strict=True):
        if 5 < drop <= pitch * 1.15 + 1:
            continue
        at = page.text.find("\r\n", upper.end, lower.start)
        if at >= position and (drop > 5 or _on_one_row(upper, lower)):
            pieces += [page.text[position:at], "  " if _on_one_row(upper, lower) else "\n\n"]
            position = at + 2
    return "".join([*pieces, page.text[position:]])


def _left_margin(bodies: list[list[Line]]) -> float:
    """Where the court's own lines begin: the leftmost of the places where many do."""
    places = Counter(round(line.x) for body in bodies for line in body)
    total = places.total()
    return min((x for x, count in places.items() if count > total / 8), default=1e9)
