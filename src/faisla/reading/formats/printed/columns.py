"""Pages in two columns, and those with notes down one side."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter

from msgspec.structs import replace

from faisla.reading.formats.printed.page import Line, Page, Word, part_of, rearranged
from faisla.reading.furniture.law_report import RUNNING_HEAD, beside_body

FEWEST_ROWS = 4
_Row = tuple[Line, list[Word]]


def find_gutter(page: Page) -> float | None:
    """Where lines of prose run on, across a gap, into other prose. A table's cells are not such."""
    rows = [(line, page.words_of(line)) for line in page.lines if not line.slanted]
    boxes = [word.box for _, words in rows for word in words]
    if not boxes:
        return None
    left, right = min(box.left for box in boxes), max(box.right for box in boxes)
    gaps = [
        (one.box.right, other.box.left - 0.3 * line.size)
        for line, words in rows
        for one, other in pairwise(words)
        if _are_apart(one, other, line) and 0.35 < (other.box.left - left) / (right - left) < 0.7
    ]
    ends = {round(end) for _, end in gaps}
    gutter = max(ends, key=lambda x: (sum(a < x <= b + 1 for a, b in gaps), x), default=None)
    if gutter is None:
        return None
    halves = [sides for row in rows if (sides := _sides(row, gutter)) and all(sides)]
    for side in (0, 1):
        column = [sides[side] for sides in halves]
        full = sum(run[-1].box.right - run[0].box.left > 0.28 * (right - left) for run in column)
        plain = [page.text[word.start].islower() for words in column for word in words]
        if full < max(FEWEST_ROWS, len(column) / 3) or sum(plain) < len(plain) / 2:
            return None
    return gutter


def by_column(page: Page, gutter: float) -> Page:
    """The page read down each column in turn, between the lines that span both."""

    def lines() -> Iterator[Line]:
        level = sorted((line for line in page.lines if not line.slanted), key=lambda line: -line.y)
        waiting: list[Line] = []
        above = page.height
        for line in level:
            sides = _sides((line, page.words_of(line)), gutter)
            if sides is None or above - line.y > 5 * line.size:
                yield from waiting
                waiting.clear()
            if sides is None:
                yield line
            else:
                yield from [part_of(line, sides[0])] if sides[0] else []
                waiting += [part_of(line, sides[1])] if sides[1] else []
            above = line.y
        yield from waiting
        yield from (line for line in page.lines if line.slanted)

    return rearranged(page, ((page, line) for line in lines()))


def split_columns(page: Page, body: list[Line]) -> list[list[Line]]:
    """The lines of a page that is in reading order, by column, with the second moved left."""
    for index, (foot, head) in enumerate(pairwise(body), 1):
        if head.y > foot.y + head.size and head.x > 0.42 * page.width > foot.x:
            first = [line.x for line in body[:index] if line.end - line.start > 25]
            second = [line.x for line in body[index:] if line.end - line.start > 25]
            second = [x for x in second if x > 0.42 * page.width]
            if min(len(first), len(second)) >= FEWEST_ROWS:
                edge, by = min(second) - 5, min(second) - min(first)
                moved = [replace(n, x=n.x - by) if n.x > edge else n for n in body[index:]]
                return [body[:index], moved]
    return [body]


def is_from_a_report(page: Page) -> bool:
    top = max(page.lines, key=attrgetter("y"), default=None)
    return top is not None and bool(RUNNING_HEAD.match(page.text_of(top)))


def mark_side_notes(page: Page) -> None:
    """Part each line from the words that stand beside it in a law report's margin."""
    runs: list[_Row] = []
    for line in page.lines:
        words = page.words_of(line)
        gaps = [n for n in range(1, len(words)) if _are_apart(words[n - 1], words[n], line)]
        runs += [(line, words[start:end]) for start, end in pairwise([0, *gaps, len(words)])]
    ends = [
        (run[0].box.left, run[-1].box.right, page.text[run[0].start : run[-1].end])
        for _, run in runs
    ]
    marked = zip(runs, beside_body(ends), strict=True)
    page.lines = []
    for (line, is_note), group in groupby(marked, lambda each: (each[0][0], each[1])):
        part = part_of(line, [word for (_, run), _ in group for word in run])
        page.lines.append(replace(part, furniture="side note") if is_note else part)


def _are_apart(one: Word, other: Word, line: Line) -> bool:
    return other.box.left - one.box.right > 0.8 * line.size


def _sides(row: _Row, gutter: float) -> tuple[list[Word], list[Word]] | None:
    """A line's words in each column; None for one that runs through the gutter."""
    line, words = row
    left = [word for word in words if word.box.left < gutter]
    right = words[len(left) :]
    if left and right and not _are_apart(left[-1], right[0], line):
        return None
    if left and left[-1].box.right > gutter + line.size:
        return None
    return left, right
