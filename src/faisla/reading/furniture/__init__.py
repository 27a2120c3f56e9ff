"""Finding what is on the page and is not the judgment."""

from faisla.judgment import Removed
from faisla.reading.draft import Draft, Extracted
from faisla.reading.furniture.counters import find_counted_headers, find_quoted_footers
from faisla.reading.furniture.flowed import find_flowed_headers
from faisla.reading.furniture.footnotes import find_flowed_footnotes, find_footnotes
from faisla.reading.furniture.law_report import find_editors_lines, find_side_notes, is_law_report
from faisla.reading.furniture.leftovers import find_leftovers
from faisla.reading.furniture.margins import find_margin_letters
from faisla.reading.furniture.page_feet import (
    find_citations_at_feet,
    find_notes_at_numbers,
    may_number_a_note,
)
from faisla.reading.furniture.page_numbers import find_at_page_numbers
from faisla.reading.furniture.running import find_at_form_feeds
from faisla.reading.furniture.stamps import find_site_menus, find_stamps


def without_furniture(extracted: Extracted) -> Draft:
    """Peel the furniture off from the outside in: each cut bares the edge that the next needs."""
    draft = Draft(extracted.layout or extracted.text)
    # A court's own PDF has its furniture at the edges. Indian Kanoon's has the court's within.
    is_copy = not extracted.edges_done or "indiankanoon.org" in extracted.text[:10_000]
    note_numbers: list[Removed] = []
    settled: list[Removed] = []
    for span in extracted.furniture:
        (note_numbers if is_copy and may_number_a_note(draft.text, span) else settled).append(span)
    draft.cut(settled)
    draft.cut([*find_site_menus(draft.text), *find_stamps(draft.text)])
    is_report = is_law_report(extracted.text)
    if is_report and extracted.layout is None:
        draft.cut(find_side_notes(draft.text))
    if not extracted.edges_done:
        draft.cut(find_at_form_feeds(draft.text))
    if is_copy:
        # One cut, as each needs all the pages: a header may have its number on only some.
        text = draft.text
        draft.cut([*find_counted_headers(text), *find_flowed_headers(text, extracted.text)])
    draft.cut(find_at_page_numbers(draft.text))
    if is_copy:
        draft.cut(find_leftovers(draft, extracted.text))
        draft.cut(find_quoted_footers(draft.text))
        draft.cut(find_notes_at_numbers(draft, note_numbers))
    draft.cut(find_footnotes(draft.text))
    draft.cut(find_flowed_footnotes(draft.text))
    if is_copy:
        draft.cut(find_citations_at_feet(draft.text))
    draft.cut(find_margin_letters(draft.text))
    draft.cut(find_editors_lines(draft.text, is_report))
    return draft
