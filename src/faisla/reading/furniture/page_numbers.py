"""Pages that have left no trace but their numbers, as in a text copied out of a PDF."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.furniture.running import find_beside, kind_of, reads_as_prose

_NUMBER_LINE = regex(
    r"\n *+[-–:]{0,2} ?(\d{1,4})"
    r"(?: ?[-–:]{0,2}|(?P<labelled> ?(?:/|of) ?\d{1,3}| *+\|[^\n]{1,120})) *+(?=\n|\Z)"
)
_PAGE_OF = regex(r"Page +(?:No\.? ?)?(\d{1,4})(?: +of +\d{1,4}| *+(?=\n|\Z))")
_PLAIN = regex(r"\b[a-z]{2,}\b")  # "perusal", "the"
_SHORTEST_PAGE, _LONGEST_PAGE = 250, 7000
_MOST_RUNS = 50


class _Number(NamedTuple):
    start: int
    end: int
    value: int


def find_at_page_numbers(text: str) -> Iterator[Removed]:
    """The page numbers in a text, and the headers and footers that recur beside them."""
    lines = text.replace("\f", "\n")
    labelled = [_Number(*match.span(), int(match[1])) for match in _PAGE_OF.finditer(lines)]
    bare: list[_Number] = []
    for match in _NUMBER_LINE.finditer("\n" + lines):
        number = _Number(match.start(), match.end() - 1, int(match[1]))
        (labelled if match["labelled"] else bare).append(number)
    breaks = [
        span for run in _rising_runs(sorted(labelled), lines) for span in _with_footers(lines, run)
    ]
    # A later opinion may number its pages in another way.
    starts = sorted(start for start, _ in breaks)
    if sum(b - a for a, b in pairwise(starts) if b - a < _LONGEST_PAGE) < 0.7 * len(text):
        runs = _rising_runs(bare, lines, _SHORTEST_PAGE)
        breaks += [span for run in runs if _are_pages(run, lines) for span in run]
    if breaks := sorted(set(breaks)):
        yield from (Removed(*span, kind_of(lines[slice(*span)], "footer")) for span in breaks)
        yield from find_beside(lines, breaks)


def _with_footers(lines: str, run: list[Span]) -> list[Span]:
    """A footer's words come back. Plain ones that do not are the sentence that it fell into."""
    wholes = [_with_footer(lines, *span) for span in run]
    plain = [frozenset(_PLAIN.findall(lines, *whole)) - {"of"} for whole in wholes]
    uses = Counter(plain)
    return [
        whole if not words or uses[words] > 1 else number
        for number, whole, words in zip(run, wholes, plain, strict=True)
    ]


def _with_footer(lines: str, start: int, end: int) -> Span:
    """A page number with the rest of its line, unless it was left in a line of prose."""
    near = max(start - 250, 0)
    line_start = lines.rfind("\n", near, start) + 1 or near
    line_end = max(lines.find("\n", end, end + 250), end)
    rest = " ".join((lines[line_start:start] + lines[end:line_end]).split())
    return (start, end) if len(rest) > 120 or reads_as_prose(rest) else (line_start, line_end)


def _rising_runs(numbers: list[_Number], lines: str, apart: int = 0) -> Iterator[list[Span]]:
    """Runs of numbers that rise by one, each within a page of the last; the longest first."""
    scores: list[float] = []
    links: list[int | None] = []
    with_value: dict[int, list[int]] = defaultdict(list)
    for index, (start, end, value) in enumerate(numbers):
        best, link = 0.0, None
        for skipped in (0, 1):
            for earlier in with_value[value - 1 - skipped][-6:]:
                distance = (start - numbers[earlier].end) / (1 + skipped)
                if apart < distance < _LONGEST_PAGE and scores[earlier] - skipped > best:
                    best, link = scores[earlier] - skipped, earlier
        # Of two lines with the same number, the page's is the one with more space around it.
        around = lines[max(start - 12, 0) : end + 12].replace(" ", "")
        scores.append(best + 1 + min(around.count("\n\n"), 2) / 3)
        links.append(link)
        with_value[value].append(index)
    taken: list[Span] = []
    for last in sorted(range(len(numbers)), key=scores.__getitem__, reverse=True):
        run: list[Span] = []
        at: int | None = last
        while at is not None and not any(a <= numbers[at].start <= b for a, b in taken):
            run.append(numbers[at][:2])
            at = links[at]
        if len(run) > 1:
            taken.append((run[-1][0], run[0][1]))
            yield run[::-1]
        if links[last] is None or len(taken) == _MOST_RUNS:
            return


def _are_pages(run: list[Span], lines: str) -> bool:
    """Bare numbers may also count paragraphs or rows. But pages are even, and break sentences."""
    lengths = [later[0] - earlier[1] for earlier, later in pairwise(run)]
    usual = median(lengths)
    even = sum(0.6 * usual < length < 1.5 * usual for length in lengths) >= 0.6 * len(lengths)
    covers = run[-1][1] - run[0][0] + 3 * usual > len(lines)
    if usual < 2 * _SHORTEST_PAGE:
        return False
    if any(_interrupts(lines, *span) for span in run):
        return covers or (even and len(run) > 2)
    spaced = sum(lines[end : end + 20].replace(" ", "").startswith("\n\n") for _, end in run)
    return even and spaced > len(run) / 2 and (covers or len(run) > 5)


def _interrupts(lines: str, start: int, end: int) -> bool:
    """Whether a sentence goes on below the number, perhaps after a header."""
    below = [line for line in lines[end : end + 600].split("\n") if line.strip()][:4]
    prose = next((line.lstrip() for line in below if reads_as_prose(line.strip())), "")
    return prose[:1].islower()
