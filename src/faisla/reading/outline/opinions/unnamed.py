"""Where an opinion begins whose byline is lost, as it is in many reports."""

import re

from faisla.patterns import regex
from faisla.reading.outline.opinions.endings import has_ended
from faisla.reading.outline.opinions.remarks import result
from faisla.reading.outline.opinions.signs import ANSWERS
from faisla.reading.outline.stops import LEAD_IN

# A paragraph that opens in the first person: "15. I have had the benefit".
_OPENS_ALONE = regex(r"I(?:(?<=\nI)|(?<=\d\. I)|(?<=\d\.  I)) ")
# "my learned brother", "the judgment prepared by His Lordship"
_COLLEAGUE = regex(
    r"(?i)\b(?:(?:my|learned|esteemed)\s+(?:\w+\s+)?(?:brother|sister|brethren|colleague)|my\s+lord"
    r"|(?:judgment|opinion|order)\s+(?:proposed|prepared)\s+by|(?:draft|proposed)\s+judgment)\b"
)
# One judge's result: "I would allow the appeal", "In my opinion the petition must fail".
_LONE_RESULT = regex(
    r"""I(?<!\wI)(?:,?\ (?:\w+,?\s){0,4}(?:allow|dismiss|set\saside|quash|acquit|answer)\b
      | (?:n\smy\s(?:opinion|view|judgment)|\s(?:agree|hold|am\sof)\s)[^.]{0,120}
        \b(?:allowed|dismissed|fails?|succeeds?)\b)""",
    re.VERBOSE,
)
# "It seems to me", "I think": what a bench of several does not say.
_LONE_VOICE = regex(
    r"\b(?:I,? (?:am|have|would|think|hold|find|do|may|shall|can|cannot|will|see|must|therefore)"
    r"|[Ii]n my (?:opinion|view|judgment)|(?:seems|appears) to me)\b"
)
_PLURAL_VOICE = regex(r"\b(?:[Ww]e|[Ii]n our)\b")  # "We find", "in our view"
# A court's own last order, in the present tense, to the end of its paragraph and any word on costs.
_ORDER = regex(
    r"""(?:(?:appeal|petition)s?\b[^.]{0,80}?
            \b(?:(?:is|are|stands?|(?:must|will|shall)[\w\s,]{1,14}be)
                \s[\w\s,]{0,24}?(?:allowed|dismissed)|fails?|succeeds?)\b
          | \b[Ww]e,?\s(?:\w+,?\s){0,3}(?:allow|dismiss|set\saside)\b)
        (?s:.{0,700}?)\.[ ]*\n
        (?:\s*(?:\d+\.\s*)?[^\n]{0,200}\b(?i:costs?|(?:appeal|petition)s?\ \w+ed)\b[^\n]{0,100}\n)*+
        \s*+(?=[A-Z\d])""",
    re.VERBOSE,
)
# A straight mark opens after a space and closes after a word, so that a stray one does no harm.
_QUOTATION = regex(r'(?:“|(?<![\w.,;])")[^"“”]{0,3000}(?:”|(?<!\s)")')
_SHORTEST = 1000  # In characters: an opinion that only its voice gives away.


def find_unnamed(lines: str, start: int, end: int, *, is_outvoted: bool) -> int | None:
    """A second opinion within what seems to be the first. `is_outvoted`: a minority is missing."""
    return _by_its_answer(lines, start, end) or _by_its_order(lines, start, end, is_outvoted)


def _by_its_answer(lines: str, start: int, end: int) -> int | None:
    """After a result, a judge answers a colleague of whom nothing was said before."""
    for opening in _OPENS_ALONE.finditer(lines, start + 1500, end):
        at = lines.rfind("\n", opening.start() - 12, opening.start()) + 1
        if not at or not ANSWERS.match(lines, at):
            continue
        above = lines[at - 80 : at].rstrip()
        is_apart = not above.endswith(LEAD_IN) and "delivered by" not in above
        if is_apart and _COLLEAGUE.search(lines, at, min(at + 300, end)) and has_ended(lines, at):
            return None if _COLLEAGUE.search(lines, start, start + 1000) else at
    return None


def _by_its_order(lines: str, start: int, end: int, is_outvoted: bool) -> int | None:
    """The bench has given its order as "we", and a judge goes on to give another."""
    if not is_outvoted and not _LONE_RESULT.search(lines, max(start, end - 1500), end):
        return None
    own = _QUOTATION.sub(lambda quoted: " " * len(quoted[0]), lines[start:end])
    plural = [voice.start() for voice in _PLURAL_VOICE.finditer(own)]
    lone = [voice.start() for voice in _LONE_VOICE.finditer(own)]

    def slips(at: int) -> int:
        """A witness or a judge who is quoted without marks may speak in the other's voice."""
        return 3 * sum(word < at for word in lone) + sum(word >= at for word in plural)

    ends = (order.end() - start for order in _ORDER.finditer(lines, start, end))
    orders = [at for at in ends if at < len(own) - _SHORTEST and own[at] != " "]
    at = min(reversed(orders), key=slips, default=None)
    if at is None:
        return None
    before, after = sum(word < at for word in plural), sum(word >= at for word in lone)
    has_changed = min(before, after) > 1 + 2 * (len(lone) - after) and before > 2
    if has_changed or (is_outvoted and _ends_otherwise(own[:at], own[at:])):
        return start + at
    return None


def _ends_otherwise(first: str, second: str) -> bool:
    """A minority may be printed elsewhere, and a second order be the same bench's."""
    one, other = (result(" ".join(text[-1500:].split()).split(". ")) for text in (first, second))
    return not one or one != other
