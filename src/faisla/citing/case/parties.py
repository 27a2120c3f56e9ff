"""The parties to the first matter in the caption, as it prints them."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from faisla.citing.case.ends import CLAUSE, Ends
from faisla.citing.case.names import in_title_case
from faisla.patterns import regex

Sides = tuple[list[str], list[str]]

_VERSUS = r"(?i:v ?e ?r ?s ?u ?s|v/s\.?|vr?s?\b\.?)"
_FIRST = r"(?:appell?ant|petitioner|applicant|plaintiff|complainant|claimant|revisionist|informant)"
_SECOND = r"(?:respondent|defendant|opp(?:osite|\.) part(?:y|ies)|accused|non-applicant|contemnor)"
_RULE = r"\n[=_*-]{5,}+"
_PLURAL = r"(?: ?\(s\)| ?/s|s)?"

# A law report's first line: "Alpha v Beta and another". A sentence would have a clause or a stop.
_FIRST_LINE = regex(r"([A-Z][^\n]{1,150}?) (?:v|[Vv]s?\.) ([^\n]{2,150}?)(?<![a-z]{4}\.)\n")
_PUBLISHERS_VERSUS = regex(r" vs(?: \.)? (?:1\.? )?")  # "State vs . 1. Alpha"
_LABEL = r"(?:/\n?[\w /().&-]{0,50})?(?: *:+-?|  (?=[A-Z\d]))"
# "Petitioner :- Alpha", "RESPONDENT/STATE:"
_LABELLED = regex(
    rf"(?im)^{_FIRST}{_PLURAL}{_LABEL}(?P<first>(?s:.{{2,3000}}?))"
    rf"^{_SECOND}{_PLURAL}{_LABEL}(?P<second>(?s:.{{2,3000}}))"
)
# "BETWEEN:" over one side, and "AND:" over the other
_BETWEEN = regex(
    r"(?im)^(?:BETWEEN|In re) *:?-?(?!\ ?\w)(?P<first>(?s:.{2,3000}?))"
    r"^[ -]*AND[ :-]*$(?P<second>(?s:.{2,3000}))"
)
# Inside a line, a bare "v." may be an initial.
_VERSUS_LINE = regex(
    rf"(?m)^[ :./–-]{{0,80}}{_VERSUS}[ :./–-]*$|\b(?:VERSUS|[Vv]ersus|V/[Ss]\.?|V[Rr]?[Ss]\b\.?)"
)
_IN_RE = regex(r"(?m)^(?:IN RE|In [Rr]e)\b[\s:-]*+(\w[^\n…]{2,150})")
# The last thing above the first party.
_ABOVE_PARTIES = regex(
    rf"""(?:\bof|\d\ ?/|\d[./]\d\d?[./]|[a-z]{{3}}/)\s*(?:19|20)\d\d\b   # a number or a date,
        [)\].\ :]*(?:\([^()]*\)+)?(?:.*year.*)?                       # with its asides
    | \b(?:hon.?ble|honourable|arising|special\ leave|reserved|pronounced|delivered|deci\w+\ on|year
        |INSC|S\.C\.R|\d{{4}}:[A-Z-]+:\d+)\b.*                         # a judge, a citation
    | in\ the\ matter\ of\ ?:? | jurisdiction | between\ ?: | {_RULE}(?=\W*+(?!versus|vs)\w)""",
    re.VERBOSE | re.IGNORECASE,
)
# "... Appellant(s)", or the dots alone
_ROLE = regex(
    rf"(?i)(?:[.…_–-]{{2,40}}+|…|\s|^)\s{{0,2}}\(?(?:{_FIRST}|{_SECOND}){_PLURAL}(?![a-z])"
    r"|\.{3}|…"
)
_LEADING_ROLE = regex(rf"(?i)[.…\s\])]*(?:{_FIRST}|{_SECOND}){_PLURAL}{_PLURAL}\.?\n")
# What follows a name: ", S/o Gamma, aged 40", "through its Secretary", or a column with figures
_DETAILS = regex(
    r"(?i)[,(]? *\b(?:[sdwrc]/o\b|aged?\b|through\b|thr\b|rep(?:resented|\.)? by|by its"
    r"|(?:son|wife|daughter) of|having its|date of)|  (?=.*\d)"
)
# A rule, or a line that begins the next part of the caption
_END_OF_SIDE = regex(
    rf"(?im)(?<=\w)\W{{0,9}}{_RULE}|\n\(?(?:coram|for |by adv|counsel|present|appearance|with$"
    r"|judgment|order\b|j u d|o r d|hon.?ble|prayer|date\b|bench\b|(?:civil|criminal) appeal)"
)
# A page saved as text runs the court's name into the title.
_COURT = regex(r"^(?:Supreme Court of India|(?:\w+ ){1,3}High Court) (?!v\.)")
_NUMBERED = regex(r"(?m)^(\d{1,2})(?:[.)] *| +)(?=[A-Z])")  # "2. Beta"
_UNFINISHED = regex(r"(?i)(?:\b(?:of|and|the|for)|&)$")  # "The State of"
# A date, a case's number, a citation, a label or counsel, which stand close to the names.
_NO_PARTY = regex(
    r"(?i)\d(?:[./]| of )(?:19|20)\d\d\b|\bno[.: -]*\d+ ?(?:/|of) ?\d\d\b|^\d{4} (?:SC[RC]|AIR)"
    rf"|^(?:dated|\(by |(?:{_FIRST}|{_SECOND}):)"
)
_MOST_PARTIES = 50


def find_parties(ends: Ends) -> Sides:
    """A matter with no sides has one petitioner, "In re …"."""
    caption = ends.caption
    readings = ((_parties(one), _parties(other)) for one, other in _stretches(caption[:20_000]))
    first, second = next(filter(all, readings), ([], []))
    if named := _first_line(ends):
        return _completed(named[0], first), _completed(named[1], second)
    if first and second:
        return first, second
    matter = _IN_RE.search(caption, 0, 3000)
    return ([f"In re {' '.join(matter[1].split()).rstrip(' .')}"] if matter else []), []


def _first_line(ends: Ends) -> list[str] | None:
    """The two names with which Indian Kanoon and the law reports begin."""
    if ends.title:
        names = _PUBLISHERS_VERSUS.split(" ".join(ends.title["title"].split()), maxsplit=1)
    else:
        line = _FIRST_LINE.match(ends.opening + "\n")
        names = list(line.groups()) if line and not CLAUSE.search(line[0]) else []
    return [_COURT.sub("", " ".join(name.split())) for name in names] if len(names) == 2 else None


def _completed(published: str, printed: list[str]) -> list[str]:
    """The publisher's name for the first party, unless it cut that short, and the others."""
    name = re.split(r" ?(?:\.{3}|…)", published)[0] or published
    if printed and _NO_PARTY.search(name):
        return printed
    if not printed or _letters(name)[:8] != _letters(printed[0])[:8]:
        return [name]
    is_cut = name != published and len(_letters(printed[0])) > len(_letters(name))
    if is_cut:
        name = in_title_case(printed[0]) if printed[0].isupper() else printed[0]
    return [name, *printed[1:]]


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower())).removeprefix("the")


