"""Footnotes in plain text, where no font size gives them away.

A footnote is a line near a page's end that begins with a number, when the same number is stuck
to a word higher up the page.
"""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import MARKER, Span
from faisla.reading.lexicon import BEFORE_A_NUMBER, NUMBERED_THINGS

_NOTE = regex(r"\n *+(\d{1,3})(?=\s{1,12}+(?:[^\s\d]|\d{4}\b|\d+[A-Z]?\. )|[A-Z(\[“‘])")
_BLANK_LINE = regex(r"\n *+\n|\Z")
_PARAGRAPH = regex(r"\n *+\d{1,3}\.\s+[A-Z]\w* +[a-z]")
ORDER = regex(r"\b(?:is|are|stands?),?\s+(?:\w+,?\s+)?(?:dismissed|allowed|disposed)\b")
# What a marker is stuck to: a word, a closing mark or a year. Not an opening quote.
_CARRIER = regex(
    r"(?:[a-z]{2}|[A-Z]{3}|[)\]”’]|\S\"|[a-zA-Z)”’][.,;:]{1,2}|(?<![\d,/])(?:1[89]|20)\d\d[,.]?)$"
)
_WORD = regex(r"[A-Za-z./]*$")
_SECTION = regex(r"(?i)(?:section|regulation|rule|article)s?\s+(\d+)$")
_IN_A_YEAR = regex(r"(?<!\d)(?:19|20)\d\d$")
_YEAR = r"(?:AIR )?[(\[]?(?:1[89]|20)\d\d\b[)\]]?"
_PROVISION = r"[“‘\"]?(?:(?:Section|Regulation|Rule|Article) \d+-?[A-Z]?\b|\d+-?[A-Z]?\.\s)"
NOTE_LIKE = regex(
    rf"\s*+(?:{_YEAR}|{_PROVISION}|(?i:for short|in short|hereinafter|supra|ibid)"
    r"|[^\n]{0,100} vs?\. )"
)
_COUNTED = BEFORE_A_NUMBER | NUMBERED_THINGS | {"and"}
PAGE = 4500  # Characters, at most.
_MOST_NOTES = 40  # On one page.

# A number on a word's end: "Mills2", "held.2", "IPC2". The first look back rules out most digits.
_STUCK = regex(
    r"[0-9](?<![\d ].)(?:(?<=[a-z]{2}.)|(?<=[a-z]{2}[.)].)|(?<=[A-Z]{2}.))\d{0,2}(?![\w/]|[.-]\d)"
)
CITING_NOTE = regex(
    rf"(\d(?<!\S\d)\d{{0,2}})\.? {_YEAR} (?:\(?\d{{1,3}}\)? )?"
    r"[A-Za-z][A-Za-z.() ]{1,24} \d{1,5}(?: \([A-Za-z.]{2,8}\))?"
)


def marker(text: str, start: int, end: int) -> Removed:
    """A marker with any space that extraction put between it and the next punctuation mark."""
    rest = text[end : end + 4].lstrip(" \r\n")
    space = len(text[end : end + 4]) - len(rest)
    return Removed(start, end + space * rest.startswith((",", ".", ";", ")", ":")), MARKER)


def find_footnotes(text: str) -> Iterator[Removed]:
    expected, floor = 1, 0
    for note in _NOTE.finditer(text):
        number, first = int(note[1]), note.start(1)
        like_a_note = bool(NOTE_LIKE.match(text, note.end()))
        if first < floor or not (like_a_note or 0 <= number - expected <= 2):
            continue
        end = _notes_end(text, first)
        set_off = not text[max(first - 80, 0) : note.start()].rpartition("\n")[2].strip()
        position = max(floor, first - PAGE)
        position = max(position, text.rfind("\f", position, first))
        short = set_off and end - first < 200
        in_turn = expected > 1 and 0 <= number - expected <= 2 and (short or like_a_note)
        markers = []
        for later in islice(_NOTE.finditer(text, note.start(), end), _MOST_NOTES):
            if 0 <= int(later[1]) - number <= 1:
                number = int(later[1])
                if span := find_marker(text, number, position, first, like_a_note, in_turn):
                    markers.append(span)
                    position = span[1]
                number += 1
        apart = set_off or like_a_note or _is_apart(text, note, end, len(markers))
        if markers and apart and not _is_body(text, note, end):
            yield Removed(first, end, "footnote")
            yield from (marker(text, *span) for span in markers)
            expected, floor = number, end


