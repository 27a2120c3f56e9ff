"""What position and size say about a PDF's lines: furniture, footnotes, paragraphs, quotations."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from operator import attrgetter

from faisla.judgment import Removed
from faisla.reading.draft import SEAM, Extracted
from faisla.reading.formats.pdf_page import Line, Page
from faisla.reading.formats.pdf_footnotes import take_footnotes
from faisla.reading.furniture.running import DEPTH, EdgeLine, find_repeated

_CLOSES_UP = re.compile(r"(?:st|nd|rd|th)\b|[,.;:)]")
_SET_IN = 18  # Points: a quarter of an inch.


def lay_out(pages: list[Page]) -> Extracted:
    text = "\f".join(page.text for page in pages)
    starts = list(accumulate((len(page.text) + 1 for page in pages), initial=0))
    furniture = list(_find_running(pages, starts))
    gone = {span.start for span in furniture}
    bodies, unfinished = [], None
    for page, start in zip(pages, starts, strict=False):
        body = [line for line in page.lines if start + line.start not in gone]
        watermarks = _take_watermarks(page, body)
        notes, unfinished = take_footnotes(page, body, unfinished)
        cuts = [*watermarks, *notes, *_seams(page, body)]
        furniture += [Removed(start + cut.start, start + cut.end, cut.kind) for cut in cuts]
        bodies.append(body)
    margin = _left_margin(bodies)
    layout = "\f".join(map(_show_paragraphs, pages, bodies))
    quotations = [
        (start + line.start, start + line.end)
        for body, start in zip(bodies, starts, strict=False)
        for line, below in pairwise(body)
        if line.x > margin + _SET_IN and below.x > margin + _SET_IN
    ]
    measured = sum(bool(page.lines) for page in pages) > len(pages) / 2
    return Extracted(text, layout, furniture, quotations, paged=measured)


def _find_running(pages: list[Page], starts: list[int]) -> Iterator[Removed]:
    tops, bottoms = [], []
    for page, start in zip(pages, starts, strict=False):
        upwards = sorted(page.lines, key=attrgetter("y"))
        top = [line for line in upwards[: -DEPTH - 1 : -1] if line.y > 0.8 * page.height]
        bottom = [line for line in upwards[:DEPTH] if line.y < 0.22 * page.height]
        for edges, lines in ((tops, top), (bottoms, bottom)):
            edges.append(
                [
                    EdgeLine(start + a.start, start + a.end, page.text[a.start : a.end])
                    for a in lines
                ]
            )
    yield from find_repeated(tops, "header")
    yield from find_repeated(bottoms, "footer")


def _take_watermarks(page: Page, body: list[Line]) -> list[Removed]:
    """Take out the few lines that run across or up a page of level text."""
    slanted = [line for line in body if line.slanted]
    if not slanted or sum(line.end - line.start for line in slanted) > max(len(page.text) / 4, 60):
        return []
    body[:] = [line for line in body if not line.slanted]
    return [Removed(line.start, line.end, "watermark") for line in slanted]


def _on_one_row(left: Line, right: Line) -> bool:
    return right.x > left.x and abs(left.y - right.y) < 0.7 * max(left.size, right.size)


def _seams(page: Page, body: list[Line]) -> Iterator[Removed]:
    """The line ends that PDFium puts around a superscript, where the page has no space."""
    for left, right in pairwise(body):
        if (
            right.x > left.x
            and _on_one_row(left, right)
            and _CLOSES_UP.match(page.text, right.start)
        ):
            if page.text[left.end : right.start].isspace():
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
