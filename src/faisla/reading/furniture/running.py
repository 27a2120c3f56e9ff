"""Running headers, footers and page numbers: what recurs at the edges of pages."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from faisla.judgment import Removed
from faisla.reading.draft import Span

DEPTH = 5
"""How many lines in from a page's edge furniture may lie."""

_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(
    r"(?i)[-–:(\[/# ]{0,4}(?:page *(?:no\.?)?[ :|-]*)?(\d{1,4})"
    r"(?: *(?:of|/) *\d{1,4}| *\| *p ?a ?g ?e)?[-–:)\]/# ]{0,4}"
)
_NUMBERED_LINE = re.compile(
    r"\n *+(?:(?P<bare>[-–:]{0,2} ?\d{1,4} ?[-–:]{0,2})|\d{1,4} ?(?:/|of) ?\d{1,4}|\d{1,4} *\| *P ?a ?g ?e) *+(?=\n|\Z)"
)
_PAGE_OF = re.compile(r"Page +(?:No\.? ?)?(\d{1,4})(?: +of +\d{1,4})?(?= *+(?:\n|\Z)|(?<=\d)  )")
_PART = re.compile(r"(?i)(part|chapter)[ -]*[a-z]{1,4}\b")
_SENTENCE_LIKE = re.compile(
    r"(?:(?<![^ ])[a-z]{2,}[,;]? +){3}[a-z]{2}|^\d{1,4}[.)] +\w+ +[a-z]| [a-z]{3,}[.:;,][-”\"]?$"
    r"|^[a-z]+[.;,]?$|^\W?\w{1,4}[.)]$|^[“\"]|^\W?(?i:emphasis)"
)
_SHORTEST_PAGE, _LONGEST_PAGE = 250, 7000


class EdgeLine(NamedTuple):
    start: int
    end: int
    text: str
    place: int = 0
    """Its height on the page, roughly, where that is known."""


def find_repeated(edges: Sequence[Sequence[EdgeLine]], kind: str) -> Iterator[Removed]:
    """The furniture along one edge, given each page's lines from that edge inwards."""
    pages_with: dict[object, list[int]] = defaultdict(list)
    keys = [[_key(line, page) for line in lines] for page, lines in enumerate(edges)]
    for page, lines in enumerate(keys):
        for key in {key for line in lines for key in line}:
            pages_with[key].append(page)
    most = max(2, 0.4 * len(edges))
    running = {key for key, pages in pages_with.items() if _runs(pages, len(edges))}
    for lines, line_keys in zip(edges, keys, strict=True):
        outermost, seen = True, set()
        for line, own in zip(lines, line_keys, strict=True):
            found = [key for key in own if key in running and key not in seen]
            if found and (outermost or (len(pages_with[found[0]]) > most and len(line.text) > 8)):
                seen.update(own)
                is_number = _PAGE_NUMBER.fullmatch(line.text)
                yield Removed(line.start, line.end, "page number" if is_number else kind)
            else:
                outermost = False


def reads_as_prose(line: str) -> bool:
    """Such a line is the court's own, however often it recurs."""
    return bool(_SENTENCE_LIKE.search(line)) and "://" not in line


def _key(line: EdgeLine, page: int) -> list[object]:
    """What a line has in common with its like on other pages: all but a rising page number."""
    text = " ".join(line.text.split())
    if len(text) > 200 or reads_as_prose(text):
        return []
    if _PART.fullmatch(text):
        return [("part", line.place)]
    keys: list[object] = [(text, line.place)]
    for number in list(_NUMBER.finditer(text))[-8:]:
        if len(number[0]) < 5:
            around = text[: number.start()], text[number.end() :]
            keys.append((around, int(number[0]) - page))
    return keys


def _runs(pages: list[int], total: int) -> bool:
    """A header is on most pages, or on every (other) page of one opinion or part."""
    if len(pages) < 3:
        return len(pages) == 2 and total <= 3
    close = sum(later - earlier <= 2 for earlier, later in pairwise(pages))
    return close >= 0.7 * (len(pages) - 1)


def find_at_form_feeds(text: str) -> Iterator[Removed]:
    """The furniture of a text whose pages end in form feeds."""
    if "\f" in text:
        feeds = [feed.span() for feed in re.finditer("\f", text.rstrip())]
        yield from _find_around(text, [(0, 0), *feeds, (len(text), len(text))])


