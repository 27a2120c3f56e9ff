"""Where each opinion begins: at a byline, a repeated caption, or the court's joint order."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from faisla.patterns import regex
from faisla.reading.outline.caption import HEADING, PROSE, has_prose
from faisla.reading.outline.opinions.bylines import ANSWERS, RESULT_ABOVE, find_bylines

_NEW_CAPTION = regex(r"IN\s+THE\s+(?:SUPREME|HIGH)\s+COURT")
_REPORTABLE = regex(r"(?i:(?:non.?)?reportable\s+)?\Z")  # It stands above the court's name.
# "I have had the benefit of reading the draft of my learned brother", where the byline is lost.
_UNNAMED = regex(
    r"I (?:have )?(?:\w+ly )?(?:had the|gone through|perused|read|agree|concur|regret)"
    r"[^.]{0,160}\b(?i:(?:my|learned|esteemed) (?:\w+ )?(?:brother|sister|colleague))\b"
)
_AFTER_A_RESULT = regex(  # "... is dismissed with costs.\n15. ", or a signature instead
    rf"(?s:(?:{RESULT_ABOVE.pattern}|JUDGE|J\.\)).{{0,400}})"
    r"(?<![:-])\n\s*(?P<at>)(?:\d+\. *)?\Z"
)
# "ORDER", "48. By COURT.", "ORDER OF THE COURT"
_COURTS_HEADING = regex(
    r"""(?:\d{1,4}\.\ ?)?(?:
        (?:COMMON\ |COURT'S\ )?O\ ?R\ ?D\ ?E\ ?R(?:\ (?:OF|BY)\ (?:THE\ )?COURT)?
      | Order(?=\ ?:?\ *\n)
      | (?i:by\ (?:the\ )?court|per\ curiam|order\ of\ the\ court)
    )\b[ .:–—-]*+""",
    re.VERBOSE,
)
# "In accordance with the opinion of the majority", "Since our opinions are differing"
_JOINTLY = regex(
    r"""\s*+(?:\d{1,4}\.\s*)?(?:In|By|As|Since|Having|For|According|There|Per)\s[^.]{0,80}?(?:
        majority|divergen|disagree|differ(?:ing|ence\s+(?:of|in)\s+(?:our\s+)?(?:opinion|view)|ed)
      | (?:separate|dissenting|split|conflicting)\s+(?:judg|opin|verdict|view)
    )""",
    re.VERBOSE,
)
_SENTENCE_START = regex(r"(?<=[\n.]) *+(?=[A-Z\d])")
_NEW_LINE = regex(r"\n|\d+\. ")  # After a heading, a line or a paragraph begins.
# In characters: a joint order, and one that has no heading.
_LONGEST_ORDER, _LONGEST_WITHOUT_HEADING = 8000, 1500


@dataclass(slots=True)
class Part:
    """One opinion, from its caption or its byline on."""

    start: int
    byline_end: int
    author: str | None = None
    byline: str = ""
    is_joint: bool = False
    """It is the court's order after the opinions."""

    @property
    def body(self) -> int:
        """Where its own words begin. "27. ZETA, J.-" is part of paragraph 27."""
        return self.byline_end - len(self.byline) * self.byline.lstrip()[:1].isdigit()


class Opening(NamedTuple):
    """What stands above an opinion's first word."""

    start: int
    end: int
    author: str | None = None
    caption: int | None = None
    """Where a caption is repeated above it."""
    is_joint: bool = False


def find_openings(lines: str, caption_end: int) -> list[Opening]:
    """In order. The first opinion may have none."""
    openings: list[Opening] = []
    position = caption_end
    for start, end, author, _ in find_bylines(lines, caption_end):
        captions = _new_captions(lines, max(position, start - 20_000), start)
        openings.append(Opening(start, end, author, captions[0][0] if captions else None))
        position = end
    written = len(openings) + (not openings or not is_first(lines, caption_end, openings[0]))
    for caption, end in _new_captions(lines, position, len(lines)):
        if caption < position:
            continue
        if ANSWERS.match(lines, end):
            openings.append(Opening(end, end, None, caption))
            position, written = end, written + 1
        elif written > 1 and len(lines) - end < 2 * _LONGEST_ORDER:
            return [*openings, Opening(end, end, None, caption, is_joint=True)]
    if written == 1 and (unnamed := _unnamed(lines, position)):
        openings, position, written = openings + unnamed, unnamed[0].end, 2
    return openings + _joint_order(lines, position, written)


def is_first(lines: str, caption_end: int, opening: Opening) -> bool:
    """Counsel's names or a table of contents may stand between the caption and the byline."""
    if opening.author is None:
        return False
    if opening.start - caption_end < 4000 and not ANSWERS.match(lines, opening.end):
        return True
    return not has_prose(lines, caption_end, opening.start)


def _new_captions(lines: str, start: int, end: int) -> list[tuple[int, int]]:
    """The captions that are repeated in a stretch, each up to the end of its heading."""
    found, passed = [], start
    for court in _NEW_CAPTION.finditer(lines, start, end):
        if court.start() < passed:
            continue
        prose = PROSE.search(lines, court.end(), end)
        heading = HEADING.search(lines, court.end(), passed := prose.start() if prose else end)
        if heading:
            above = _REPORTABLE.search(lines, max(start, court.start() - 60), court.start())
            found.append(((above or court).start(), heading.end()))
    return found


def _unnamed(lines: str, start: int) -> list[Opening]:
    """A second opinion whose byline is lost, after the first has given its result."""
    for answer in _UNNAMED.finditer(lines, start + 3000):
        if above := _AFTER_A_RESULT.search(lines, answer.start() - 600, answer.start()):
            return [Opening(above.start("at"), above.start("at"))]
    return []


def _joint_order(lines: str, start: int, opinions: int) -> list[Opening]:
    """The court's order under the last opinion. It takes more to show one under a lone opinion."""
    floor = max(start + 20, len(lines) - _LONGEST_ORDER)
    if opinions == 1 and lines.find("majority", floor) < 0:
        return []
    for sentence in _SENTENCE_START.finditer(lines, floor):
        at = sentence.end()
        heading = _COURTS_HEADING.match(lines, at)
        end = heading.end() if heading else at
        if _JOINTLY.match(lines, end):
            is_last = len(lines) - at < _LONGEST_WITHOUT_HEADING
            is_joint = bool(heading) or (opinions > 1 and is_last)
        else:
            heads_line = heading and lines[sentence.start() - 1] == "\n"
            is_joint = opinions > 1 and bool(heads_line and _NEW_LINE.match(lines, end))
        if is_joint:
            return [Opening(at, end, is_joint=True)]
    return []
