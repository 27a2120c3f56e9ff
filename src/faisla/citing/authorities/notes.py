"""References in footnotes, which lean on the text above them or on the note before."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from faisla.citing.authorities.find import find_references, short_name
from faisla.citing.authorities.references import Reference
from faisla.citing.prose import Prose
from faisla.patterns import regex

_IBID = regex(r"(?i:ibid|id)\b\.?")  # "Ibid, para 5": the case of the note before.
_OPENING = 12
"""A citation opens its note if at most so many characters come first, as in "Reported in"."""
_STRAY = 24
"""So many characters may part a name from its marker, as in "(3-Judge Bench)"."""


def references_with_notes(prose: Prose) -> list[Reference]:
    """All the references of a judgment, in the order of `prose.text`."""
    notes = max(prose.starts[len(prose.judgment.sentences)] - 1, 0)
    found = find_references(prose.text[:notes] + prose.text[notes:].replace("\n", "\f"))
    return sorted([*found, *_through_notes(prose, found)], key=lambda reference: reference.start)


def _through_notes(prose: Prose, found: list[Reference]) -> Iterator[Reference]:
    """Give a note's citations to the name that carries its marker, and yield what that adds."""
    starts = [reference.start for reference in found]
    last: Reference | None = None
    for line, note in enumerate(prose.judgment.footnotes, len(prose.judgment.sentences)):
        start, end = prose.starts[line : line + 2]
        if last and (ibid := _IBID.match(note.text)):
            yield replace(last, start=start, end=start + ibid.end())
            continue
        within = found[bisect_left(starts, start) : bisect_left(starts, end)]
        last = within[0] if len(within) == 1 else None
        opens = within and not within[0].name and within[0].start <= start + _OPENING
        if not opens or note.sentence is None:
            continue
        marker = prose.starts[note.sentence] + note.offset
        at = bisect_left(starts, marker) - 1
        carrier = found[at] if at >= 0 else None
        floor = max(carrier.end if carrier else 0, prose.starts[note.sentence])
        if floor < marker and (short := short_name(prose.text, marker, floor)):
            yield replace(short, citations=within[0].citations)
        elif carrier and carrier.name and carrier.end + _STRAY >= marker:
            carrier.citations = [*carrier.citations, *within[0].citations]
            carrier.alias = carrier.alias or within[0].alias
