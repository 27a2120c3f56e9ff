"""Headers and footers that are known by their page's number, in whatever dress and wherever it is.

The number has the same neighbours each time, rises by one at the length of a page, and falls in
the middle of sentences. The numbers of paragraphs, witnesses and appeals fail one of these.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.furniture.running import CASE_NUMBER, kind_of
from faisla.reading.furniture.surroundings import Side, after, before, is_phrase
from faisla.reading.lexicon import BEFORE_A_NUMBER, NUMBERED_THINGS

# A number with no letter on it: "7", "::7::", "...7...", "7/12", "7 of 12", "0855". Not "7." or
# "7)", which number paragraphs. It starts with a digit, which is found quickly.
_OPENERS = "-–:/.~*#[({"
_COUNTER = regex(
    r"(?P<value>[0-9](?<![\w,].)(?<!\w\S.)[0-9]{0,3}+)(?![.)]\s)"
    r"(?P<close>(?: ?/ ?| of )\d{1,3}|[-–:/.~*#\])}]{0,4})(?!\S)"
)
_PAGE_WORD = regex(r"\b(?:Page|PAGE)\b|P a g e")  # In "page 7", the court is citing one.
# "-7-", ":: 7 ::" and "7/12" label a page by themselves. "(7)" and "7." may number a clause.
_DRESSED = regex(r"([^\w\s])\W*\d+\W*\1|\d+(?: ?/ ?| of )\d+")
_GOES_ON = regex(r"\s*+[a-z]{2}")  # The rest of a sentence: "respondents were heard".
# "W.P.(C) 9/2031 Page 6 of 8": its two halves, as the second is found more quickly.
_PAGE_OF = regex(r"Page\s+\d{1,3}\s+of\s+\d{1,3}(?!\S)")
_CASE_BEFORE = regex(r"(?<!\S)[A-Z][A-Z.()]{1,15}\s+(?:No\.\s*)?\d{1,6}/\d{4}\s+\Z")
_FEWEST_STEPS = 3
_SHORTEST_PAGE, _LONGEST_PAGE = 500, 6000
_COUNTED = BEFORE_A_NUMBER | NUMBERED_THINGS


class _Count(NamedTuple):
    start: int
    end: int
    value: int


def find_counted_headers(text: str) -> Iterator[Removed]:
    for counts in _alike(text).values():
        if len(counts) > _FEWEST_STEPS and (pages := _page_by_page(counts)):
            yield from _headers(text, pages)


def find_quoted_footers(text: str) -> Iterator[Removed]:
    """A passage that was copied from another judgment brings its footer along, just once."""
    for page in _PAGE_OF.finditer(text):
        if case := _CASE_BEFORE.search(text, max(page.start() - 60, 0), page.start()):
            yield Removed(case.start(), page.end(), "footer")


def _alike(text: str) -> dict[tuple[str, str], list[_Count]]:
    """The numbers, by what is stuck to them, or else by the word on either side."""
    found = defaultdict(list)
    for match in _COUNTER.finditer(text):
        start, end = match.span()
        near = text[max(start - 5, 0) : start]
        bare = near.rstrip(_OPENERS)
        if not bare[-1:].isspace():
            continue
        opening = near[len(bare) :]
        count = _Count(start - len(opening), end, int(match["value"]))
        if opening or match["close"]:
            found[opening, match["close"]].append(count)
            continue
        for word in text[max(start - 120, 0) : start].rsplit(maxsplit=1)[-1:]:
            found[word, " "].append(count)
        for word in text[end : end + 120].split(maxsplit=1)[:1]:
            found[" ", word].append(count)
    return found


def _page_by_page(counts: list[_Count]) -> list[_Count]:
    """Those that count pages, if most do. A page or two may have lost their number."""
    steps = {
        (a, b): length
        for a, b in pairwise(counts)
        if 0 < b.value - a.value <= 3
        and (length := (b.start - a.start) / (b.value - a.value)) < _LONGEST_PAGE
    }
    if len(steps) < max(_FEWEST_STEPS, 0.6 * len(counts)):
        return []
    usual = median(steps.values())
    even = sum(0.6 * usual < length < 1.5 * usual for length in steps.values())
    if usual < _SHORTEST_PAGE or even < max(_FEWEST_STEPS, 0.6 * len(steps)):
        return []
    return sorted({count for step in steps for count in step})


def _headers(text: str, pages: list[_Count]) -> Iterator[Removed]:
    left = before(text, [page.start for page in pages])
    right = after(text, [page.end for page in pages])
    spans = [
        (_outermost(left, n, page)[0], _outermost(right, n, page)[1])
        for n, page in enumerate(pages)
        if not text[page.start : page.end].isdecimal() or (_has(left, n) and _has(right, n))
    ]
    sample = text[pages[0].start : pages[0].end]
    if _is_header(left.shared, sample, right.shared) and _interrupt(text, spans):
        yield from (Removed(*span, kind_of(text[slice(*span)], "header")) for span in spans)


def _has(side: Side, index: int) -> bool:
    """A bare number needs its neighbours: "Ward No. 7 - Alpha" may well fall near "- 7 -"."""
    return bool(side.matched[index]) or not side.shared


def _outermost(side: Side, index: int, page: _Count) -> Span:
    """The header's outermost word. Where it has only a word or two, these may be the court's."""
    words = side.matched[index]
    return words[-1] if words and len(words) >= min(len(side.shared), 3) else page[:2]


def _is_header(left: list[str], number: str, right: list[str]) -> bool:
    """Whether the number and the words around it label a page, and are no phrase of the court's."""
    if is_phrase(left, right):
        return False
    if _PAGE_WORD.search(" ".join([*left[1::-1], *right[:5]])):
        return True
    if left and left[0].lower().rstrip(".") in _COUNTED:
        return False  # "Appeal No. 7 of 2031"
    words = " ".join([*left[::-1], number, *right])
    names = sum(not word.islower() for word in left + right)
    dress = "".join([*left[:1], number, *right[:1]]) if number.isdecimal() else number
    return bool(names >= 3 or CASE_NUMBER.search(words) or _DRESSED.fullmatch(dress))


def _interrupt(text: str, spans: list[Span]) -> bool:
    """A page ends where it may, but the court numbers things at the start of a sentence."""
    inside = sum(
        bool(_GOES_ON.match(text, end))
        and text[max(start - 200, 0) : start].rstrip()[-1:].isalpha()
        for start, end in spans
    )
    return inside >= max(2, len(spans) / 5)
