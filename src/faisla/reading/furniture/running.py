"""Running headers, footers and page numbers: what recurs at the edges of pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise

from msgspec import Struct

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Span

DEPTH = 6
"""How many lines in from a page's edge furniture may lie."""

CASE_NUMBER = regex(
    r"\d(?i:\d{0,5}(?:[/-]| of )(?:19|20)\d\d\b(?<![/-]\d\d[/-]\d{4})"  # 9/2031, 9 of 2031
    r"|\d{3}:[A-Z-]{2,12}:\d+"  # a neutral citation
    r"|[\w.-]{0,30}\.(?:docx?|odt|sxw))"  # the typist's file
)

_LONGEST = 200  # Characters in a header's line.
_LINE = regex(r"\S[^\n\f]*")
_NUMBER = regex(r"\d(?<!\d\d)\d{0,3}(?!\d)")  # It starts with a digit, which is found quickly.
_PAGE_NUMBER = regex(
    r"(?i)[-–:(\[/# ]{0,4}(?:page *(?:no\.?)?[ :|-]*)?\d{1,4}"
    r"(?: *(?:of|/) *\d{1,4}| *\| *p ?a ?g ?e)?[-–:)\]/# ]{0,4}"
)
_PART = regex(r"(?i)(?:part|chapter)[ -]+[a-z]{1,4}")
_PROSE = regex(
    r""" \ [a-z]{2,}+[,;]?\ [a-z]{2,}+[,;]?\ [a-z]{2,}+[,;]?\ [a-z]{2}  # several plain words
       | \ [a-z]{3,}+[.:;,][-”"]?$                                      # the end of a clause
       | ^(?: \d{1,4}[.)]\ \w+\ [a-z] | [a-z]+[.;,]?$ | \W?\w{1,4}[.)]$ | [“"] | \W?[Ee]mphasis )
    """,
    re.VERBOSE,
)


class EdgeLine(Struct, gc=False):
    start: int
    end: int
    text: str
    small_print: bool = False


def reads_as_prose(line: str) -> bool:
    """Such a line is the court's own, however often it recurs."""
    return bool(_PROSE.search(line)) and "://" not in line


def kind_of(line: str, edge: str) -> str:
    return "page number" if _PAGE_NUMBER.fullmatch(line.strip()) else edge


def shapes(line: str) -> list[str]:
    """A line with each number in turn as "#", if it may be a page's: "Page # of 9"."""
    numbers = _NUMBER.finditer(line) if len(line) <= _LONGEST else ()
    return [f"{line[: n.start()]}#{line[n.end() :]}" for n in numbers if len(n[0]) < 4]


def find_repeated(edges: Sequence[Sequence[EdgeLine]], edge: str) -> Iterator[Removed]:
    """The furniture along one edge, given each page's lines from that edge inwards."""
    likeness = lru_cache(maxsize=None)(_likeness)
    # Most lines at an edge are the court's, and have letters that no other has.
    spellings = [[_letters(line.text) for line in lines] for lines in edges]
    uses = Counter(chain.from_iterable(spellings))

    def keys_of(line: EdgeLine, page: int) -> list[object]:
        """A number that keeps step with the page is the same number."""
        alike = likeness(line.text, line.small_print)
        return [words if n is None else (words, n - page) for words, n in alike]

    keys = [
        [
            keys_of(line, page) if uses[letters] > 1 else []
            for line, letters in zip(lines, spellings[page], strict=True)
        ]
        for page, lines in enumerate(edges)
    ]
    pages_with: dict[object, list[int]] = defaultdict(list)
    for page, page_keys in enumerate(keys):
        for key in {key for line_keys in page_keys for key in line_keys}:
            pages_with[key].append(page)
    running = {key: len(pages) for key, pages in pages_with.items() if _runs(pages, len(edges))}
    most = max(1, 0.6 * len(edges))
    for lines, page_keys in zip(edges, keys, strict=True):
        counts = [max([running.get(key, 0) for key in own]) if own else 0 for own in page_keys]
        # The captions of connected cases repeat too, but go deeper than any header.
        outermost = len(counts) < DEPTH or not all(counts)
        seen: set[object] = set()
        for line, own, count in zip(lines, page_keys, counts, strict=True):
            recurs = count > most or (count and outermost and _is_telling(line.text))
            if recurs and seen.isdisjoint(own):
                seen.update(own)
                yield Removed(line.start, line.end, kind_of(line.text, edge))
            elif edge == "header" and lines is edges[0]:
                break  # Further down, the caption may name the case just as the header does.
            else:
                outermost = False


def _letters(line: str) -> bytes:
    """What all lines with one `_likeness` share. Those as short as "Part IV" are taken together."""
    letters = line.encode("ascii", "ignore").translate(None, b"0123456789 \t\r\n")
    return letters if len(letters) > len("Chapter - VIII") else b""


def _likeness(line: str, small_print: bool) -> list[tuple[str, int | None]]:
    """What a line may share with its like on other pages: everything, or all but one number."""
    text = " ".join(line.split())
    if len(text) > _LONGEST or (reads_as_prose(text) and not (small_print or _names_case(text))):
        return []
    if _PART.fullmatch(text):
        return [("part", None)]
    numbers = list(_NUMBER.finditer(text))[-8:]
    return [(text, None), *((f"{text[: n.start()]}#{text[n.end() :]}", int(n[0])) for n in numbers)]


def _names_case(line: str) -> bool:
    """As in "W.P. No. 9 of 2031 and connected matters", which is no sentence for all its words."""
    return line[0].isupper() and bool(CASE_NUMBER.search(line, 0, 40))


def _is_telling(line: str) -> bool:
    """A word or two may well top a few pages running, as "With" does in a long caption."""
    return len(line.split()) > 2 or line.isupper() or any(map(str.isdigit, line))


def _runs(pages: list[int], total: int) -> bool:
    """A header is on most pages, or on every (other) page of one opinion or part."""
    if len(pages) < 3:
        return len(pages) == 2 and total <= 3
    close = sum(later - earlier <= 2 for earlier, later in pairwise(pages))
    return close >= 0.7 * (len(pages) - 1)


def find_at_form_feeds(text: str) -> Iterator[Removed]:
    """The furniture of a text whose pages end in form feeds."""
    if feeds := [feed.span() for feed in re.finditer("\f", text.rstrip())]:
        yield from find_beside(text, feeds)


def find_beside(text: str, breaks: list[Span]) -> Iterator[Removed]:
    """What recurs beside page breaks, and at the text's two ends."""
    pages = [(a[1], b[0]) for a, b in pairwise([(0, 0), *breaks, (len(text), len(text))])]
    tops = [_outermost(_LINE.finditer(text, start, min(end, start + 900))) for start, end in pages]
    bottoms = [
        _outermost([*_LINE.finditer(text, max(start, end - 900), end)][::-1])
        for start, end in pages
    ]
    yield from find_repeated(tops, "header")
    yield from find_repeated(bottoms, "footer")


def _outermost(lines: Iterable[re.Match[str]]) -> list[EdgeLine]:
    return [EdgeLine(*line.span(), line[0]) for line in islice(lines, DEPTH)]
