"""Headers and footers that were run into the paragraphs, as Indian Kanoon does.

Such a header holds the case's number, its name or a file's, comes back at the length of a page, and
has the same words around it each time, none of which ties it into a sentence.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.furniture.running import CASE_NUMBER
from faisla.reading.furniture.surroundings import after, before, is_phrase

# Other ways to name the case: "State Vs. Alpha", as trial courts do, and "25-SB of 2031".
_CASE_NAME = regex(r"\b\w+ [Vv]/?[Ss]\.? \w+|\b\d+-[A-Z]{1,2} of \d{4}")
_CITES = regex(r"\b(?:[Ii]n|of|being|filed)\s+\Z")  # "as held in", "the case of"
# "-1- IN THE HIGH COURT OF ...": the caption begins under the first page's header.
_COURT = regex(r"\W*+(?:1\W++)?IN THE ")
_CAPTION = 2500
_FEWEST_PAGES = 5
_SHORTEST_PAGE = 500


def find_flowed_headers(text: str, uncut: str) -> Iterator[Removed]:
    """`uncut` is the text with all its furniture, whose first page has the header too."""
    numbers = sorted(set(CASE_NUMBER.findall(uncut, 0, _CAPTION)))[:12]
    for identifier in numbers + sorted(set(_CASE_NAME.findall(uncut, 0, _CAPTION)))[:4]:
        if text.count(identifier) < _FEWEST_PAGES:
            continue
        # A line may end anywhere within a header that is run in.
        pattern = r"\s+".join(map(re.escape, identifier.split()))
        spans = [match.span() for match in re.finditer(pattern, text)]
        if not _come_page_by_page(spans, len(text)):
            continue
        left = before(text, [end for _, end in spans])
        right = after(text, [start for start, _ in spans])
        if not left.shared or not right.shared or _may_be_prose(left.shared, right.shared):
            continue
        headers = [
            Removed(back[-1][0], on[-1][1], "header")
            for back, on in zip(left.matched, right.matched, strict=True)
            if _is_whole(back, left.shared) and _is_whole(on, right.shared)
        ]
        yield from _uncited(text, headers)


def _uncited(text: str, headers: list[Removed]) -> Iterator[Removed]:
    """The court may name the case in the header's very words: in the caption, or out of step."""
    cited = [bool(_CITES.search(text, max(h.start - 20, 0), h.start)) for h in headers]
    if len(headers) < 2 or sum(cited) > len(headers) / 3:
        return
    gaps = [later.start - earlier.start for earlier, later in pairwise(headers)]
    short = 0.6 * median(gaps)
    for n, header in enumerate(headers):
        out_of_step = min(gaps[max(n - 1, 0) : n + 1]) < short
        in_caption = header.start < _SHORTEST_PAGE and not _COURT.match(text, header.end)
        if not in_caption and not (cited[n] and out_of_step):
            yield header


def _may_be_prose(left: list[str], right: list[str]) -> bool:
    """With no counter to vouch for them, even three plain words are taken for the court's."""
    shared = [word.strip(",.") for word in left + right]
    plain = sum(word.isalpha() and word.islower() and word != "of" for word in shared)
    return is_phrase(left, right) or plain > 2


def _come_page_by_page(spans: list[Span], length: int) -> bool:
    gaps = [later[0] - earlier[0] for earlier, later in pairwise(spans)]
    usual = median(gaps)
    even = [gap for gap in gaps if 0.6 * usual < gap < 1.5 * usual]
    return (
        _SHORTEST_PAGE < usual < 5000 and len(even) >= 0.65 * len(gaps) and sum(even) > 0.3 * length
    )


def _is_whole(matched: list[Span], shared: list[str]) -> bool:
    """The page's number on the outside, as in "7" or "- 7 -", is not always there."""
    worded = [n for n, word in enumerate(shared) if any(map(str.isalnum, word))]
    return len(matched) > max(worded, default=0)
