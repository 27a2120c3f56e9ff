"""Headers and footers that were run into the paragraphs, as Indian Kanoon does.

Such a header holds the case's number or a file name, comes back at the length of a page, and has
the same words around it each time, none of which ties it into a sentence.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.furniture.running import CASE_NUMBER
from faisla.reading.lexicon import FUNCTION_WORDS

_TOKEN = regex(r"\S+")
_CAPTION = 2500
_FEWEST_PAGES = 5
_REACH = 160


def find_flowed_headers(text: str, uncut: str) -> Iterator[Removed]:
    """`uncut` is the text with all its furniture, whose first page has the header too."""
    for identifier in sorted(set(CASE_NUMBER.findall(uncut, 0, _CAPTION)))[:12]:
        if text.count(identifier) < _FEWEST_PAGES:
            continue
        spans = [match.span() for match in re.finditer(re.escape(identifier), text)]
        if not _come_page_by_page(spans, len(text)):
            continue
        before = [_tokens_before(text, end) for _, end in spans]
        after = [_tokens_after(text, start) for start, _ in spans]
        left, right = _shared(before), _shared(after)
        shared = [word.strip(",.") for word in left + right]
        if not left or not right or _is_phrase(left, right, shared):
            continue
        for behind, ahead in zip(before, after, strict=True):
            back, on = _matching(behind, left), _matching(ahead, right)
            # A number on the outside is the page's, which is not always there.
            if back >= _worded(left) and on >= _worded(right) and back and on:
                yield Removed(behind[back - 1].start(), ahead[on - 1].end(), "header")


def _is_phrase(left: list[str], right: list[str], shared: list[str]) -> bool:
    """Whether the shared words are a phrase of the court's, such as "the appellant in ..."."""
    plain = sum(word.isalpha() and word.islower() and word != "of" for word in shared)
    return left[-1] in FUNCTION_WORDS or right[-1] in FUNCTION_WORDS or plain > 2


def _come_page_by_page(spans: list[Span], length: int) -> bool:
    gaps = [later[0] - earlier[0] for earlier, later in pairwise(spans)]
    usual = median(gaps)
    even = [gap for gap in gaps if 0.6 * usual < gap < 1.5 * usual]
    return 500 < usual < 5000 and len(even) >= 0.65 * len(gaps) and sum(even) > 0.3 * length


def _tokens_before(text: str, end: int) -> list[re.Match[str]]:
    return list(_TOKEN.finditer(text, max(end - _REACH, 0), end))[:0:-1]


def _tokens_after(text: str, start: int) -> list[re.Match[str]]:
    end = start + _REACH
    return [token for token in _TOKEN.finditer(text, start, end) if token.end() < end]


def _shape(token: re.Match[str]) -> str:
    return "#" if re.fullmatch(r"\d{1,3}(?:/\d{1,3})?", token[0]) else token[0]


def _shared(sides: list[list[re.Match[str]]]) -> list[str]:
    """The words that most occurrences have on one side, from the identifier outwards."""
    shared: list[str] = []
    total = len(sides)
    while sides := [side for side in sides if len(side) > len(shared)]:
        word, count = Counter(_shape(side[len(shared)]) for side in sides).most_common(1)[0]
        if count < 0.65 * total:
            break
        sides = [side for side in sides if _shape(side[len(shared)]) == word]
        shared.append(word)
    return shared


def _matching(side: list[re.Match[str]], shared: list[str]) -> int:
    pairs = enumerate(zip(side, shared, strict=False))
    return next((n for n, (a, b) in pairs if _shape(a) != b), min(len(side), len(shared)))


def _worded(shared: list[str]) -> int:
    return len(shared) - (shared[-1] == "#")
