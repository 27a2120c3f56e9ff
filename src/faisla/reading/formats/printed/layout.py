"""What position and size say about a page's lines: footnotes, paragraphs, indents."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, chain, pairwise
from statistics import median_high

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import MARKER, SEAM, Extracted, Setting
from faisla.reading.formats.margin import left_margin
from faisla.reading.formats.printed.columns import split_columns
from faisla.reading.formats.printed.edges import Placed, find_running, find_watermarks
from faisla.reading.formats.printed.footnotes import find_markers_again, take_footnotes
from faisla.reading.formats.printed.page import Line, Page, pitch

_CLOSES_UP = regex(r"(?:st|nd|rd|th)\b|[,.;:)]")


def lay_out(pages: list[Page]) -> Extracted:
    starts = list(accumulate((len(page.text) + 1 for page in pages[:-1]), initial=0))
    placed = list(zip(pages, starts, strict=True))
    sizes = [line.size for page in pages[:50] for line in page.lines if not line.furniture]
    size = median_high(sizes or [0])
    furniture = [
        Removed(start + line.start, start + line.end, line.furniture)
        for page, start in placed
        for line in page.lines
        if line.furniture
    ]
    furniture += [*find_running(placed, size), *find_watermarks(placed, size)]
    gone = {span.start for span in furniture}
    bodies = [[n for n in page.lines if start + n.start not in gone] for page, start in placed]
    columns = list(map(split_columns, pages, bodies, strict=True))
    if sum(len(each) > 1 for each in columns) < len(pages) / 3:  # Then they are a table's.
        columns = [[body] for body in bodies]
    furniture += _notes_and_seams(placed, columns)
    # OCR measures too roughly, and a scan lies differently on each page.
    measured = [
        (column, start)
        for (page, start), own in zip(placed, columns, strict=True)
        for column in own
        if not page.scanned
    ]
    return Extracted(
        text="\f".join(page.text for page in pages),
        layout="\f".join(map(_show_paragraphs, pages, map(_joined, columns), strict=True)),
        furniture=furniture,
        settings=list(_settings(measured, size)),
        paged=True,
        edges_done=not any(page.scanned for page in pages),
    )


def _joined(columns: list[list[Line]]) -> list[Line]:
    return list(chain.from_iterable(columns))


def _notes_and_seams(placed: Placed, columns: list[list[list[Line]]]) -> Iterator[Removed]:
    """Takes the footnotes' lines out of the columns."""
    unfinished = None
    noted: set[str] = set()
    for (page, start), own in zip(placed, columns, strict=True):
        notes = []
        for column in own:
            found, unfinished = take_footnotes(page, column, unfinished)
            notes += found
        for cut in [*(notes or find_markers_again(page, noted)), *_seams(page, _joined(own))]:
            yield Removed(start + cut.start, start + cut.end, cut.kind)
        noted.update(page.text[cut.start : cut.end].strip() for cut in notes if cut.kind == MARKER)


def _settings(bodies: list[tuple[list[Line], int]], size: float) -> Iterator[Setting]:
    margin = left_margin(Counter(round(line.x) for body, _ in bodies for line in body))
    usual = median_high([step for body, _ in bodies[:50] if (step := pitch(body))] or [0])
    for body, start in bodies:
        drops = [0, *(upper.y - lower.y for upper, lower in pairwise(body)), 0]
        for line, (above, below) in zip(body, pairwise(drops), strict=False):
            drop = below if above < 5 or 5 <= below < above else above
            yield Setting(
                start + line.start,
                start + line.end,
                float(round(line.x - margin)),
                round(100 * line.size / size) / 100 if size else None,
                round(100 * drop / usual) / 100 if usual and drop >= 5 else None,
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
