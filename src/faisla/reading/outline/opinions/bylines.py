"""The words that name an opinion's author, told from a signature and from a judge who is cited."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from faisla.patterns import regex
from faisla.reading.lexicon import STARTERS
from faisla.reading.outline.caption import HEADING, end_of_formalities, has_prose
from faisla.reading.outline.opinions.judges import HONOURS, NAME, list_names, name_words, surname
from faisla.reading.outline.signature import CLAUSE
from faisla.reading.outline.stops import LEAD_IN

CHIEF_JUSTICE = "The Chief Justice"

# "(dissenting)", "[for himself and Eta, J.]"
_VIEW = (
    r"(?: {0,3}[(\[](?i:oral|dissent|concurr|contra\b|suppl|partly|for\b|on behalf|major|minor)"
    r"[^()]{0,150}[)\]])?"
)
# "J.", "CJI", "J. (Oral):-". It comes first because a search for its J is quick; the name is then
# read backwards.
_TITLE = regex(
    rf"J(?<![a-z]J)(?:J|I|\.I)?\b\.?{_VIEW}\)?"
    r"(?: ?[:.]?[-–—]{0,3}:?)(?:,(?= *\n))?"
)
_MISREAD_TITLE = regex(r"I\.-(?<=[A-Z,] I\.-)")  # "ZETA I.-The": a scan's J has lost its hook.
# "12. Per A.B. Zeta, C."
_NAME_BEFORE_TITLE = regex(
    rf"(?<![\w.])(?P<per>\(?(?:Per|PER) ?:? )?(?P<name>{NAME}|[A-Z]{{3,24}}\.)"
    r"(?P<title>(?: ?,| ) {0,3}(?:(?:A|Actg)?\.? ?C\.? ?)?)$"
)
_OWN_NUMBER = regex(r" *\d{1,4}\. *")
_PER = r"(?:Per|PER) ?:? +"
_OFFICE = r"(?i:[JA]\.? ?M\b\.?|(?:\w+ )?member(?: \(\w+\))?|\w*.?president)"
_JUSTICE = regex(
    r"[\n:](?:(?<=\n)|(?= *\(Per)) *+(?P<line>[(\[]?(?:"
    rf"(?:{_PER})?{HONOURS}(?P<name>(?:JUSTICE|Justice) +{NAME}){_VIEW}"  # MR. JUSTICE ZETA
    rf"|{_PER}{HONOURS}(?i:the +)?(?P<chief>(?i:(?:acting )?chief justice))"  # (Per: THE CHIEF ...
    rf"|{_PER}(?P<member>{NAME},? *(?:\({_OFFICE}\)|{_OFFICE}))"  # Per Zeta, JM
    rf"|(?:{_PER})?(?!The |Hon)(?P<judge>{NAME}(?:(?<=, Judge)|(?<=, Chief Justice))){_VIEW}"
    r")[)\]]?) *+(?P<colon>[:-]*) *+(?=\n)"
)
_STYLES = regex(r"J(?:USTICE|ustice|udge\b)"), regex(r"P(?:er|ER)\b")
_BY = regex(rf"[(\[]?{_PER}")
_FIRST_NUMBER = regex(r"\s*+\d{1,4}[.)]\s")
# What follows a signature: a name in brackets, another's dotted line, the place or the date.
_SIGNED = regex(
    r"\s*+(?:[(\[](?!\w\))|\.{3}|…|J\b|(?i:judge\b|new delhi|sd/|dated?\b|place\b"
    r"|[a-z]{3,9} \d\d?, ?\d{4}\b(?!,))|\d\d\.\d\d\.\d{4} *\n)"
)
ANSWERS = regex(
    r"""\s*+(?:\d+[.)]\s*)?(?:
        (?:I|We)\s+(?:\w+\s+){0,3}(?:agree|concur|agreement|regret)\b
      | (?:I|We|Having|After|While)\s(?s:.{0,200}?)\b(?i:brother|sister|brethren)\b
    )""",
    re.VERBOSE,
)
"""How a judge opens who writes after another: "I have read the judgment of my learned brother"."""

RESULT_ABOVE = regex(r"\b(?:dismiss|allow(?:ed)?\b|disposed|costs\b)")
"""The words in which an opinion ends: "The appeal is dismissed with costs"."""

# "The Judgment of the Court was delivered by", "The following Judgments were delivered"
_DELIVERED = regex(
    r"(?:(?:Court|The (?:following )?(?:Judgment|Order)s?)\s+(?:was|were)\s+"
    r"(?:deliv-?\s*ered(?:\s+by)?|as\s+follows)|Delivered by)\s*[:.-]*$"
)
_AROUND_NAME = regex(r"(?s)[(\[].*")  # A view in brackets is no part of the name.
_SECOND_AUTHOR = regex(r"(?<=J\.) and .*")  # "Zeta, J. and Eta, J." are two opinions.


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
    bench = set(re.findall(r"[a-z]+", lines[:start].lower())) if candidates else set()
    first_words = end_of_formalities(lines, start, len(lines))
    bylines: list[Byline] = []
    for byline in candidates:
        if byline.end <= start and not _closes_caption(lines, byline, start):
            continue
        if _SIGNED.match(lines, byline.end) and not _BY.match(lines, byline.start):
            continue
        if bylines and byline.start < bylines[-1].end:
            continue
        is_first = byline.start < first_words
        if not (is_first or _writes(lines, byline.end)):
            continue
        is_known = is_first or byline.marked or not bench.isdisjoint(name_words(byline.author))
        heads_line = lines[byline.start - 1] == "\n"
        if not (is_known or (heads_line and _follows_result(lines, byline.start))):
            continue
        if bylines and is_first and not CLAUSE.search(lines, bylines[-1].end, byline.start):
            if _is_same(byline, bylines[-1]) or not bylines[-1].marked or byline.marked:
                bylines[-1] = byline  # The other was one of the bench, or of a list of authors.
        elif not bylines or not _is_same(byline, bylines[-1]):
            bylines.append(byline)
    return bylines


def _is_same(one: Byline, other: Byline) -> bool:
    """Eta, J. who writes below "Zeta and Eta, JJ." writes apart."""
    is_as_many = len(list_names(one.author)) == len(list_names(other.author))
    return is_as_many and surname(one.author) == surname(other.author)


def _follows_result(lines: str, at: int) -> bool:
    """Whether an opinion has just ended. A quotation of one would end in its mark."""
    above = lines[max(at - 200, 0) : at].rstrip()
    return above.endswith(".") and bool(RESULT_ABOVE.search(above))


def _writes(lines: str, start: int) -> bool:
    """Whether an opinion follows. A bare "I agree." is a judge's signature to the one above."""
    if ANSWERS.match(lines, start):
        return bool(CLAUSE.search(lines, start, start + 200))
    return has_prose(lines, start, start + 8000)


