"""What comes before the court's own words: the caption, and a reporter's headnote."""

import re
from collections.abc import Iterator
from itertools import islice
from math import inf

from faisla.patterns import regex
from faisla.reading.draft import Span, trimmed

_REACH = 200_000  # Captions of connected cases, and headnotes, run to dozens of pages.

_NAME = "(?:{})".format(
    "|".join("[ ]{0,3}".join(word) for word in ("JUDGMENT", "JUDGEMENT", "ORDER"))
)
HEADING = regex(
    rf"""^[ :*-]{{0,80}}(?:[^\x00-\x7f][^\n/]{{0,20}}/\ ?)?
        (?i:(?:(?:ORAL|COMMON|FINAL|C\.?A\.?V\.?)\ +){{0,2}}
            {_NAME}S?(?:\ (?:AND|&)\ ORDER)?
            |P\.\ ?C\.?|PER\ (?:BENCH|COURT))
        (?:\ *\((?i:oral|c\.?a\.?v\.?)\))?[ :*-]*+(?:$|(?=\(Per))
      | (?<![\w/])(?<!OF\ )(?<!THE\ )(?<!AND\ )(?<!THIS\ )(?<!IMPUGNED\ ){_NAME}\b(?:\ ?:+-?)?
        (?!\s*(?:/|,|&|\.|DAT|DT\b|RESERV|PRONOUN|DELIVER|PASSED|OF\b|ON\b|AND\b|IN\b|NO\b|[a-z]))""",
    re.VERBOSE | re.MULTILINE,
)
"""The word JUDGMENT or ORDER, as the heading that closes a caption."""

CONTENTS_ENTRY = regex(r"(?<![.…])(?:\.\.\.\.|……)[.… ]*+\d{1,4}(?!\S)")
PROSE = regex(r" (?:[a-z]{2,},?\s+){6}")
"""Six words in lower case, which a name or an address seldom has."""

# What shows that there is a caption at all: "HIGH COURT", "Alpha vs Beta".
_CUE = regex(
    r"COURT|TRIBUNAL|COMMISSION|CORAM|PETITIONER|APPELLANT|VERSUS|Versus|\b[Vv][Ss]\b"
    r"|(?m:^ *(?:Supreme|High) Court)"
)
# Prose that belongs to a caption: "Petition filed under Article 226, praying that ...".
_FORMALITY = regex(
    r"(?i)\bpray(?:er|ing)|com(?:ing|e) (?:on|up)|filed (?:under|u/s)|whether|arising (?:out|from)"
    r"|\b(?:appeal|petition|applications?) (?:is preferred )?(?:under|against|from)"
    r"|advocates?\b|\badvs?\.|impleaded|\.{5}|called on"
)
# What only a caption has, so that any prose above it is the caption's too: a party's rank,
# the bench, the questions for the law reports ("... Reporter or not? Yes"), a report's lead-in.
_LANDMARK = regex(
    r"""(?:\.\.|…|--)\ *(?i:respondent|opp\w*\.?\ part)[\w()/ .]{0,12}$  # ... Respondent(s)
      | ^\ *(?:CORAM|VERSUS|Versus|P\ ?R\ ?E\ ?S\ ?E\ ?N\ ?T)[ :-]*$
      | (?i:reporters?\s+or\s+not|digest|see\s+the\s+judgment)\ ?\?\s*(?i:(?:yes|no)\b\.?)?
      | ^(?:The\ )?(?:Judgment|Order)\ (?:of\ the\ Court\ )?was\ (?:delivered\ by|as\ follows)\ ?:
    """,
    re.VERBOSE | re.MULTILINE,
)
# A line under the heading with nothing but a date: "% 27.05.2031", "Reserved on 2nd May, 2031".
_DATE_LINES = regex(
    r"""(?:\s*+(?i:[%(]|(?:(?:dated?|passed|reserved?|pronounced|this|the|on|reportable)\b|[ :-])++
              |\d\d?[./-]\ ?\d\d?[./-]\d{4}|\d\d?\w\w\ (?:day\ of\ )?[a-z]{3,9},?\ \d{4}|\)){1,12}+
        (?<=[\d)])\ *+(?=\n))+""",
    re.VERBOSE,
)
_SECOND_PARAGRAPH = regex(r"\s2[.)]\s+(?!To be|Whether)[A-Z][a-z]*,?(?:\s+[a-z]+){3}")
_SENTENCE_END = regex(r" [a-z]{4,}\.\s")
# The court's first line: a set phrase, or a capital and then prose that names no counsel.
_OPENING_LINE = regex(
    r"""^\ *(?:\[?\d{1,2}[.)\]]+\s*)?(?:
        Leave\ granted|Heard\b(?!\ on\ *:)|Delay\ condoned|Rule\.
      | (?<=1\.\ )[A-Z][a-z]+(?:\ [a-z]+){2}
      | (?![^\n]{0,200}(?:\bAdv|\bfor\ (?:the\ )?(?i:appell|respond|petition)\w+\.?\ *$)
          | [^\n]{0,60}\bcounsel\ for|In\ the\ matter\ of|None\ for)
        [\"“]?[A-Z][^\n]{0,90}?\ [a-z]{2,},?(?:\s+(?:[a-z]{2,},?|a\b)){3}
    )""",
    re.VERBOSE | re.MULTILINE,
)
_JUDGES = regex(r"(?: *Hon.?ble [^\n]{3,60}?[, ]J\.(?= ))+")  # Run into the first line.
_HEADNOTE = regex(r"(?<!\S)(?:ACT:|HEAD ?NOTES?\b|Head ?notes?\b|Issue for Consideration)")
_HELD = regex(r"\b(?:HELD ?[:,-]|Held ?:)")
_AFTER_HEADNOTE = regex(
    r"JUDGMENT:|Judgment ?/ ?Order of the Supreme Court"
    r"|(?=(?:CIVIL|CRIMINAL|ORIGINAL)[A-Z /]{0,30}JURISDICTION ?:)"
    r"|(?=The (?:following )?(?:[Jj]udgment|[Oo]rder)s? of\s+the\s+Court\s+(?:was|were))"
)
_MARGIN = regex(r"\[\d{1,4} ?[A-H]\b[^\[\]]{0,20}\]")  # A headnote's reference: [734 E-G]
_SECTION = regex(
    r"(?i)\s*(?:in the .{0,40}(?:court|tribunal)|coram|before\b|present\b|between\b|bench ?:"
    r"|citation|prayer|appearance|with *$|and ?:|respondents?[/(:]|for (?:the )?(?:pet|app)"
    r"|counsel for|this .{0,40}(?:filed|coming|having)|reportable)"
)
_SHORT_UNIT, _LONG_UNIT = 60, 350


