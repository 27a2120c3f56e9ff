"""Paragraph numbers that were taken for the last word of the heading or sentence before them."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from math import inf

from faisla.reading.draft import Span, trimmed
from faisla.reading.lexicon import BEFORE_A_NUMBER, FUNCTION_WORDS, NUMBERED_THINGS

_LEADING = re.compile(r"(\d{1,4})\.(?!\d)")
_NUMBERED_NEXT = re.compile(r" *+\d{1,3}\. ")
_TRAILING = re.compile(r"(\S+) +(\d{1,4})\.$")
_DATE = re.compile(
    r"(?:\S+,|(?i:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w*) +(?:19|20)\d\d\."
)
_COUNTED = (BEFORE_A_NUMBER | FUNCTION_WORDS | NUMBERED_THINGS) - {"order"}
_HEADING = 60
_REACH = 30_000  # Characters from one paragraph's number to the next.


def mend_stray_numbers(flat: str, blocks: list[list[Span]]) -> list[list[Span]]:
    """In "Findings 10. The court ...", 10 begins a paragraph if it is missing between 9 and 11."""
    strays = _find_strays(flat, blocks)
    if not strays:
        return blocks
    mended: list[list[Span]] = []
    carried = None
    for block in blocks:
        for index, (start, end) in enumerate(block):
            if carried is not None or index == 0:
                mended.append([])
            start, carried = carried or start, strays.get(end)
            mended[-1].append(trimmed(flat, start, carried or end))
    return mended


def _find_strays(flat: str, blocks: list[list[Span]]) -> dict[int, int]:
    """Where each stray number begins, by the end of the sentence that holds it."""
    trailing = [
        (start, match)
        for block in blocks
        for start, end in block
        if flat[end - 2].isdigit()
        and (match := _TRAILING.search(flat, max(start, end - 60), end))
        and match[1].lower().rstrip(".") not in _COUNTED
        and not (_DATE.fullmatch(match[0]) or _NUMBERED_NEXT.match(flat, end))
    ]
    if not trailing:
        return {}
    leading: dict[int, list[int]] = defaultdict(list)
    for start in (start for block in blocks for start, _ in block):
        if number := _LEADING.match(flat, start):
            leading[int(number[1])].append(start)
    # Two paragraphs running may both have lost their numbers.
    places = defaultdict(list, {number: list(starts) for number, starts in leading.items()})
    for _, match in trailing:
        insort(places[int(match[2])], match.start(2))
    strays = {}
    for start, match in trailing:
        value, at = int(match[2]), match.start(2)
        before, after = _beside(places[value - 1], at)[0], _beside(places[value + 1], at)[1]
        if at - start < _HEADING and (value == 1 or flat[start:at].isupper()):
            before = start  # After such a heading the count may begin, or jump.
        if at - before < _REACH > after - at and _beside(leading[value], before)[1] > after:
            strays[match.end()] = at
    return strays


def _beside(places: list[int], at: float) -> tuple[float, float]:
    """The last place before `at`, and the first from there on."""
    index = bisect_left(places, at)
    return places[index - 1] if index else -inf, places[index] if index < len(places) else inf
