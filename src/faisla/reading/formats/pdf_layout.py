"""What position and size say about a PDF's lines: footnotes, paragraphs, indents."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from statistics import median_high

from faisla.judgment import Removed
from faisla.reading.draft import MARKER, SEAM, Extracted, Setting
from faisla.reading.formats.pdf_edges import find_running, find_watermarks
from faisla.reading.formats.pdf_footnotes import find_markers_again, take_footnotes
from faisla.reading.formats.pdf_page import Line, Page, pitch

_CLOSES_UP = re.compile(r"(?:st|nd|rd|th)\b|[,.;:)]")


def lay_out(pages: list[Page]) -> Extracted:
    starts = list(accumulate((len(page.text) + 1 for page in pages[:-1]), initial=0))
    placed = list(zip(pages, starts, strict=True))
    size = median_high([line.size for page in pages[:50] for line in page.lines] or [0])
    furniture = [*find_running(placed, size), *find_watermarks(placed, size)]
    gone = {span.start for span in furniture}
    bodies, unfinished = [], None
    noted: set[str] = set()
    for page, start in placed:
        body = [line for line in page.lines if start + line.start not in gone]
        notes, unfinished = take_footnotes(page, body, unfinished)
        cuts = [*(notes or find_markers_again(page, noted)), *_seams(page, body)]
        furniture += [Removed(start + cut.start, start + cut.end, cut.kind) for cut in cuts]
        bodies.append(body)
        noted.update(page.text[cut.start : cut.end].strip() for cut in notes if cut.kind == MARKER)
    return Extracted(
        text="\f".join(page.text for page in pages),
        layout="\f".join(map(_show_paragraphs, pages, bodies)),
        furniture=furniture,
        settings=list(_settings(bodies, starts, size)),
        paged=True,
        edges_done=all(page.lines or not page.text.strip() for page in pages),
    )


def _settings(bodies: list[list[Line]], starts: list[int], size: float) -> Iterator[Setting]:
    margin = _left_margin(bodies)
    usual = median_high([step for body in bodies[:50] if (step := pitch(body))] or [0])
    for body, start in zip(bodies, starts, strict=True):
        drops = [0, *(upper.y - lower.y for upper, lower in pairwise(body)), 0]
        for line, (above, below) in zip(body, pairwise(drops), strict=False):
            drop = below if above < 5 or 5 <= below < above else above
            yield Setting(
                start + line.start,
                start + line.end,
                float(round(line.x - margin)),
                round(line.size / size, 2) if size else None,
                round(drop / usual, 2) if usual and drop >= 5 else None,
                line.italic,
            )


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
    usual = pitch(body)
    pieces, position = [], 0
    for upper, lower in pairwise(body):
        drop = round(upper.y - lower.y)
        if 5 < drop <= usual * 1.15 + 1:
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
    usual = (x for x, count in places.items() if count > total / 8)
    return min(usual, default=max(places, key=places.__getitem__, default=0))
