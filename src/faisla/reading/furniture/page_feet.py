"""Footnotes on Indian Kanoon's pages, which keep them where the court's page ended.

Their markers are often lost or set loose, so these are known by standing at a page's foot.
"""

from collections.abc import Iterator

from faisla.judgment import Removed
from faisla.patterns import regex
from faisla.reading.draft import Draft, Span, trimmed
from faisla.reading.furniture.footnotes import (
    CITING_NOTE,
    NOTE_LIKE,
    ORDER,
    PAGE,
    find_counted_markers,
    find_marker,
    is_counted,
    marker,
)

_AT_THE_MARGIN = regex(r"(?<=\n)\d{1,3}\n")  # "12", where a page's number is centred with spaces.
# "3. (2031) 4 SCC 12" and its like, between a sentence's first half and the end of the page.
_CITATIONS = regex(rf"\n(?<=[a-z, ]\n) *+\n\s*+((?:{CITING_NOTE.pattern}[.,]?[ \n]*+){{1,9}})\f")
# A marker that stands free after a case's name: "Alpha v. Beta and Ors. 12 it was held".
_LOOSE_MARKER = regex(
    r"\b[Vv]s?\.(\s[^\d;:]{1,80}?[a-z.]) +(\d{1,3})"
    r"(?=\s*+[,:]|\.\s|\s++(?:it|in|was|has|held|where)\b)"
)
_LONGEST_NOTE = 500


def may_number_a_note(text: str, span: Removed) -> bool:
    """The site marks a note's number just as it marks a page's."""
    return span.kind == "page number" and bool(
        _AT_THE_MARGIN.fullmatch(text, span.start, span.end + 1)
    )


def find_notes_at_numbers(draft: Draft, marked: list[Removed]) -> Iterator[Removed]:
    """Each number with its note and marker. One that has no note is a page's after all."""
    text = draft.text
    starts = [(draft.place(span.start), span.end - span.start) for span in marked]
    numbers = [(start, start + length) for start, length in starts if start is not None]
    if numbers:  # Once some markers are cut, the others no longer count up.
        yield from find_counted_markers(text)
    expected = None
    for (start, end), stop in zip(numbers, _note_ends(text, numbers), strict=True):
        number = int(text[start:end])
        like_a_note = bool(NOTE_LIKE.match(text, end))
        mark = stop and _marker(text, number, start, like_a_note)
        if stop and (mark or like_a_note or number == expected):
            yield Removed(start, stop, "footnote")
            if mark:
                yield marker(text, *mark)
            expected = number + 1
        else:
            yield Removed(start, end, "page number")


def _marker(text: str, number: int, note: int, like_a_note: bool) -> Span | None:
    top = max(note - PAGE, 0)
    if stuck := find_marker(text, number, top, note, like_a_note, in_turn=False):
        return stuck
    for loose in _LOOSE_MARKER.finditer(text, top, note):
        if int(loose[2]) == number and not is_counted(loose[1]):
            return loose.end(1), loose.end(2)
    return None


def _note_ends(text: str, numbers: list[Span]) -> list[int | None]:
    """A note is short, and runs to the end of the page or to another note."""
    ends: list[int | None] = []
    following, is_note = len(text), False
    for start, end in reversed(numbers):
        reach = min(following, end + _LONGEST_NOTE)
        feed = text.find("\f", end, reach)
        stop = feed if feed >= 0 else following if is_note and reach == following else end
        is_note = bool(text[end:stop].strip()) and not ORDER.search(text, end, stop)
        ends.append(trimmed(text, start, stop)[1] if is_note else None)
        following = start
    return ends[::-1]


def find_citations_at_feet(text: str) -> Iterator[Removed]:
    for notes in _CITATIONS.finditer(text):
        above = text[max(notes.start() - 200, 0) : notes.start()].rstrip()
        # The court's own list of cases follows a colon, a stop, or another numbered line.
        if above[-1:].isalpha() and not above.rpartition("\n")[2].lstrip()[:1].isdecimal():
            yield Removed(*notes.span(1), "footnote")
            for note in CITING_NOTE.finditer(text, *notes.span(1)):
                if mark := _marker(text, int(note[1]), notes.start(), like_a_note=True):
                    yield marker(text, *mark)
