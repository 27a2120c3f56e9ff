"""What speaks for a judge's name being a byline, and not a signature or a judge who is cited.

No one sign can be counted on: files differ in their line breaks, capitals and numbers.
"""

import re
from collections.abc import Iterator

from faisla.patterns import regex
from faisla.reading.lexicon import FUNCTION_WORDS, STARTERS
from faisla.reading.outline.caption import CONTENTS_ENTRY, HEADING
from faisla.reading.outline.opinions.endings import has_ended
from faisla.reading.outline.opinions.judges import name_words
from faisla.reading.outline.opinions.styles import Style
from faisla.reading.outline.signature import CLAUSE
from faisla.reading.outline.stops import LEAD_IN

ANSWERS = regex(
    r"""\s*+(?:\d+[.)]\s*)?(?:
        (?:With\s[\w\s]{0,20}respect,?\s)?
        (?:I|We)\s+(?:\w+\s+){0,4}(?:agree|concur|agreement|regret|dissent|disagree)\b
      | (?:I|We|Having|After|While|My|With)\s(?s:.{0,200}?)
        \b(?i:(?:my|our|learned|ld\.|esteemed)\s+(?:\w+\s+)?(?:brother|sister|brethren|colleague))
      | I\s+(?:have\s+)?(?:\w+ly\s+)?(?:had\s+the|gone\s+through|perused|read)\s
        (?s:.{0,80}?)(?:draft|propos|prepar|authored|penned|erudite)
    )""",
    re.VERBOSE,
)
"""How a judge opens who writes after another: "I have read the judgment of my learned brother"."""

# A report's lead-in: "The Judgment of the Court was delivered by"
_DELIVERED = regex(
    r"(?:(?i:Court|JJ?\.?,?|The\s(?:following\s)?(?:Judge?ment|Order)s?)\s+(?i:was|were)\s+"
    r"(?i:deliv-?\s*ered(?:\s+by)?|made\s+by|as\s+follows)|Delivered\sby)\s*[:.-]*(?:\s\d+)?$"
)

WEIGHTS = {
    # What stands above the name.
    "under a heading": 4,
    "announced": 1,
    "after an ending": 2,
    "under an open line": -3,
    "in a sentence": -4,
    "after a lead-in": -4,
    "after a quotation": -2,
    # How it is set.
    "heads its line": 1,
    "ends its line": 1,
    "capitals": 1,
    "a dash": 1,
    "no comma": -1,
    "a number of its own": 1,
    "per": 1,
    "in brackets": -4,
    "a view": 2,
    "on the bench": 1,
    # What follows it.
    "answers": 4,
    "above paragraph 1": 1,
    "above a number": 1,
    "above prose": 1,
    "before a sentence": 1,
    "before a name": -2,
    "above a quotation": -3,
    # What all but rules it out.
    "cited": -9,
    "signed": -9,
}
ENOUGH = 4

_NUMBER = regex(r"\s*+\[?0?(\d{1,4})\]?[.)]\s*[A-Z]")  # "12. The", "[1]. The"
# "% 27.05.2031" may stand between the heading and the byline.
_DATE = regex(r"[\s%(]*(?i:date[d :]*)?\d\d?[./-]\d\d?[./-]\d{4}\)?$")
_LINE_END = regex(r" *\n")
# "costs.", "J.)", "JUDGE", a ruled line. A page's or a footnote's number may follow the stop.
_CLOSED = regex(r"(?:[.?][)\]]?|\d|J\)|JUDGE\)?|[=*_-]{3})$")
_WORD = regex(r" *([A-Z][a-z]+)")  # The next on the line: "The", or more of a name.
_WHOLE_TITLE = regex(r",.*(?:J|\.)$")  # The J of "Eta, J." is no initial.
_QUOTATION = regex(r'\s*+(?:\d+\.\s*)?["“]')  # "Per Eta, J.: “12. A notice"
# What follows a signature: a name in brackets, another's dotted line, the place, the date, a note.
_SIGNED = regex(
    r"\s*+(?:[(\[](?!\w{1,3}[)\]]|(?i:(?:non.)?reportable))|\.{3}|…|J\b(?!\. ?[A-Z])"
    r"|(?i:judge\b|new delhi|sd/|dated?\b|place\b"
    r"|annex|appendix|schedule|further order|later ?:|note ?:|index ?:|to *\n"
    r"|[a-z]{3,9} \d\d?, ?\d{4}\b(?!,))|\d\d\.\d\d\.\d{4} *\n)"
)


