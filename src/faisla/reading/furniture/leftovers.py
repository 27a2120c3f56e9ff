"""What is left of headers and footers whose like were removed elsewhere in the text.

Indian Kanoon marks some lines of a footer and not others, and none before the judgment begins. What
it leaves no longer recurs page by page.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import PAGE_EDGES, Draft
from faisla.reading.furniture.running import kind_of, reads_as_prose, shapes

_BETWEEN_CUTS = regex(r"\f([^\n\f]{1,80})(?=\f)")  # "Signing time:", amid the rest of its stamp.
_FEWEST = 3
_MOST_SPACE = 400  # Characters of white space around a line.


class _Known(NamedTuple):
    """The lines that were removed again and again."""

    fixed: set[str]
    counted: set[str]
    """Those that hold the page's number, which is given as "#"."""


class _Line(NamedTuple):
    start: int
    end: int
    words: str
    sign: Literal["fixed", "counted", "bare"]


def find_leftovers(draft: Draft, uncut: str) -> Iterator[Removed]:
    yield from _between_cuts(draft.text)
    for stack in _stacks(draft.text, _known(draft, uncut)):
        signs = {line.sign for line in stack}
        # By itself, a bare number may be a row's, and the case's number may be a heading.
        numbered = "counted" in signs or signs == {"bare", "fixed"}
        seen = set()
        for line in stack:
            if line.words not in seen and (numbered or _is_missed(draft, uncut, line)):
                yield Removed(line.start, line.end, kind_of(line.words, "header"))
            seen.add(line.words)


def _between_cuts(text: str) -> Iterator[Removed]:
    """A line that is the same each time, with furniture above and below it."""
    lines = list(_BETWEEN_CUTS.finditer(text))
    counts = Counter(line[1].strip() for line in lines)
    for line in lines:
        words = line[1].strip()
        # A sentence is the court's, and so is the "AND" between two numbers that were cut.
        if counts[words] >= _FEWEST and not (words.endswith(".") or words.isalpha()):
            yield Removed(*line.span(1), "footer")


def _known(draft: Draft, uncut: str) -> _Known:
    lines = Counter(
        " ".join(words)
        for span in draft.removed(uncut)
        if span.kind in PAGE_EDGES
        for line in uncut[span.start : span.end].splitlines()
        if (words := line.split())
    )
    forms = defaultdict(set)
    for line in lines:
        for shape in shapes(line):
            forms[shape].add(line)
    return _Known(
        {line for line, count in lines.items() if count >= _FEWEST and not reads_as_prose(line)},
        {shape for shape, alike in forms.items() if len(alike) >= _FEWEST},
    )


def _stacks(text: str, known: _Known) -> Iterator[list[_Line]]:
    """The known lines, in groups that nothing else comes between."""
    if not (initials := {line[0] for line in known.fixed | known.counted}):
        return
    # Its first character rules out most lines at the speed of a search.
    alike = re.compile(rf"[\n\f] *+([\d{re.escape(''.join(sorted(initials)))}][^\n\f]*)")
    stack: list[_Line] = []
    for match in alike.finditer(text):
        if line := _recognised(match, known):
            if stack and text[stack[-1].end : line.start].strip():
                yield stack
                stack = []
            stack.append(line)
    yield stack


def _recognised(match: re.Match[str], known: _Known) -> _Line | None:
    words = " ".join(match[1].split())
    if words.isdecimal():
        is_page = "#" in known.counted and len(words) < 4
        return _Line(*match.span(1), words, "bare") if is_page else None
    if words in known.fixed:
        return _Line(*match.span(1), words, "fixed")
    if known.counted.isdisjoint(shapes(words)):
        return None
    return _Line(*match.span(1), words, "counted")


def _is_missed(draft: Draft, uncut: str, line: _Line) -> bool:
    """Whether a line is at a page's edge. If its like was cut there already, it is a heading."""
    text, near = draft.text, max(line.start - _MOST_SPACE, 0)
    above = near + len(text[near : line.start].rstrip())
    following = text[line.end : line.end + _MOST_SPACE]
    below = line.end + len(following) - len(following.lstrip())
    if not above or line.sign == "bare" or "\f" not in text[above:below]:
        return False
    around = uncut[draft.origin(above - 1) : draft.origin(below)]
    return " ".join(around.split()).count(line.words) == 1
