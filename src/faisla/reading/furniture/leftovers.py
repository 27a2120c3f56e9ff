"""What is left of headers and footers whose like were removed elsewhere in the text.

Indian Kanoon marks some lines of a footer and not others, and none before the judgment begins. What
it leaves no longer recurs page by page.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import PAGE_EDGES, Draft
from faisla.reading.furniture.running import LINE, kind_of, reads_as_prose, shapes

_SPACE = regex(r"\s*")
_BETWEEN_CUTS = regex(r"\f([^\n\f]{1,80})(?=\f)")  # "Signing time:", amid the rest of its stamp.
_FEWEST = 3
_LONGEST = 200


class _Known(NamedTuple):
    """The lines that were removed again and again."""

    fixed: set[str]
    counted: set[str]
    """Those that hold the page's number, which is given as "#"."""


def find_leftovers(draft: Draft, uncut: str) -> Iterator[Removed]:
    yield from _between_cuts(draft.text)
    known = _known(draft, uncut)
    if not (known.fixed or known.counted):
        return
    lines = [(line, _match(line[0], known)) for line in LINE.finditer(draft.text)]
    for is_known, group in groupby(lines, lambda each: bool(each[1])):
        if not is_known:
            continue
        stack = list(group)
        signs = {sign for _, sign in stack}
        # By itself, a bare number may be a row's, and the case's number may be a heading.
        numbered = "counted" in signs or signs == {"bare", "fixed"}
        seen = set()
        for line, _ in stack:
            words = " ".join(line[0].split())
            if words not in seen and (numbered or _is_missed(draft, uncut, *line.span())):
                yield Removed(*line.span(), kind_of(words, "header"))
            seen.add(words)


def _between_cuts(text: str) -> Iterator[Removed]:
    """A line that is the same each time, with furniture above and below it."""
    lines = list(_BETWEEN_CUTS.finditer(text))
    counts = Counter(line[1].strip() for line in lines)
    for line in lines:
        words = line[1].strip()
        if counts[words] >= _FEWEST and not words.endswith("."):
            yield Removed(*line.span(1), "footer")


def _known(draft: Draft, uncut: str) -> _Known:
    lines = Counter(
        " ".join(line.split())
        for span in draft.removed(uncut)
        if span.kind in PAGE_EDGES
        for line in uncut[span.start : span.end].splitlines()
    )
    forms = defaultdict(set)
    for line in lines:
        for shape in shapes(line):
            forms[shape].add(line)
    return _Known(
        {
            line
            for line, count in lines.items()
            if count >= _FEWEST and line and not reads_as_prose(line)
        },
        {shape for shape, alike in forms.items() if len(alike) >= _FEWEST},
    )


def _match(line: str, known: _Known) -> str | None:
    words = " ".join(line.split())
    if words.isdecimal():
        return "bare" if "#" in known.counted and len(words) < 4 else None
    if words in known.fixed:
        return "fixed"
    return None if known.counted.isdisjoint(shapes(words)) else "counted"


def _is_missed(draft: Draft, uncut: str, start: int, end: int) -> bool:
    """Whether a line is at a page's edge. If its like was cut there already, it is a heading."""
    text, near = draft.text, max(start - _LONGEST, 0)
    above = near + len(text[near:start].rstrip())
    below = _SPACE.match(text, end).end()  # type: ignore[union-attr]
    words = " ".join(text[start:end].split())
    if not above or words.isdecimal() or "\f" not in text[above:below]:
        return False
    return " ".join(uncut[draft.origin(above - 1) : draft.origin(below)].split()).count(words) == 1