def signs(lines: str, style: Style, bench: set[str]) -> set[str]:
    """`bench` holds the caption's words."""
    found = {*_above(lines, style), *_form(lines, style), *_below(lines, style)}
    if not bench.isdisjoint(name_words(style.author)):
        found.add("on the bench")
    return found


def weight(found: set[str]) -> int:
    return sum(WEIGHTS[sign] for sign in found)


def _above(lines: str, style: Style) -> Iterator[str]:
    above = lines[max(style.start - 200, 0) : style.start].rstrip()
    if _ends_in_heading(above):
        yield "under a heading"
        return
    if has_ended(lines, style.start):
        yield "after an ending"
    last = above.rpartition(" ")[2].rpartition("\n")[2]
    if _DELIVERED.search(above[-70:]):
        yield "announced"
        if above.endswith("by") and not (_is_upper(style) or "-" in style.tail["dash"]):
            yield "cited"  # A court says so of the judgments that it cites.
    elif above.endswith(("...", "…", "__")) and not _heads_line(lines, style):
        yield "signed"
    elif last in ('"', "“") and lines[style.start - 1] == last:
        yield "cited"
    elif above.endswith(LEAD_IN):
        yield "after a lead-in"
    elif above.endswith(('"', "”")):
        yield "after a quotation"
    elif last in FUNCTION_WORDS or last.lower() in ("brother", "sister", "learned"):
        yield "cited"
    elif last.endswith(",") or not (_CLOSED.search(last) or _heads_line(lines, style)):
        yield "in a sentence"
    elif not _CLOSED.search(last) and CLAUSE.search(above.rpartition("\n")[2][-60:]):
        yield "under an open line"


def _form(lines: str, style: Style) -> Iterator[str]:
    head, tail = style.head, style.tail
    if _heads_line(lines, style):
        yield "heads its line"
    if _LINE_END.match(lines, style.end):
        yield "ends its line"
    if _is_upper(style):
        yield "capitals"
    if tail["dash"].strip(" ."):
        yield "a dash"
    elif "," not in style.author and "justice" not in style.author.lower():
        yield "no comma"
    if head["number"]:
        yield "a number of its own"
    if head["per"]:
        yield "per"
    elif head["bracket"] or tail["bracket"]:
        yield "in brackets"
    if head["kind"] or len(tail["view"]) > 2:
        yield "a view"


def _below(lines: str, style: Style) -> Iterator[str]:
    below = " ".join(lines[style.end : style.end + 300].split())
    if _SIGNED.match(lines, style.end) and not style.head["per"]:
        yield "signed"
    if _QUOTATION.match(below):
        yield "above a quotation"
    word = _WORD.match(lines, style.end)
    if ANSWERS.match(lines, style.end):
        yield "answers"
    elif word and not style.tail[0].strip():
        if word[1] in STARTERS:
            yield "before a sentence"
        elif not _WHOLE_TITLE.search(style.author):
            yield "before a name"  # "Sri Alpha J. Beta", "the Clerk, President Secretariat"
    if number := _NUMBER.match(below):
        yield "above a number"
        if number[1] == "1":
            yield "above paragraph 1"
    if CLAUSE.search(below, 0, 150):
        yield "above prose"


def _is_upper(style: Style) -> bool:
    return style.author.partition(",")[0].isupper()


def _heads_line(lines: str, style: Style) -> bool:
    return lines[max(style.start - 200, 0) : style.start].rstrip(" ")[-1:] in "\n"


def _ends_in_heading(text: str) -> bool:
    tail = _DATE.sub("", text[-60:])
    headings = (*HEADING.finditer(tail), *CONTENTS_ENTRY.finditer(text))
    return any(heading.end() == len(heading.string) for heading in headings)
