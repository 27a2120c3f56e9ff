"""Footnotes in a PDF: small lines at the foot, whose numbers are raised in the text above."""

import re

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.formats.printed.page import Line, Page
from faisla.reading.furniture.footnotes import marker

_NUMBER = regex(r"\d{1,3}(?!\d)")


def take_footnotes(
    page: Page, body: list[Line], unfinished: float | None
) -> tuple[list[Removed], float | None]:
    """Take a page's notes out of `body`, and give them with their markers.

    `unfinished` is the type size of a note that runs over from the last page. The second result
    is the same for the next page.
    """
    first = _first_note(page, body)
    while 1 < first < len(body) and _is_note_before(page, body[first - 1], body[first]):
        first -= 1
    if unfinished:
        first = _run_over(body, first, unfinished)
    if first == len(body):
        return [], None
    top = body[first]
    notes = [line for line in body[first:] if line.y <= top.y + top.size]
    body[first:] = [line for line in body[first:] if line.y > top.y + top.size]
    removed = [marker(page.text, start, end) for start, end, _ in page.raised if end < top.start]
    removed += [Removed(*span, "footnote") for span in _joined(page.text, notes)]
    last = notes[-1]
    runs_over = len(notes) > 1 and not re.search(
        r"[.\d][\W]*$", page.text[last.start : last.end][-9:]
    )
    return removed, last.size if runs_over else None


def find_markers_again(page: Page, noted: set[str]) -> list[Removed]:
    """On a page without notes, the markers that point back to those of earlier pages."""
    return [
        marker(page.text, start, end)
        for start, end, _ in page.raised
        if page.text[start:end] in noted and page.text[max(start - 3, 0) : start].isalpha()
    ]


def _first_note(page: Page, body: list[Line]) -> int:
    """The index of the line that begins the notes; that after the last if there are none."""
    text = page.text
    for index in range(1, len(body) if page.raised else 0):
        line, above = body[index], body[index - 1]
        if text[line.start].isalpha() or line.y > above.y - 2:
            continue
        for start, end, beside in page.raised:
            if end < line.start and text.startswith(text[start:end], line.start):
                rest = text[line.start + end - start : line.end]
                if line.size < 0.95 * beside and _begins_note(line, above, rest, beside):
                    return index
    return len(body)


def _is_note_before(page: Page, line: Line, note: Line) -> bool:
    """A note whose marker stands on the page before has the size and the turn of the next."""
    own, following = (_NUMBER.match(page.text, each.start) for each in (line, note))
    is_in_turn = own and following and int(own[0]) + 1 == int(following[0])
    return bool(is_in_turn) and abs(line.size - note.size) < 0.2 and 0 < line.y - note.y < 20


def _begins_note(line: Line, above: Line, rest: str, beside: float) -> bool:
    """A quotation may be in small type too, and wrap at a number."""
    if line.size < 0.75 * beside:
        return True
    set_off = above.y - line.y > 1.5 * line.size and above.size > line.size + 0.4
    follows_on = above.y - line.y < 2.2 * line.size and not re.match(r" *[(\[A-Z]| \d{4}", rest)
    return not rest[:1].isdigit() and (set_off or not (follows_on or rest.startswith(".")))


def _run_over(body: list[Line], first: int, size: float) -> int:
    """Where the rest of the last page's note begins: after a gap, in the note's own type."""
    start = first
    while start > 0 and abs(body[start - 1].size - size) < 0.2:
        start -= 1
    if not 0 < start < first:
        return first
    above, line = body[start - 1], body[start]
    return start if above.size > size + 1 and above.y - line.y > 2 * size else first


def _joined(text: str, lines: list[Line]) -> list[Span]:
    spans: list[Span] = []
    for line in lines:
        adjoins = spans and not text[spans[-1][1] : line.start].strip(" \r\n\ufffe")
        spans.append((spans.pop()[0] if adjoins else line.start, line.end))
    return spans