def _is_body(text: str, note: re.Match[str], end: int) -> bool:
    """The judgment goes on in these lines if they hold a paragraph or an order, or run over."""
    above = text[max(note.start() - 200, 0) : note.start()].rstrip()
    if above.endswith(":") and above.rpartition("\n")[2].isupper():
        return True  # The parties, under "RESPONDENTS:".
    runs_over = above.endswith(".") and text[end : end + 200].lstrip()[:1].islower()
    return runs_over or bool(
        _PARAGRAPH.search(text, note.end() + 8, end) or ORDER.search(text, note.end(), end)
    )


def _notes_end(text: str, first: int) -> int:
    """The end of the page, or where pages are unknown, of a short run of lines."""
    feed = text.find("\f", first, first + PAGE)
    blank = _BLANK_LINE.search(text, first, first + 600)
    if feed < 0 and blank and (blank[0] or blank.start() == len(text)):
        return blank.start()
    return max(feed, first)


def _is_apart(text: str, note: re.Match[str], end: int, count: int) -> bool:
    """A wrapped line may begin with a number too, but it goes on in lower case or at length."""
    above = text[max(note.start() - 30, 0) : note.start()].rstrip()
    if _word_before(above).lower() in _COUNTED:
        return False
    goes_on = text[note.end() : note.end() + 14].lstrip()[:1].islower()
    return end - note.end() < (80 if goes_on else 400) * count


def _word_before(text: str) -> str:
    return _WORD.search(text)[0].rstrip(".")  # type: ignore[index]


def is_counted(text: str) -> bool:
    """Whether a number stuck to the end of the text is the court's, as in "No.2" or "Ex.P.7"."""
    word = _word_before(text)
    is_exhibit = word.lower().startswith(("ex.", "exh.", "ext."))
    return is_exhibit or (word.lower() in _COUNTED and word != "order")


def find_marker(
    text: str, number: int, start: int, end: int, like_a_note: bool, in_turn: bool
) -> Span | None:
    """The number stuck to a word. A note that is beyond doubt will do with a weaker marker."""
    weaker = None
    for match in re.compile(rf"{number}(?!\w|[./,-]\d)").finditer(text, start, end):
        at, after = match.span()
        before = text[max(at - 20, 0) : at]
        word = before.rstrip()
        if is_counted(word) or _IN_A_YEAR.search(before + match[0]):
            continue
        if before.endswith("\n") and text.startswith(". ", after):
            continue  # It numbers a paragraph.
        if _CARRIER.search(before):
            return at, after
        # "Section 394" and marker 4 make "Section 3944"; the note then names the section.
        named = (section := _SECTION.search(before)) and section[1] + "." in text[end : end + 40]
        if named or (in_turn and before[-1:].isalnum()):
            weaker = weaker or (at, after)
        elif like_a_note and word[-1:].isalpha() and text[after : after + 2].strip() in (",", "."):
            weaker = weaker or (at - len(before) + len(word), after)
    return weaker


def _stuck(text: str) -> list[tuple[re.Match[str], str]]:
    """The numbers that may be markers, each with the word that it is stuck to."""
    return [
        (match, word)
        for match in _STUCK.finditer(text)
        if not is_counted(word := _word_before(text[max(match.start() - 16, 0) : match.start()]))
    ]


def find_counted_markers(text: str) -> Iterator[Removed]:
    """Numbers that count up on different words are markers, even if their notes are gone."""
    return _counted_markers(text, _stuck(text))


def _counted_markers(text: str, stuck: list[tuple[re.Match[str], str]]) -> Iterator[Removed]:
    for _, run in groupby(enumerate(stuck), lambda each: int(each[1][0][0]) - each[0]):
        members = [member for _, member in run]
        if len({word for _, word in members if not word.isupper()}) >= 3:
            yield from (marker(text, *match.span()) for match, _ in members)


def find_flowed_footnotes(text: str) -> Iterator[Removed]:
    """What is left of footnotes when Indian Kanoon runs a page's lines together."""
    stuck = _stuck(text)
    yield from _counted_markers(text, stuck)
    markers = {match[0]: match for match, _ in reversed(stuck)}
    last = -1
    for note in CITING_NOTE.finditer(text) if markers else ():
        match = markers.get(note[1])
        if match and 0 < note.start() - match.end() < PAGE:
            yield marker(text, *match.span())
        elif int(note[1]) != last + 1 or text[note.end(1)] == ".":
            continue  # It has no marker, and is not the next note either.
        yield Removed(*note.span(), "footnote")
        last = int(note[1])
