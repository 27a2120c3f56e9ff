"""The case's title, from its caption."""

import re

from faisla.reading.outline.caption import PROSE

_VERSUS = r"(?i:versus|v/s\.?|vs?\b\.?)"
_FIRST = r"(?:appell?ant|petitioner|applicant|plaintiff|complainant|claimant|revisionist)"
_SECOND = r"(?:respondent|defendant|opposite part(?:y|ies)|accused|non-applicant)"
_RULE = r"\n *+[=_*-]{5,}+"
_PLURAL = r"(?: ?\(s\)|/s|s)?"

# Indian Kanoon and the law reports put the title first.
_TITLE_LINE = re.compile(
    r"\s*+(?P<first>[^\n]{2,150}?) vs (?P<second>.{2,150}?)\s+on\s+\d{1,2}\s+[A-Z][a-z]+,\s+\d{4}"
    r"|\s*+(?P<one>[A-Z][^\n]{1,150}?) (?:v|[Vv]s?\.) (?P<other>[^\n]{2,150}?)(?<![a-z]{4}\.) *\n",
    re.DOTALL,
)
_CLAUSE = re.compile(r"(?: [a-z]+,?){4} ")
_LABELLED = re.compile(
    rf"(?im)^ *{_FIRST}{_PLURAL}(?:/[\w /().]{{0,40}})? *:-?(?P<first>(?s:.{{2,3000}}?))"
    rf"^ *{_SECOND}{_PLURAL}(?:/[\w /().]{{0,40}})? *:-?(?P<second>(?s:.{{2,300}}))"
)
_BETWEEN = re.compile(
    r"(?im)^ *BETWEEN *:?-?(?P<first>(?s:.{2,3000}?))"
    r"^[ -]*AND[ :-]*$(?P<second>(?s:.{2,300}))"
)
_VERSUS_LINE = re.compile(
    rf"(?m)^[ :-]{{0,80}}{_VERSUS}[ :-]*$|\b(?:VERSUS|Versus|V/[Ss]\.?|V[Ss]\.)"
)
_IN_RE = re.compile(r"(?m)^ *+(?:IN RE|In [Rr]e)\b[\s:-]*+(\w[^\n…]{2,150})")
_ABOVE_PARTIES = re.compile(
    r"(?i)\d\s*(?:of|/)\s*(?:19|20)\d\d\b[)\]. ]*(?:\([^()]*\))?"
    rf"|in the matter of ?:?|jurisdiction|between ?:|{_RULE}(?=\W*+(?!versus|vs)\w)"
)
_ROLE = re.compile(
    rf"(?i)(?:[.…_–-]{{2,}}+|…|\s|^)\s*+\(?(?:{_FIRST}|{_SECOND}){_PLURAL}(?![a-z])|\.{{3}}|…"
)
_DETAILS = re.compile(
    r"(?i),? *\b(?:[sdwrc]/o\b|aged?\b|through\b|rep(?:resented|\.)? by|son of|having its|date of)"
)
_COURT = re.compile(r"^(?:Supreme Court of India|(?:\w+ ){1,3}High Court) (?!v\.)")
_NUMBERED = re.compile(r"^\s*\d{1,2}[.)]?\s+")
_UNFINISHED = re.compile(r"(?i)(?:\b(?:of|and|the|for)|&)$")


def find_title(caption: str, opening: str) -> str | None:
    """The first party on each side, joined by "v.". `opening` is the text's first few lines."""
    line = _TITLE_LINE.match(opening)
    if line and not (PROSE if line["first"] else _CLAUSE).search(line[0]):
        names = [" ".join(name.split()).removesuffix(" ...") for name in line.groups() if name]
        return _COURT.sub("", " v. ".join(names))
    sides = _sides(caption[:20_000])
    first, second = map(_party, sides) if sides else ("", "")
    if first and second:
        return f"{first} v. {second}"
    matter = _IN_RE.search(caption, 0, 3000)
    return f"In re {' '.join(matter[1].split()).rstrip(' .')}" if matter else None


def _sides(caption: str) -> tuple[str, str] | None:
    """The stretches of the caption that begin with each side's first party."""
    if match := _LABELLED.search(caption) or _BETWEEN.search(caption):
        return match["first"], match["second"]
    versus = _VERSUS_LINE.search(caption)
    if not versus:
        return None
    above = caption[: versus.start()]
    roles = [role.start() for role in _ROLE.finditer(above) if len(role[0]) > 3]
    marks = list(_ABOVE_PARTIES.finditer(above, 0, roles[-1] if roles else len(above)))
    first = above[marks[-1].end() :] if marks else above.rstrip().rpartition("\n")[2]
    return first, caption[versus.end() : versus.end() + 300]


def _party(side: str) -> str:
    """The first name in a side, without its role and address."""
    side = re.split(rf"(?<=\w)\W{{0,9}}{_RULE}", side, maxsplit=1)[0]
    role = _ROLE.search(side)
    lines = [line.strip() for line in side[: role.start() if role else None].split("\n")]
    lines = [line for line in lines if any(map(str.isalpha, line))]
    if not lines:
        return ""
    name = _NUMBERED.sub("", lines[0])
    # A name that is wrapped runs on to its role; one with an address stops at its line's end.
    wrapped = role is not None and len(lines) <= 3 and not re.search(r"\d", "".join(lines[1:]))
    for line in lines[1:3]:
        if wrapped or _UNFINISHED.search(name):
            name += " " + line
    return " ".join(_DETAILS.split(name)[0].split()).strip(" ,:;-–")[:150]
