"""Each place where a judge is named with a title, as a byline would do it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from faisla.patterns import regex
from faisla.reading.lexicon import STARTERS
from faisla.reading.outline.caption import HEADING
from faisla.reading.outline.opinions.judges import HONOURS, NAME, OFFICE, surname

CHIEF_JUSTICE = "The Chief Justice"

# "(Oral)", "(dissenting)", "[for himself and Eta, J.]", ", concurring"
_VIEW = r"""(?:[\s:.–—-]{0,4}[(\[]\ ?(?i:oral|open\ court|dissent|concurr|contra\b|suppl
              | part(?:l|ial)|for\b|on\ behalf|speaking|agreeing|separate|major|minor
              | (?:as\ (?:a\ )?)?third)
            [^()\]]{0,150}[)\]]
          | ,?\ (?i:(?:partly\ )?(?:dissenting|concurring))(?=\ ?[.:\n–—)-]))"""
# What closes a byline: "J. (Oral):-", "J.) (Dissenting)". Without it, the name is in a sentence.
_TAIL = regex(
    rf"""(?>(?P<view>{_VIEW}{{0,2}}(?P<bracket>\ ?[)\]])?{_VIEW}?)
        (?P<dash>\ ?[:.]?\ ?[-–—]{{1,3}}:?|\ ?:|(?:\ ?\.)?)(?:,(?=\ *\n|\ 1\.))?)
        (?=\s*+(?:(?!1\.)\d+[.)]\s*+)?+[^a-z,;)'’])""",
    re.VERBOSE,
)
# A search for a title's first letter is quick; the name is then read backwards.
_TITLES = (
    regex(
        r"J(?<![a-z]J)(?!\.[A-HJ-Z]\b)(?:(?:J|I|\.I)?\b\.?|(?<=, J)udge\b|(?<=, Chief J)ustice\b)"
    ),
    regex(r"I\.(?<=[A-Z,] I\.)(?=-)"),  # "ZETA I.-The": a scan's J has lost its hook.
)
_OFFICE = regex(rf"(?<=[, ])(?:{OFFICE}|\({OFFICE}\))")  # "Member (J)", "(Judicial Member)"
# The first of these in a caption tells whose judgment it is: "APPELLATE TRIBUNAL", "ITAT".
_FORUM = regex(
    r"SUPREME COURT|Supreme Court"
    r"|(?P<tribunal>TRIBUNAL|Tribunal|COMMISSION\b|Commission\b|MEMBER|Member|(?:IT|CES?T|CEG)AT\b)"
)
# "A.B. Zeta, C.", "ZETA. ", before the J
_NAME_BEFORE_TITLE = regex(
    rf"(?<![\w.'’])(?P<name>{NAME}|(?:{NAME} )?[A-Z]{{3,24}}\.)"
    r"(?:(?: ?,| ) {0,3}(?:(?:A|Ag|Actg)?\.? ?C\.? ?)?)\Z"
)
# "Justice A.B. Zeta", "Chief Justice Zeta", or the Chief Justice with no name
_JUSTICE = regex(rf"J(?:USTICE|ustice)(?: +(?P<name>{NAME}))?")
# "12. (Per: Hon'ble Mr. ", "As per ", "(Delivered by ", under any "DISSENTING OPINION"
_HEAD = regex(
    r"""(?<!\w)(?:(?P<kind>(?i:(?:partly\ )?(?:dissenting|concurring|separate|minority|majority)
            \ (?:judge?ment|opinion|order|note|view)))(?<=[A-Z]{4})[\s:-]*)?
        (?:(?<!\S)(?P<number>\d{1,4}\.)\ *)?(?P<bracket>[(\[]\ ?)?
        (?:(?:(?P<per>Per|PER|As\ per|(?<=\()Delivered\ by)|(?<=[(\[])per)\b[ ,:-]*)?"""
    rf"(?-x:{HONOURS}(?P<chief>(?i:(?:the +)?(?:acting )?chief ))?)\Z",
    re.VERBOSE,
)
# Like a heading, these would pass for a part of the name after them.
_FENCE = regex(r"JUDGE |Judge |BY |Per\b|PER\b")
_SECOND_AUTHOR = regex(r"(?<=J\.) and .*")  # "Zeta, J. and Eta, J." are two opinions.
_REACH = 120  # No name is longer, with all that leads up to it.


class Style(NamedTuple):
    """A name and its title, with the words and marks that a byline sets round them."""

    start: int
    end: int
    author: str
    head: re.Match[str]
    tail: re.Match[str]


def find_styles(lines: str, start: int) -> list[Style]:
    """In order. Of two that overlap, as in "Justice Zeta, J.", the longer is kept."""
    styles: list[Style] = []
    found = [*_titled(lines, start), *_justices(lines, start)]
    for style in sorted(found, key=lambda style: (style.start, -style.end)):
        if not styles or styles[-1].end <= style.start:
            styles.append(style)
    return styles


def _titled(lines: str, start: int) -> Iterator[Style]:
    """A name with its title behind it: "A.B. Zeta, J.", "C. Eta, Member (T)"."""
    titles = [title for pattern in _TITLES for title in pattern.finditer(lines, start)]
    forum = _FORUM.search(lines, 0, 1500)
    if forum and forum["tribunal"]:  # The search for an office is slow.
        titles += _OFFICE.finditer(lines, start)
    for title in titles:
        tail = _TAIL.match(lines, title.end())
        if not tail or (begin := _find_name(lines, title.start())) is None:
            continue
        author = _SECOND_AUTHOR.sub("", " ".join(lines[begin : title.end()].split()))
        is_name = len(surname(author)) > 2 and author.split()[0] not in STARTERS - {"A", "I"}
        if is_name and (head := _head(lines, begin)):
            yield Style(head.start(), tail.end(), author, head, tail)


def _find_name(lines: str, title: int) -> int | None:
    """Where the name begins that leads up to a title, which may be wrapped to the next line."""
    above = lines[max(title - _REACH, 0) : title]
    line = (f"{above[:-1]} " if above.endswith(",\n") else above).rpartition("\n")[2]
    if not line.rstrip(" ,.")[-1:].isalpha():
        return None
    near = title - len(line)
    fences = (
        it.end() - near for fence in (HEADING, _FENCE) for it in fence.finditer(lines, near, title)
    )
    name = _NAME_BEFORE_TITLE.search(line, max(fences, default=0))
    return near + name.start() if name else None


def _justices(lines: str, start: int) -> Iterator[Style]:
    """A name with its title before it: "HON'BLE MR. JUSTICE ZETA", "Per: the Chief Justice"."""
    for title in _JUSTICE.finditer(lines, start):
        if not (tail := _TAIL.match(lines, title.end())):
            continue
        head = _head(lines, title.start())
        if head and (surname(title["name"] or "") or (head["chief"] and head["per"])):
            author = " ".join(title[0].split()) if title["name"] else CHIEF_JUSTICE
            yield Style(head.start(), tail.end(), author, head, tail)


def _head(lines: str, name: int) -> re.Match[str] | None:
    return _HEAD.search(lines, max(name - 70, 0), name)