def _titled(lines: str, start: int) -> Iterator[Byline]:
    """Bylines such as "A.B. Zeta, J.", wherever in a line they were left."""
    for title in _titles(lines, start):
        following = lines[title.end() : title.end() + 200].lstrip()
        if not following or following[0].islower() or following[0] in ",;)":
            continue
        near = max(title.start() - 120, 0)
        line_start = max(near, lines.rfind("\n", near, title.start()) + 1)
        name = _NAME_BEFORE_TITLE.search(lines, line_start, title.start())
        if name and (byline := _byline(lines, line_start, name, title)):
            yield byline


def _titles(lines: str, start: int) -> Iterator[re.Match[str]]:
    """A misread title might be "PART I.-", so it counts only where an opinion has ended."""
    yield from _TITLE.finditer(lines, start)
    for title in _MISREAD_TITLE.finditer(lines, start):
        if _follows_result(lines, lines.rfind("\n", 0, title.start())):
            yield title


def _byline(lines: str, line: int, name: re.Match[str], title: re.Match[str]) -> Byline | None:
    """A name and a title, if what stands around them makes them a byline."""
    begin = name.start("name")
    if heading := HEADING.match(lines, begin):
        begin = heading.end() + 1
    author = " ".join(_AROUND_NAME.sub("", lines[begin : title.end()]).rstrip(" ,:-–—)").split())
    if len(surname(author)) < 3 or author.split()[0] in STARTERS - {"A", "I"}:
        return None
    opening = name.start() if name["per"] else begin - (lines[begin - 1 : begin] == "(")
    if has_number := bool(_OWN_NUMBER.fullmatch(lines, line, opening)):
        opening = line
    before = lines[max(begin - 200, 0) : opening].rstrip()
    after = lines[title.end() : title.end() + 200].lstrip(" ")
    if name["per"] or _DELIVERED.search(before[-60:]) or _ends_in_heading(before):
        return Byline(opening, title.end(), _SECOND_AUTHOR.sub("", author), not name["per"])
    heads_line = not lines[line:opening].strip()
    alone = heads_line and after[:1] == "\n"
    closed = before[-1:] in '."”)]' or before[-1].isdigit()
    if before.endswith(("...", "…")):
        return None  # A signature.
    is_above_number = after[:1] == "\n" and _FIRST_NUMBER.match(after)
    dashed, upper = title[0][-1] in "-–—", name["name"].isupper()
    stands_out = alone or is_above_number or (heads_line and closed) or (upper and dashed)
    if stands_out and ANSWERS.match(lines, title.end()):
        return Byline(opening, title.end(), author, not before.endswith(LEAD_IN))
    if author.lower().startswith("hon") and not _follows_result(lines, opening):
        return None  # One of the bench.
    if title[0].count(")") > title[0].count("("):
        is_first = alone and before.endswith("J.") and surname(author) in before.lower()
        return Byline(opening, title.end(), author, False) if is_first else None
    opens = after.split(maxsplit=1)[0].rstrip(",") in STARTERS or dashed or title[0][-1] == ":"
    # A report prints "ZETA J.-The". Straight after a result, two signs of a byline are enough.
    if closed and not before.endswith(")") and dashed and (upper or has_number):
        return Byline(opening, title.end(), author, True)
    if opens + upper + has_number > 1 and _follows_result(lines, opening):
        return Byline(opening, title.end(), author, True)
    capitals = upper and "," in name["title"] + name["name"]
    numbered = bool(_FIRST_NUMBER.match(after)) and (heads_line or closed)
    if not ("," in name["title"] or alone) or not (numbered or alone or (closed and opens)):
        return None
    if before[-1:] == ":" and not numbered:
        return None
    restarts = numbered and after.lstrip()[:2] in ("1.", "1)")
    return Byline(opening, title.end(), author, (restarts or capitals) and (alone or closed))


