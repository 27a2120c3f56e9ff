"""A PDF page's text layer, upright and in reading order. Quick checks spare the ordinary page."""

from contextlib import closing
from itertools import pairwise

import pypdfium2

from faisla.reading.formats.pdf.measure import Measure
from faisla.reading.formats.pdf.objects import drop_doubled_text, turn_upright
from faisla.reading.formats.printed.columns import (
    FEWEST_ROWS,
    by_column,
    find_gutter,
    is_from_a_report,
    mark_side_notes,
)
from faisla.reading.formats.printed.page import Box, Line, Page


def read_page(page: pypdfium2.PdfPage, with_words: bool = False) -> Page:
    """May change the page in memory. Only an unusual page has its words placed, unless asked."""
    back = None
    # PDFium would order the text as the page is shown, even if that is sideways.
    if shown := page.get_rotation():
        page.set_rotation(0)
        with_words = True
    with closing(Measure(page)) as measure:
        if turns := _quarter_turns(measure, shown // 90):
            back, with_words = turn_upright(page, turns), True
            measure.reload()
        if _seems_doubled(measure) and drop_doubled_text(measure.textpage):
            with_words = True
            measure.reload()
        width, height = page.get_size()
        read = Page(measure.text, measure.lines, width, height, measure.raised())
        may_have_columns, is_report = _may_have_columns(measure), is_from_a_report(read)
        if with_words or may_have_columns or is_report:
            read.words = measure.words(back)
    if may_have_columns and (gutter := find_gutter(read)):
        return by_column(read, gutter)
    if is_report:
        mark_side_notes(read)
    return read


def _quarter_turns(measure: Measure, shown: int) -> int:
    """How far most of the text is turned anticlockwise. A viewer turns it back by `shown`."""
    if 2 * len(measure.long_lines) > len(measure.lines):
        return 0
    lengths, counts = [0] * 4, [0] * 4
    for line in measure.lines:
        turns = measure.angle(line.start)
        way = round(turns) % 4 if abs(turns - round(turns)) < 0.1 else 0
        lengths[way] += line.end - line.start
        counts[way] += 1
    most = max(range(4), key=lengths.__getitem__)
    # A stamp up the margin may be longer than the last words of a judgment.
    is_clear = not lengths[0] or (counts[most] > 6 and lengths[most] > 4 * lengths[0])
    return most if is_clear or most == shown else 0


def _seems_doubled(measure: Measure) -> bool:
    """Whether two lines begin at one spot, or one has more letters than it has room for."""
    if not (longest := _longest(measure)):
        return False
    if _is_crowded(measure):
        return True
    spots = sorted([(line.y, line.x) for line in measure.long_lines])
    near = longest.size / 2
    return any(b[0] - a[0] < near and abs(b[1] - a[1]) < 4 * near for a, b in pairwise(spots))


def _is_crowded(measure: Measure) -> bool:
    """By the longest line that keeps to its row: PDFium runs several footnotes into one line."""
    for line in sorted(measure.long_lines, key=lambda line: line.start - line.end):
        box = measure.box_of(line.start, line.end)
        if box.bottom > line.y - line.size:
            return box.right - line.x < 0.3 * line.size * (line.end - line.start)
    return False


def _may_have_columns(measure: Measure) -> bool:
    """Whether a long line has a gap near its middle, and few have a letter above or below."""
    if not (longest := _longest(measure)):
        return False
    long = 0.7 * (longest.end - longest.start)
    rows = [line for line in measure.long_lines if line.end - line.start > long]
    if len(rows) < FEWEST_ROWS:
        return False
    heights = [line.y for line in rows]
    top, bottom = max(heights) + longest.size, min(heights)
    for row in rows[len(rows) // 6 :: len(rows) // 3]:
        if x := measure.middle_gap(row):
            met = measure.length_within(Box(x - 4, bottom, x, top))
            if met < 2 * len(rows):  # Each line that is met gives 3 or more, with its end.
                return True
    return False


def _longest(measure: Measure) -> Line | None:
    return max(measure.long_lines, key=lambda line: line.end - line.start, default=None)
