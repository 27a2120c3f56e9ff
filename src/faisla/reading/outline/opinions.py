"""Where each judge's opinion begins, and who wrote it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from faisla.reading.lexicon import STARTERS
from faisla.reading.outline.caption import HEADING, PROSE, has_prose
from faisla.reading.outline.judges import HONOURS, NAME, name_words, surname

_VIEW = (
    r"(?: {0,3}[(\[](?i:oral|dissent|concurr|partly|for\b|on behalf|major|minor)[^()]{0,150}[)\]])?"
)

# The title comes first because a search for its J is quick; the name is then read backwards.
_TITLE = re.compile(
    rf"J(?<![a-z]J)(?:J|I|\.I)?\b\.?{_VIEW}\)?"
    r"(?: ?[:.]?[-–—]{0,3}:?)(?:,(?= *\n))?"
)
_NAME_BEFORE_TITLE = re.compile(
    rf"(?<![\w.])(?P<per>\(?(?:Per|PER):? )?(?P<name>{NAME}|[A-Z]{{3,24}}\.)"
    r"(?P<title>[, ] {0,3}(?:A?\.?C\.? ?)?)$"
)
_PER = r"(?:Per|PER) ?:? +"
_OFFICE = r"(?i:[JA]\.? ?M\b\.?|(?:\w+ )?member(?: \(\w+\))?|\w*.?president)"
_JUSTICE = re.compile(
    r"[\n:](?:(?<=\n)|(?= *\(Per)) *+(?P<line>[(\[]?"
    rf"(?:(?:{_PER})?{HONOURS}(?P<name>(?:JUSTICE|Justice) +{NAME}){_VIEW}"
    rf"|{_PER}(?P<member>{NAME},? *(?:\({_OFFICE}\)|{_OFFICE}))"
    rf"|(?!The |Hon)(?P<judge>{NAME}(?<=, Judge)){_VIEW}"
    r")[)\]]?) *+(?P<colon>[:-]*) *+(?=\n)"
)
_BY = re.compile(rf"[(\[]?{_PER}")
_FIRST_NUMBER = re.compile(r"\s*+\d{1,4}[.)]\s")
_SIGNED = re.compile(
    r"\s*+(?:[(\[](?!\w\))|\.{3}|…|J\b|(?i:judge\b|new delhi|sd/|dated?\b|place\b"
    r"|[a-z]{3,9} \d\d?, ?\d{4}\b(?!,))|\d\d\.\d\d\.\d{4} *\n)"
)
_AGREES = re.compile(r"\s*+(?:\d+\.\s*)?I (?:\w+ )?(?:agree|concur)")
_NEW_CAPTION = re.compile(r"(?i:(?:non.?)?reportable\s+)?IN\s+THE\s+(?:SUPREME|HIGH)\s+COURT")
_DELIVERED = re.compile(
    r"(?:(?:Court|The (?:Judgment|Order)s?)\s+(?:was|were)\s+"
    r"(?:deliv-?\s*ered(?:\s+by)?|as\s+follows)|Delivered by)\s*[:.-]*$"
)


class Byline(NamedTuple):
    """The words that name an opinion's author."""

    start: int
    end: int
    author: str
    marked: bool
    """It is set off as only a byline is: in capitals, or under a heading, or before paragraph 1."""


def find_bylines(lines: str, start: int) -> list[Byline]:
    """The byline of each opinion after the caption, which ends at `start`."""
    candidates = sorted(
        [*_titled(lines, max(start - 200, 0)), *_styled(lines, max(start - 200, 0))]
    )
    bench = set(re.findall(r"[a-z]+", lines[:start].lower()))
    bylines: list[Byline] = []
    for byline in candidates:
        if byline.end <= start and not _closes_caption(lines, byline, start):
            continue
        if _SIGNED.match(lines, byline.end) and not _BY.match(lines, byline.start):
            continue
        is_first = not bylines and not has_prose(lines, start, byline.start)
        writes = has_prose(lines, byline.end, byline.end + 8000) or _AGREES.match(lines, byline.end)
        if not (is_first or writes):
            continue
        if bylines and (
            surname(byline.author) == surname(bylines[-1].author) or byline.start < bylines[-1].end
        ):
            continue
        if is_first or byline.marked or not bench.isdisjoint(name_words(byline.author)):
            bylines.append(byline)
    return bylines