def _styled(lines: str, start: int) -> Iterator[Byline]:
    """Bylines on a line of their own, such as "JUSTICE ZETA (Dissenting)" or "Per Zeta, JM"."""
    for match in _styled_lines(lines, start):
        line = match["line"]
        following = lines[match.end() : match.end() + 300].lstrip()
        answers = bool(ANSWERS.match(lines, match.end()))
        if answers or line.isupper() or "(" in line or match["colon"] or not match["name"]:
            if following[:1].islower() or "JUSTICE" in following[:40]:
                continue
            name = match["name"] or match["member"] or match["judge"] or CHIEF_JUSTICE
            # In brackets, and with no "Per", it says whose words were just quoted.
            marked = bool(_BY.match(line)) if line[0] in "([" else line.endswith(")")
            marked = marked or answers or bool(match["member"])
            yield Byline(match.start("line"), match.end(), " ".join(name.split()), marked)


def _styled_lines(lines: str, start: int) -> Iterator[re.Match[str]]:
    """A search for a word is quick, so only the lines that have one are tried."""
    words = (word.start() for pattern in _STYLES for word in pattern.finditer(lines, start))
    breaks = {lines.rfind(mark, max(at - 160, start), at) for at in words for mark in "\n:"}
    return filter(None, (_JUSTICE.match(lines, at) for at in sorted(breaks - {-1})))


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
