"""Quotation marks: the words that they hold within a sentence, and across sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from faisla.patterns import regex

# A straight mark opens a quotation when it follows a space and comes before a word. Some
# courts' fonts give ― and ‖ for the curly ones.
_MARK = regex(r'["“”―‖](?P<open>(?<=[“―])|(?<![^\s(\[:—-].)(?<=")(?=\S|\s+[A-Za-z]))?')
_NEAR, _FAR = 25, 200  # In sentences. The further apart two marks are, the likelier one is a stray.


class Marks(NamedTuple):
    outside: str
    """The words that no quotation within the sentence holds."""
    closes: int
    """How many quotations it closes that an earlier sentence opened."""
    opens: int


def find_marks(texts: Sequence[str]) -> dict[int, Marks]:
    """The marks of each sentence that has any, by its index."""
    return {
        at: read_marks(text)
        for at, text in enumerate(texts)
        if '"' in text or "“" in text or "”" in text or "‖" in text or text.startswith("―")
    }


def read_marks(text: str) -> Marks:
    outside, depth, start, closes = "", 0, 0, 0
    for mark in _MARK.finditer(text):
        # No quotation opens with a sentence's last character, whichever way the mark curls.
        if mark["open"] is not None and mark.end() < len(text):
            outside += "" if depth else text[start : mark.start()]
            depth += 1
        elif depth:
            depth -= 1
        else:
            outside, closes = "", closes + 1
        start = mark.end()
    return Marks(outside if depth else outside + text[start:], closes, depth)


def enclosures(marks: dict[int, Marks], lead_ins: Sequence[int], count: int) -> list[str]:
    """For each of `count` sentences, how the marks in other sentences enclose it, or ""."""
    found = [""] * count

    def enclose(first: int, last: int, how: str) -> None:
        if last - first < _FAR:
            found[first + 1 : last + 1] = [was or how for was in found[first + 1 : last + 1]]

    opened: list[int] = []
    latest = None  # Where a quotation may have begun whose opening mark is missing or spent.
    for at in sorted({*marks, *lead_ins}):
        if at not in marks:
            latest = latest if opened else at
            continue
        for _ in range(marks[at].closes):
            if opened:
                latest = opened.pop()
                enclose(latest, at, "between marks" if at - latest < _NEAR else "between far marks")
            elif latest is not None:
                enclose(latest, at, "before a mark" if at - latest < _NEAR else "before a far mark")
        opened += [at] * marks[at].opens
    return found
