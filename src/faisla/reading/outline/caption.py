"""What comes before the court's own words: the caption, and a reporter's headnote."""

import re
from collections.abc import Iterator
from itertools import islice

from faisla.reading.draft import Span, trimmed

_REACH = 200_000  # Captions of connected cases, and headnotes, run to dozens of pages.

_NAME = "(?:{})".format(
    "|".join("[ ]{0,3}".join(word) for word in ("JUDGMENT", "JUDGEMENT", "ORDER"))
)
HEADING = re.compile(
    rf"""^[ :*-]{{0,80}}(?:[^\x00-\x7f][^\n/]{{0,20}}/\ ?)?
        (?i:(?:(?:ORAL|COMMON|FINAL|C\.?A\.?V\.?)\ +){{0,2}}
            {_NAME}S?(?:\ (?:AND|&)\ ORDER)?
            |P\.\ ?C\.?|PER\ BENCH)
        (?:\ *\((?i:oral|c\.?a\.?v\.?)\))?[ :*-]*+(?:$|(?=\(Per))
      | (?<![\w/])(?<!OF\ )(?<!THE\ )(?<!AND\ )(?<!THIS\ )(?<!IMPUGNED\ ){_NAME}\b(?:\ ?:+-?)?
        (?!\s*(?:/|,|&|\.|DAT|RESERV|PRONOUN|DELIVER|PASSED|OF\b|ON\b|AND\b|IN\b|NO\b|[a-z]))""",
    re.VERBOSE | re.MULTILINE,
)
"""The word JUDGMENT or ORDER, as the heading that closes a caption."""

CONTENTS_ENTRY = re.compile(r"(?<![.…])(?:\.\.\.\.|……)[.… ]*+\d{1,4}(?!\S)")
PROSE = re.compile(r" (?:[a-z]{2,},?\s+){6}")
_CUE = re.compile(
    r"COURT|TRIBUNAL|COMMISSION|CORAM|PETITIONER|APPELLANT|VERSUS|Versus|\b[Vv][Ss]\b"
    r"|(?m:^ *(?:Supreme|High) Court)"
)
_FORMALITY = re.compile(
    r"(?i)\bpray(?:er|ing)|com(?:ing|e) (?:on|up)|filed (?:under|u/s)|whether|arising (?:out|from)"
    r"|\b(?:appeal|petition) (?:under|against|from)|advocates?\b|\badvs?\."
)
_SECOND_PARAGRAPH = re.compile(r"\s2[.)]\s+[A-Z][a-z]*,?(?:\s+[a-z]+){3}")
_SENTENCE_END = re.compile(r" [a-z]{4,}\.\s")
_OPENING_LINE = re.compile(
    r"""^\ *(?:(?:\d{1,2}[.)]\s*)?(?:Leave\ granted|Heard\b|Delay\ condoned|Rule\.)
      | (?![^\n]{0,200}(?:\bAdv|\bfor\ (?:the\ )?(?i:appell|respond|petition)\w+\.?\ *$))
        (?:\d{1,2}[.)]\s*)?[A-Z][^\n]{0,90}?(?:\ [a-z]{2,},?){4})""",
    re.VERBOSE | re.MULTILINE,
)
_JUDGES = re.compile(r"(?: *Hon.?ble [^\n]{3,60}?[, ]J\.(?= ))+")  # Run into the first line.
_HEADNOTE = re.compile(r"(?<!\S)(?:ACT:|HEAD ?NOTES?\b|Head ?notes?\b|Issue for Consideration)")
_HELD = re.compile(r"\b(?:HELD ?[:,-]|Held ?:)")
_AFTER_HEADNOTE = re.compile(
    r"JUDGMENT:|Judgment ?/ ?Order of the Supreme Court"
    r"|(?=(?:CIVIL|CRIMINAL|ORIGINAL)[A-Z /]{0,30}JURISDICTION ?:)"
    r"|(?=The (?:following )?(?:[Jj]udgment|[Oo]rder)s? of\s+the\s+Court\s+(?:was|were))"
)
_SECTION = re.compile(
    r"(?i)\s*(?:in the .{0,40}(?:court|tribunal)|coram|before\b|present\b|between\b|bench ?:"
    r"|citation|prayer|appearance|with *$|and ?:|respondents?[/(:]|for (?:the )?(?:pet|app)"
    r"|counsel for|this .{0,40}(?:filed|coming|having)|reportable)"
)
_SHORT_UNIT, _LONG_UNIT = 60, 350


def has_prose(lines: str, start: int, end: int) -> bool:
    """Whether a stretch holds more running text than a caption or a signature might."""
    return next(islice(PROSE.finditer(lines, start, end), 2, None), None) is not None


def find_headnote(lines: str) -> Span | None:
    """A reporter's summary, which stands between the caption and the court's first word."""
    heading = HEADING.search(lines, 0, 6000)
    limit = heading.start() if heading else 6000
    named = _HEADNOTE.search(lines, 0, limit)
    opening = named or _HELD.search(lines, 0, limit)
    if not opening:
        return None
    closing = _AFTER_HEADNOTE.search(lines, opening.end(), _REACH)
    if named:
        closing = closing or HEADING.search(lines, opening.end(), _REACH)
        return (named.start(), closing.start()) if closing else None
    prose = _OPENING_LINE.search(lines, 0, opening.start())
    if not closing or _SECOND_PARAGRAPH.search(lines, 0, opening.start()):
        return None
    return (prose or opening).start(), closing.start()


def find_caption_end(lines: str, start: int) -> int:
    """Where the caption that begins at `start` ends; `start` itself if there is none."""
    reach = start + _REACH
    prose = PROSE.search(lines, start, reach)
    limit = prose.start() if prose else reach
    heading = HEADING.search(lines, start, limit)
    if not heading and not _CUE.search(lines, start, limit):
        return start
    if not heading and _FORMALITY.search(lines, max(start, limit - 300), limit + 200):
        heading = HEADING.search(lines, limit, limit + 5000)
        passed = lines[limit : heading.start()] if heading else ""
        if _SECOND_PARAGRAPH.search(passed) or len(_SENTENCE_END.findall(passed)) > 4:
            heading = None
    if heading:
        # Indian Kanoon may put a caption of its own above the court's.
        while later := HEADING.search(lines, heading.end() + 1, limit):
            if _SENTENCE_END.search(lines, heading.end(), later.start()):
                break
            heading = later
        return heading.end()
    opening = _OPENING_LINE.search(lines, start, limit + 400)
    if not opening or not _CUE.search(lines, start, opening.start()):
        return start
    bench = _JUDGES.match(lines, opening.start())
    return bench.end() if bench else opening.start()


def caption_units(lines: str, start: int, end: int) -> Iterator[Span]:
    """A caption in a few long pieces, as the model met captions in training."""
    position, length, last = start, 0, ""
    for line in lines[start:end].split("\n"):
        words = " ".join(line.split())
        goes_on = words[:1].islower() or len(words) < 12 or last.islower()
        if (length > _LONG_UNIT and not goes_on) or (
            length > _SHORT_UNIT and _SECTION.match(words)
        ):
            yield trimmed(lines, start, position)
            start, length = position, 0
        position += len(line) + 1
        length += len(words)
        last = words[-1:] or last
    if length:
        yield trimmed(lines, start, end)
