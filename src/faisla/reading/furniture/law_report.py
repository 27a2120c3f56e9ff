"""What a law report prints around a judgment: side notes, the editor's lines, the next case."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress

from faisla.judgment import Removed
from faisla.patterns import regex

RUNNING_HEAD = regex(
    r"""^[\ \d\W]{0,80}(?:(?:VOL\.[\ \dIVXL.\]]+|S\.\ ?C\.\ ?R\.[\ \d\W]*)?
        (?:SUPREME\ +COURT\ +(?:REPORTS|CASES)|(?:THE\ )?INDIAN\ +LAW\ +REPORTS)\b
      | S\.C\.R\.[\ \d]*(?::[\ \d]*INSC[\ \d]*)?\r?$)""",
    re.MULTILINE | re.VERBOSE,
)
"""As in "266  SUPREME COURT REPORTS  [1953]" or "[2031] 2 S.C.R. 101"."""

# The bench as a report names it: "[ZETA and ETA JJ.]".
_BENCH = regex(r"[\[(][A-Z][^\[\]()]{3,200}\bJJ\.? ?[\])]")
# The editor closes a Supreme Court report so: "Result of the case: Appeal allowed."
_SIGN_OFF = regex(r"(?m)^\W{0,80}?(?:Result of the [Cc]ase ?:|Head ?notes? prepared by\b)")
# An older report ends in a line such as "Appeal allowed.", perhaps after the editor's name or
# initials, and then "Agent for the appellant: ...".
_RESULT = regex(
    r"(?m)^ *(?:(?:[A-Z]\. ?){2,4} *|[A-Z][\w.]+ [A-Z]\w+ +)?"
    r"(?:Appeal|Petition|Writ [Pp]etition|Application|Reference|Revision|Rule|Suit|Matter|Order)s? "
    r"(?:partly )?(?:allowed|dismissed|disposed of|answered|discharged|made absolute|accordingly)"
    r"(?: in part)?\. *$(?:\s+Agents? for [^\n]{0,150})*"
)
_TITLE = regex(r"[A-Z]{3}[A-Z.)]*\s+[vV]s?\.\s+[A-Z][A-Z. ]{2}")  # BETA MILLS v. GAMMA BOARD
_SEGMENT = regex(r"\S+(?: \S+)*")  # Words that no wide gap parts.
_HANGS = regex(r"\W?(?:\d{1,3}(?:\.\d+)*|[a-z]{1,4})[.)]")  # "12." or "(iv)"; not "1953".
# Side notes give the year, the parties and the judge: "1953", "v.", "Zeta J.".
_NAMES_CASE = regex(r"^(?:19|20)\d\d$|(?:^| )[vV]\.(?: |$)|\bC?\.? ?J\.$")
_PAGE = 4500  # Characters, at most.


def beside_body(segments: Sequence[tuple[float, float, str]]) -> list[bool]:
    """Of a page's runs of words, each with its left and right end, those that lie in a margin."""
    widths = sorted(right - left for left, right, _ in segments)
    wide = [each for each in segments if each[1] - each[0] > 0.7 * widths[len(widths) * 9 // 10]]
    if len(wide) < 4:
        return [False] * len(segments)
    spare = len(wide) // 8  # A note may touch a line here and there.
    first = sorted(left for left, _, _ in wide)[spare]
    last = sorted(right for _, right, _ in wide)[-1 - spare]
    beside = [
        left > last or (right < first and (text == "v." or not _HANGS.fullmatch(text)))
        for left, right, text in segments
    ]
    # The last word of a paragraph, above a long quotation, may lie there too.
    names_case = any(_NAMES_CASE.search(text) for _, _, text in compress(segments, beside))
    return [is_beside and names_case for is_beside in beside]


def is_law_report(text: str) -> bool:
    return bool(RUNNING_HEAD.search(text, 0, _PAGE) or _BENCH.search(text, 0, _PAGE))


def find_side_notes(text: str) -> Iterator[Removed]:
    """In a text that keeps the page's columns with spaces. The margin changes sides by the page."""
    segments: list[tuple[float, float, str]] = []
    spans: list[Removed] = []
    for line in re.finditer(r"([^\n\f]*)([\n\f]|\Z)", text):
        is_head = RUNNING_HEAD.match(line[1])
        for run in () if is_head else _SEGMENT.finditer(line[1]):
            segments.append((*run.span(), run[0]))
            spans.append(Removed(line.start() + run.start(), line.start() + run.end(), "side note"))
        if is_head or line[2] != "\n":
            if sum(left > 0 for left, _, _ in segments) > 2:
                yield from compress(spans, beside_body(segments))
            segments, spans = [], []


def find_editors_lines(text: str, is_report: bool) -> Iterator[Removed]:
    """The editor's last lines, and what the first and last pages hold of other cases."""
    sign_off = _SIGN_OFF.search(text, max(len(text) - 600, 0))
    if sign_off and (is_report or "prepared by" in text[sign_off.start() :]):
        yield Removed(sign_off.start(), len(text), "editor's note")
    if not is_report:
        return
    lines = text.replace("\f", "\n")
    title = _TITLE.search(lines, 0, 2 * _PAGE)
    begins = title.start() if title else 0
    for before in _RESULT.finditer(lines, 0, begins):
        yield Removed(0, before.end(), "other case")
    for result in _RESULT.finditer(lines, max(begins, len(text) - _PAGE)):
        rest = lines[result.end() :]
        if not rest.strip() or (_TITLE.search(rest, 0, 400) and _BENCH.search(rest, 0, 800)):
            yield Removed(*result.span(), "editor's note")
            yield Removed(result.end(), len(text), "other case")
            return
