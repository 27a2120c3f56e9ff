"""The letters A to H that law reports print down the margin."""

from collections.abc import Iterator

from faisla.judgment import Removed
from faisla.patterns import regex

_LEADING = regex(r"\n *+([A-H])(?= |\n|\Z)")
_TRAILING = regex(r" ([A-H]) *+(?=\n)")
_NAMED_BY_LETTER = regex(
    r"(?:(?i:annexure|part|schedule|exhibit|form|group|class|category|appendix|block)"
    r"| [A-H],? (?:and|or))\W*$"
)
_REACH = 900  # From one letter to the next is an eighth of a page.


def find_margin_letters(text: str) -> Iterator[Removed]:
    """Lone capitals at the edges of lines that run through the alphabet and interrupt sentences."""
    lines = "\n" + text.replace("\f", "\n") + "\n"
    leading = [match.start(1) for match in _LEADING.finditer(lines)]
    for letters in (leading, _trailing(lines)):
        for run in _runs(lines, letters):
            if len(run) >= 4 and _is_margin(lines, run):
                yield from (Removed(at - 1, at, "margin letter") for at in run)


def _trailing(lines: str) -> list[int]:
    if not all(f" {letter}\n" in lines or f" {letter} \n" in lines for letter in "DCB"):
        return []
    return [
        match.start(1)
        for match in _TRAILING.finditer(lines)
        if not _NAMED_BY_LETTER.search(lines[max(match.start() - 12, 0) : match.start()])
    ]


def _runs(lines: str, letters: list[int]) -> Iterator[list[int]]:
    run: list[int] = []
    for at in letters:
        step = ord(lines[at]) - ord(lines[run[-1]]) if run else 0
        if run and step in (1, 2) and at - run[-1] < step * _REACH:
            run.append(at)
        elif (
            lines[at] == "A" and len(run) > 1 and lines[run[-1]] < "G" and at - run[-1] < _REACH / 2
        ):
            continue  # The article, between two margin letters.
        else:
            yield run
            run = [at]
    yield run


def _is_margin(lines: str, run: list[int]) -> bool:
    """Lettered headings and items begin something; margin letters fall inside sentences."""
    stacked = not lines[run[0] : run[-1]].strip("ABCDEFGH \n")
    inside = sum(
        lines[at + 1 : at + 40].lstrip()[:1].islower()
        and lines[max(at - 40, 0) : at].rstrip()[-1:] not in (".", ":", ";")
        for at in run
    )
    return stacked or inside >= len(run) / 3