def has_prose(lines: str, start: int, end: int) -> bool:
    """Whether a stretch holds more running text than a caption or a signature might."""
    return end_of_formalities(lines, start, end) <= end


def end_of_formalities(lines: str, start: int, end: int) -> float:
    """Where a stretch has shown that it is running text, if it ever does."""
    third = next(islice(PROSE.finditer(lines, start, end), 2, None), None)
    return third.end() if third else inf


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
        # The Court's archive often prints "JUDGMENT:" in the middle of the headnote.
        later = closing and _AFTER_HEADNOTE.search(lines, closing.end() + 1, _REACH)
        if closing and later and len(_MARGIN.findall(lines, closing.end(), later.start())) > 1:
            closing = later
        return (named.start(), closing.start()) if closing else None
    prose = _OPENING_LINE.search(lines, 0, opening.start())
    if not closing or _SECOND_PARAGRAPH.search(lines, 0, opening.start()):
        return None
    return (prose or opening).start(), closing.start()


def find_caption_end(lines: str, start: int) -> int:
    """Where the caption that begins at `start` ends; `start` itself if there is none."""
    passed, limit = start, _first_prose(lines, start)
    heading = HEADING.search(lines, start, limit)
    if not heading and not _CUE.search(lines, start, limit):
        return start
    while not heading and (landmark := _next_landmark(lines, passed, limit)):
        passed, limit = landmark.end(), _first_prose(lines, landmark.end())
        heading = HEADING.search(lines, landmark.start(), limit)
    if heading:
        # Indian Kanoon may put a caption of its own above the court's.
        while later := HEADING.search(lines, heading.end() + 1, limit):
            if _SENTENCE_END.search(lines, heading.end(), later.start()):
                break
            heading = later
        return (_DATE_LINES.match(lines, heading.end()) or heading).end()
    passed = max([passed, *(mark.end() for mark in _LANDMARK.finditer(lines, passed, limit))])
    opening = _OPENING_LINE.search(lines, passed, limit + 400)
    if not opening or not _CUE.search(lines, start, opening.start()):
        return passed
    bench = _JUDGES.match(lines, opening.start())
    return bench.end() if bench else opening.start()


def _first_prose(lines: str, start: int) -> int:
    prose = PROSE.search(lines, start, start + _REACH)
    return prose.start() if prose else start + _REACH


def _next_landmark(lines: str, passed: int, prose: int) -> re.Match[str] | None:
    """What shows that the caption goes on below some prose, unless the court has begun to speak."""
    reach = prose + 8000
    is_formal = _FORMALITY.search(lines, max(passed, prose - 300), prose + 200)
    heading = HEADING.search(lines, prose, reach) if is_formal else None
    landmark = _LANDMARK.search(lines, prose, heading.start() if heading else reach) or heading
    if not landmark or _SECOND_PARAGRAPH.search(lines, prose, landmark.start()):
        return None
    sentences = len(_SENTENCE_END.findall(lines, prose, landmark.start()))
    return landmark if sentences <= (5 if is_formal else 1) else None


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