def _stretches(caption: str) -> Iterator[tuple[str, str]]:
    """For each form that the caption may have, where each side's first party begins."""
    for form in (_LABELLED, _BETWEEN):
        if match := form.search(caption):
            yield match["first"], match["second"]
    versus = _VERSUS_LINE.search(caption)
    if not versus:
        return
    above = caption[max(versus.start() - 4000, 0) : versus.start()]
    roles = [role.start() for role in _ROLE.finditer(above) if len(role[0]) > 3]
    marks = list(_ABOVE_PARTIES.finditer(above, 0, roles[-1] if roles else len(above)))
    first = above[marks[-1].end() :] if marks else above.rstrip().rpartition("\n")[2]
    yield first, caption[versus.end() : versus.end() + 3000]


def _parties(side: str) -> list[str]:
    """The one party, or those that are numbered 1, 2, 3."""
    side = side.lstrip(" :\n")
    # Text taken from two columns may have the roles, which stood on the right, first.
    for _ in range(2):
        if role := _LEADING_ROLE.match(side):
            side = side[role.end() :]
    side = _END_OF_SIDE.split("\n" + side, maxsplit=1)[0].lstrip()
    starts = [0]
    for number in _NUMBERED.finditer(side):
        if int(number[1]) == len(starts) + 1 and len(starts) < _MOST_PARTIES:
            starts.append(number.start())
    if not side.startswith("1"):
        del starts[1:]
    names = [
        _party(side[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
    return list(dict.fromkeys(filter(None, names))) if names[0] else []


def _party(entry: str) -> str:
    """A name without its number, role and address."""
    entry = entry[:300]
    role = _ROLE.search(entry)
    lines = entry[: role.start() if role else None].split("\n")
    lines = [line.strip(" #$+*!^]") for line in lines if any(map(str.isalpha, line))]
    lines = list(dropwhile(_NO_PARTY.search, lines))
    if not lines:
        return ""
    name = _NUMBERED.sub("", lines[0])
    # A name that is wrapped runs on to its role; one with an address stops at its line's end.
    wrapped = role is not None and len(lines) <= 3 and not re.search(r"\d", "".join(lines[1:]))
    for line in lines[1:3]:
        if wrapped or _UNFINISHED.search(name):
            name += " " + line
    name = " ".join(_DETAILS.split(name)[0].split())
    # Bombay's captions draw a brace down the side, of one bracket to a line.
    return (name if "(" in name else name.replace(" )", "")).strip(" ,:;-–")[:150]
