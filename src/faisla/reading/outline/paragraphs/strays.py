"""Paragraph numbers that were taken for the last word of the heading or sentence before them."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from math import inf

from faisla.patterns import regex
from faisla.reading.draft import Span, trimmed
from faisla.reading.lexicon import BEFORE_A_NUMBER, FUNCTION_WORDS, NUMBERED_THINGS

_LEADING = regex(r"(\d{1,4})[.)](?!\d)")
_RUN_IN = regex(r" (\d{1,3})[.)] *+[A-Z][a-z ]")  # "FACTS 18.This petition"
_NUMBERED_NEXT = regex(r" *+\d{1,3}\. ")
_TRAILING = regex(r"(\S+) +(\d{1,4})\.$")
_LAST_WORD = regex(r" \d{1,4}\.$")
_DATE = regex(r"(?:\S+,|(?i:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w*) +(?:19|20)\d\d\.")
_NUMBERED = BEFORE_A_NUMBER | NUMBERED_THINGS
_COUNTED = (_NUMBERED | FUNCTION_WORDS) - {"order"}
_HEADING = 60
_REACH = 30_000  # Characters from one paragraph's number to the next.


def mend_stray_numbers(flat: str, blocks: list[list[Span]]) -> list[list[Span]]:
    """In "Findings 10. The court ...", 10 begins a paragraph if it is missing between 9 and 11."""
    spans = [span for block in blocks for span in block]
    leading: dict[int, list[int]] = defaultdict(list)
    for start, _ in spans:
        if flat[start].isdigit() and (number := _LEADING.match(flat, start)):
            leading[int(number[1])].append(start)
    strays = sorted({*_at_ends(flat, spans, leading), *_within(flat, leading)}, reverse=True)
    if not strays:
        return blocks
    mended: list[list[Span]] = []
    carried = None
    for block in blocks:
        for index, (start, end) in enumerate(block):
            if carried is not None or index == 0:
                mended.append([])
            start, carried = carried or start, None
            while strays and strays[-1] < end:
                if (stray := strays.pop()) > start:
                    mended[-1].append(trimmed(flat, start, stray))
                    mended.append([])
                    start = stray
                    carried = start if _LEADING.fullmatch(flat, start, end) else None
            if carried is None or end == spans[-1][1]:
                mended[-1].append((start, end))
    return [block for block in mended if block]


def _within(flat: str, leading: dict[int, list[int]]) -> Iterator[int]:
    """Where the one number that is missing between two paragraphs stands inside the first."""
    for value, starts in leading.items():
        if value + 2 not in leading:
            continue
        for start, again in pairwise([*starts, inf]):
            end = _beside(leading[value + 2], start)[1]
            is_missing = _beside(leading.get(value + 1, []), start)[1] > end
            if is_missing and end < min(again, start + _REACH):
                yield from islice(_run_in(flat, value + 1, int(start), int(end)), 1)


def _run_in(flat: str, value: int, start: int, end: int) -> Iterator[int]:
    for match in _RUN_IN.finditer(flat, start, end):
        word = flat[max(start, match.start() - 30) : match.start()].rstrip().rpartition(" ")[2]
        is_counted = word.lower().rstrip(".") in _NUMBERED and not word.isupper()
        if int(match[1]) == value and not is_counted:
            yield match.start(1)


def _at_ends(flat: str, spans: list[Span], leading: dict[int, list[int]]) -> Iterator[int]:
    """Where the missing numbers begin that end a sentence."""
    trailing = [
        (start, match)
        for start, end in spans
        if flat[end - 2].isdigit()
        and _LAST_WORD.search(flat, max(start, end - 6), end)  # Quicker, and rules out most.
        and (match := _TRAILING.search(flat, max(start, end - 60), end))
        and match[1].lower().rstrip(".") not in _COUNTED
        and not (_DATE.fullmatch(match[0]) or _NUMBERED_NEXT.match(flat, end))
    ]
    # Two paragraphs running may both have lost their numbers.
    places = defaultdict(list, {number: list(starts) for number, starts in leading.items()})
    for _, match in trailing:
        insort(places[int(match[2])], match.start(2))
    for start, match in trailing:
        value, at = int(match[2]), match.start(2)
        before, after = _beside(places[value - 1], at)[0], _beside(places[value + 1], at)[1]
        if at - start < _HEADING and (value == 1 or flat[start:at].isupper()):
            before = start  # After such a heading the count may begin, or jump.
        if at - before < _REACH > after - at and _beside(leading.get(value, []), before)[1] > after:
            yield at


def _beside(places: list[int], at: float) -> tuple[float, float]:
    """The last place before `at`, and the first from there on."""
    index = bisect_left(places, at)
    return places[index - 1] if index else -inf, places[index] if index < len(places) else inf