def find_new_caption(lines: str, start: int, end: int) -> int | None:
    """Where a caption is repeated above a later opinion, whose byline is at `end`."""
    for caption in _NEW_CAPTION.finditer(lines, max(start, end - 20_000), end):
        heading = HEADING.search(lines, caption.end(), end)
        if heading and not PROSE.search(lines, caption.end(), heading.start()):
            return caption.start()
    return None


def _titled(lines: str, start: int) -> Iterator[Byline]:
    """Bylines such as "A.B. Zeta, J.", wherever in a line they were left."""
    for title in _TITLE.finditer(lines, start):
        after = lines[title.end() : title.end() + 200].lstrip(" ")
        following = after.lstrip()
        numbered = _FIRST_NUMBER.match(after)
        if not following or following[0].islower() or following[0] in ",;)":
            continue
        near = max(title.start() - 120, 0)
        line_start = max(near, lines.rfind("\n", near, title.start()) + 1)
        name = _NAME_BEFORE_TITLE.search(lines, line_start, title.start())
        if not name:
            continue
        begin = name.start("name")
        if heading := HEADING.match(lines, begin):
            begin = heading.end() + 1
        opening = name.start() if name["per"] else begin - (lines[begin - 1 : begin] == "(")
        before = lines[max(begin - 200, 0) : opening].rstrip()
        author = " ".join(lines[begin : title.end()].split("(")[0].rstrip(" ,:-–—)").split())
        if len(surname(author)) < 3 or author.split()[0] in STARTERS - {"A", "I"}:
            continue
        alone = after[:1] == "\n" and not lines[line_start : name.start()].strip()
        announced = bool(_DELIVERED.search(before[-60:]) or _ends_in_heading(before))
        closed = before[-1:] in '."”)]' or before[-1].isdigit()
        capitals = name["name"].isupper() and "," in name["title"] + name["name"]
        opens = following.split(maxsplit=1)[0].rstrip(",") in STARTERS or title[0][-1] in "-–—:"
        if before.endswith(("...", "…")) or ("," not in name["title"] and not (alone or announced)):
            continue
        if not (announced or name["per"]) and (
            title[0].count(")") > title[0].count("(") or author.lower().startswith("hon")
        ):
            continue  # A signature, or one of the bench.
        if announced or name["per"] or numbered or alone or (closed and opens):
            if before[-1:] == ":" and not announced and not numbered:
                continue
            restarts = bool(numbered) and following[:2] in ("1.", "1)") and (alone or closed)
            marked = announced or restarts or (capitals and (alone or closed))
            yield Byline(opening, title.end(), author, marked)


def _styled(lines: str, start: int) -> Iterator[Byline]:
    """Bylines on a line of their own, such as "JUSTICE ZETA (Dissenting)" or "Per Zeta, JM"."""
    for match in _JUSTICE.finditer(lines, start):
        line = match["line"]
        following = lines[match.end() : match.end() + 300].lstrip()
        if line.isupper() or "(" in line or match["colon"] or not match["name"]:
            if following[:1].islower() or "JUSTICE" in following[:40]:
                continue
            author = " ".join((match["name"] or match["member"] or match["judge"]).split())
            marked = bool(match["member"]) or line.endswith(")")
            yield Byline(match.start("line"), match.end(), author, marked)


def _closes_caption(lines: str, byline: Byline, end: int) -> bool:
    """A report announces the author; a High Court repeats a name from the bench."""
    is_last = not lines[byline.end : end].strip(" \n%*") and "JJ" not in byline.author
    above = lines[max(byline.start - (3000 if is_last else 300), 0) : byline.start].lower()
    if _DELIVERED.search(lines[max(byline.start - 80, 0) : byline.start].rstrip()):
        return True
    is_plain = "hon" not in lines[byline.start : byline.start + 4].lower()
    return is_plain and (is_last or "coram" in above) and surname(byline.author) in above


def _ends_in_heading(text: str) -> bool:
    tail = text[-40:]
    return any(heading.end() == len(tail) for heading in HEADING.finditer(tail))
