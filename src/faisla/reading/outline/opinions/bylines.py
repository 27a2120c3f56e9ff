"""Which of the judges who are named in a judgment are the authors of its opinions."""

import re
from typing import NamedTuple

from faisla.patterns import regex
from faisla.reading.outline.caption import end_of_formalities, has_prose
from faisla.reading.outline.opinions.judges import LARGEST_BENCH, list_names, surname
from faisla.reading.outline.opinions.signs import ENOUGH, signs, weight
from faisla.reading.outline.opinions.styles import Style, find_styles
from faisla.reading.outline.signature import CLAUSE

# Only a byline has one of these. A name at the top with none may be one of the bench.
_MARKS = frozenset({"under a heading", "announced", "per", "a view", "a dash", "answers"})
_HARMLESS_AT_THE_TOP = {"in brackets", "after a lead-in", "above a quotation", "no comma"}
_HONOURED = regex(r"(?i)^hon|justice")  # "Hon'ble Mr. Justice Zeta" is how a bench is listed.
# "62. I agree."
_ASSENT = regex(r"\s*(?:\d+\.\s*)?I\s+(?:\w+\s+)?(?:agree|concur)\.")
# "I agree. But I wish to add a word": the judge speaks again before any other is named.
_GOES_ON = regex(
    r"(?s:(?!\bJ\b|JUDGE).){0,600}?\b(?:I|[Mm]y|me)\s+(?!agree\.)[a-z]|(?s:(?!\bJ\b).){1500}"
)


class Byline(NamedTuple):
    """The words that name an opinion's author."""

    start: int
    end: int
    author: str


def find_bylines(lines: str, start: int) -> list[Byline]:
    """The byline of each opinion after the caption, which ends at `start`."""
    styles = find_styles(lines, max(start - 200, 0))
    if not styles:
        return []
    bench = set(re.findall(r"[a-z]+", lines[:start].lower()))
    first_words = end_of_formalities(lines, start, len(lines))
    bylines: list[Byline] = []
    is_marked = False
    for style in styles:
        found = signs(lines, style, bench)
        byline = Byline(style.start, style.end, style.author)
        is_at_top = style.start < first_words
        if is_at_top and not (bylines and CLAUSE.search(lines, bylines[-1].end, style.start)):
            # The last name at the top is the author's, unless an earlier one is surer.
            may_replace = not is_marked or found & _MARKS or _is_same(byline, bylines[0])
            if may_replace and _heads(lines, style, found, start):
                bylines, is_marked = [byline], is_marked or bool(found & _MARKS)
        elif weight(found) >= ENOUGH and _writes(lines, style.end, found):
            # A judge writes once, unless the court heads a second text with the name.
            earlier = bylines[-1 if "under a heading" in found else -LARGEST_BENCH :]
            if not any(_is_same(byline, other) for other in earlier):
                bylines.append(byline)
    return bylines


def _heads(lines: str, style: Style, found: set[str], caption_end: int) -> bool:
    """Whether a name above the court's first words is its author's."""
    if style.end <= caption_end:
        return _closes_caption(lines, style, found, caption_end)
    is_plain = not _HONOURED.search(style.author)
    is_alone = "capitals" in found and "JUSTICE" not in lines[style.end : style.end + 40]
    if not (is_plain or is_alone or found & _MARKS):
        return False  # One of the bench.
    return "announced" in found or weight(found - _HARMLESS_AT_THE_TOP) > 1


def _closes_caption(lines: str, style: Style, found: set[str], end: int) -> bool:
    """A report announces the author; a High Court repeats a name from the bench."""
    if "announced" in found or "per" in found:
        return True
    is_last = not lines[style.end : end].strip(" \n%*") and "JJ" not in style.author
    above = lines[max(style.start - (3000 if is_last else 300), 0) : style.start].lower()
    is_plain = "hon" not in lines[style.start : style.start + 8].lower() and "signed" not in found
    return is_plain and (is_last or "coram" in above) and surname(style.author) in above


def _is_same(one: Byline, other: Byline) -> bool:
    """Whether `one` names all of `other`. Eta, J. below "Zeta and Eta, JJ." writes apart."""
    later, earlier = ({*map(surname, list_names(each.author))} for each in (one, other))
    return later >= earlier


def _writes(lines: str, start: int, found: set[str]) -> bool:
    """Whether an opinion follows. A bare "I agree." is a judge's signature to the one above."""
    if assent := _ASSENT.match(lines, start):
        return bool(_GOES_ON.match(lines, assent.end()))
    if "answers" in found:
        return bool(CLAUSE.search(lines, start, start + 200))
    return has_prose(lines, start, start + 8000)