def find_at_page_numbers(text: str) -> Iterator[Removed]:
    """The furniture of pages that have left no trace but their numbers."""
    lines = text.replace("\f", "\n")
    labelled = [(match.span(), int(match[1]), True) for match in _PAGE_OF.finditer(lines)]
    bare = []
    for match in _NUMBERED_LINE.finditer("\n" + lines):
        number = int(_NUMBER.findall(match[0])[0])
        span = match.start(), match.end() - 1
        (bare if match["bare"] else labelled).append((span, number, not match["bare"]))
    anchors = [span for run in _rising_runs(labelled, lines) for span in run]
    anchors = [_whole_line(lines, *span) for span in anchors]
    if sum(end - start for start, end in pairwise_spans(anchors)) < len(text) / 2:
        anchors += [span for run in _rising_runs(bare, lines) for span in run]
    if not anchors:
        return
    anchors = sorted(set(anchors))
    for start, end in anchors:
        is_number = _PAGE_NUMBER.fullmatch(lines[start:end].strip())
        yield Removed(start, end, "page number" if is_number else "footer")
    yield from _find_around(lines, [(0, 0), *anchors, (len(text), len(text))], ends=False)


def pairwise_spans(anchors: list[Span]) -> Iterator[Span]:
    for (_, start), (end, _) in pairwise(anchors):
        if end - start < _LONGEST_PAGE:
            yield start, end


def _whole_line(lines: str, start: int, end: int) -> Span:
    """A page number with the rest of its footer, unless it was left in a line of prose."""
    near = max(start - 250, 0)
    line_start = lines.rfind("\n", near, start) + 1 or near
    line_end = lines.find("\n", end, end + 250)
    line_end = end if line_end < 0 else line_end
    rest = " ".join((lines[line_start:start] + lines[end:line_end]).split())
    return (start, end) if len(rest) > 120 or reads_as_prose(rest) else (line_start, line_end)


def _rising_runs(numbers: list[tuple[Span, int, bool]], lines: str) -> Iterator[list[Span]]:
    """Runs of numbers that rise by one, a page apart."""
    numbers.sort()
    scores: list[float] = []
    links: list[int | None] = []
    recent: dict[int, list[int]] = defaultdict(list)
    for index, ((start, end), number, sure) in enumerate(numbers):
        best, link = 0.0, None
        for step in (1, 2):
            for earlier in recent[number - step][-6:]:
                distance = (start - numbers[earlier][0][1]) / step
                if (sure or distance > _SHORTEST_PAGE) and distance < _LONGEST_PAGE:
                    if scores[earlier] - (step - 1) > best:
                        best, link = scores[earlier] - (step - 1), earlier
        # Of two lines with the same number, the page's is the one with more space around it.
        before, after = lines[max(start - 12, 0) : start], lines[end : end + 12]
        blank = before.replace(" ", "").endswith("\n\n") + after.replace(" ", "").startswith("\n\n")
        scores.append(best + 1 + blank / 3 + before.endswith("\n\n") / 3)
        links.append(link)
        recent[number].append(index)
    taken: list[Span] = []
    for last in sorted(range(len(numbers)), key=scores.__getitem__, reverse=True)[:5000]:
        run: list[Span] = []
        at: int | None = last
        while at is not None and not any(a <= numbers[at][0][0] <= b for a, b in taken):
            run.append(numbers[at][0])
            at = links[at]
        run.reverse()
        if len(run) > 1 and len(taken) < 50 and (numbers[last][2] or _are_pages(run, lines)):
            taken.append((run[0][0], run[-1][1]))
            yield run


def _are_pages(run: list[Span], lines: str) -> bool:
    """Pages are of one length, unlike the paragraphs or rows that bare numbers may also count."""
    lengths = [later[0] - earlier[1] for earlier, later in pairwise(run)]
    usual = median(lengths)
    even = sum(0.6 * usual < length < 1.5 * usual for length in lengths) >= 0.6 * len(lengths)
    interrupts = any(lines[end : end + 200].lstrip()[:1].islower() for _, end in run)
    covers = run[-1][1] - run[0][0] + 3 * usual > len(lines)
    return usual > 2 * _SHORTEST_PAGE and (
        (interrupts and even and len(run) > 2)
        or (covers and (interrupts or even))
        or (even and len(run) > 5)
    )


def _find_around(text: str, breaks: list[Span], ends: bool = True) -> Iterator[Removed]:
    pages = [(earlier[1], later[0]) for earlier, later in pairwise(breaks)]
    tops = [_top_lines(text, *page) for page in (pages if ends else pages[1:])]
    bottoms = [_bottom_lines(text, *page) for page in (pages if ends else pages[:-1])]
    yield from find_repeated(tops, "header")
    yield from find_repeated(bottoms, "footer")


_LINE = re.compile(r"\S[^\n]*")


def _lines(text: str, start: int, end: int) -> list[EdgeLine]:
    return [EdgeLine(*line.span(), line[0].rstrip()) for line in _LINE.finditer(text, start, end)]


def _top_lines(text: str, start: int, end: int) -> list[EdgeLine]:
    return _lines(text, start, min(end, start + 900))[:DEPTH]


def _bottom_lines(text: str, start: int, end: int) -> list[EdgeLine]:
    return _lines(text, max(start, end - 900), end)[::-1][:DEPTH]
