"""The judges who decided, from the coram, the signatures, the publisher's list and the bylines."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from faisla.citing.case.ends import CLAUSE, Ends
from faisla.citing.case.names import judge_named, same_judge
from faisla.judgment import Opinion
from faisla.patterns import regex

_LARGEST_BENCH = 15

# Publishers' lists. Indian Kanoon's wraps after a comma, or where the line is full.
_KANOON = regex(r"(?m)^Bench: ((?:[^\n]*,\n|[^\n]{70,}\n(?=[^\n\d]*[a-z]{3}[^\n\d]*$)){0,4}[^\n]*)")
_ARCHIVE = regex(r"(?m)^BENCH:\s((?:[^\n:]*\n(?![^\n]*:)){0,15}[^\n:]*)$")  # A name a line
_REPORTS = regex(r"(?m)^\[([^\]\d]{3,300}), ?JJ?\.? ?\]")  # [A. Zeta* and C. Eta, JJ.]
_AUTHOR = regex(r"(?m)^Author: ([^\n]*)")

_COURTESY = r"[\s:-]*(?:sh|sri|smt|miss|ms|mr|dr)"
# What brings in a judge in a caption. Counsel are "Mr." too, so a courtesy title alone does not.
_SEAT = regex(
    rf"""hon(?:['’‟`]|ou?ra|\ )?ble\b(?!\ (?:high\ )?court) | \bcoram\b
    | (?<!of\ )(?<!law\ and\ )(?<!law\ &\ )\bjustice\b(?!\ (?:and|&))  # no ministry, no prayer
    | presided\ (?:over\ )?by | information\ commissioner\ ?:
    | presiding\ officer\ ?:(?={_COURTESY})
    | in\ +the\ +court\ +of(?={_COURTESY}|(?:\ +[a-z]+\.?){{2,4}}\ *(?:[,:]|$))
    | ^(?:before|present)\b(?={_COURTESY})(?!.*\b(?:adv|counsel|for))""",
    re.VERBOSE | re.IGNORECASE,
)
# "A. Zeta, J." or "Shri C. Eta, Accountant Member", on a line with no address or counsel
_WITH_OFFICE = regex(
    r"(?!.*(?:\d|(?i:/o\b|adv)))"
    r".*?(?:[,(] ?(?:(?:C\.?)?JJ?(?:\.|$)(?!\w)|[AJE]\.?M\b|(?i:member ?\(|vice[ -]president))"
    r"|(?i:(?:accountant|judicial|technical) member))"
)
# A judge may be a party too: "Justice A. Zeta (Retd.) & Anr. ... Petitioners"
_PARTY = regex(r"(?i)(?:…|\.\.) ?(?:petitioner|appellant|respondent)|\b(?:ors|anr)\b|\(retd")
_PRESENT = regex(r"(?i)\W*(?:present|before)\W*")  # Alone on the line above the name
# "MRS. JUSTICE" may end the line, and the name fill the next.
_UNFINISHED = regex(r"(?i)(?:^|\b(?:mrs?|ms|dr|sh?ri|smt)\.? ?)justice$|\bmr\.$")
# "CORAM: A. ZETA &" has its other judges on the lines that follow.
_CORAM = regex(r"(?i)coram(?:.*(?:&|\band|,)\n){0,6}.*")
# "and", a new title, or the comma after "J."
_NEXT_JUDGE = regex(
    r"(?i)\band\b|&|(?=\bhon['’o]?\w*ble\b)|, ?(?=sh?ri|smt|justice|m[rs]\b)|(?<=[ .,]J\.),"
)
_AFTER_NAME = regex(r"[,;(]|(?<!(?i:justice)):| - ")  # ", B.A., LL.B.", " (Oral)"

_OFFICE = (
    r"(?:(?:A\.?)?C\.? ?JI?|JJ?|(?i:(?:chief |acting chief )justice|judge|(?:\w+ )?member"
    r"|(?:vice[ -])?(?:president|chairman)|chairperson|(?:chief )?information commissioner)"
    r"|[AJE]\.?M|V\.?P)\b"
)
_BRACKETED = regex(r"[(\[] ?([A-Z][^()\[\]\d]{2,60})[)\]]")
# After a name: a colleague's beside it, perhaps the typist's line, and then "JUDGE".
_OFFICE_AFTER = regex(rf"(?:\s*[(\[][^()\[\]]*[)\]]){{0,4}}[\s,]*(?:.{{0,25}}\n)??{_OFFICE}")
_SIGNING_LINE = regex(r"(?:[._] ?[._]|…)[.…_ ,]{0,4}(?:C\.?)?J\.?I?\.?,?\s*$")  # .......J.
# "A. Zeta, J."; but before a bare "JUDGE" stands the typist's name.
_ENDS_IN_OFFICE = regex(rf"(?:,\s?|(?<! ) (?!JUDGE|Judge)){_OFFICE}[.)\] ]*$")


def find_bench(ends: Ends, opinions: list[Opinion]) -> list[str]:
    """In the order of the coram, each under the fullest spelling that the text has."""
    published = _judges(_published(ends.head))
    own = _judges(chain(_coram(ends.head), *map(_signatures, ends.tails)))
    bylines = [opinion.author or "" for opinion in opinions]
    bylines += filter(_ENDS_IN_OFFICE.search, ends.byline.split("\n")[:1])
    authors = _judges(name for byline in bylines for name in _NEXT_JUDGE.split(byline))
    # A publisher's list is often short of a judge, and now and then has a wrong one.
    bench = _merged(published if len(published) > len(own) else [], own, authors)
    return bench or _judges(_AUTHOR.findall(ends.head)) or _judges(_above_office(ends.tails[-1:]))


def _published(head: str) -> Iterator[str]:
    for names in _KANOON.findall(head) + _REPORTS.findall(head):
        yield from re.split(r",| and |&", names.replace("\n", " "))
    for names in _ARCHIVE.findall(head):
        for name in re.split(r"\n|&", names):
            # "ZETA, A.B. (J)" is one judge, and "A.B. ZETA, C. ETA" two.
            parts = name.partition("(")[0].split(",")
            is_inverted = len(parts) == 2 and "." not in parts[0] and name.isupper()
            yield from [f"{parts[1]} {parts[0]}"] if is_inverted else parts


def _as_one_line(coram: re.Match[str]) -> str:
    """Before "JJ.", a comma parts two judges, and not a judge from an office or a degree."""
    line = coram[0].replace("\n", " ")
    return line.replace(",", " &") if "JJ" in line else line


def _coram(head: str) -> Iterator[str]:
    for line, following in pairwise([*_CORAM.sub(_as_one_line, head).split("\n"), ""]):
        seat = _SEAT.search(line)
        if seat and not CLAUSE.search(line, 0, seat.start()):
            names = line[seat.end() :].lstrip(" :-.")
            names += f" {following}" if _UNFINISHED.search(names) else ""
        elif _PRESENT.fullmatch(line) and _SEAT.match(f"before {following}"):
            names = following
        elif len(line) < 120 and _WITH_OFFICE.match(line) and not CLAUSE.search(line):
            names = line
        else:
            continue
        if not _PARTY.search(line):
            for name in _NEXT_JUDGE.split(names):
                yield _AFTER_NAME.split(name.lstrip(" :-(.,"))[0]


def _signatures(tail: str) -> Iterator[str]:
    """A name in brackets under a dotted line or over "Judge", or with "J." on a line of its own."""
    for name in _BRACKETED.finditer(tail):
        before = tail[max(name.start() - 60, 0) : name.start()]
        if CLAUSE.search(before.rpartition("\n")[2]) and not before.rstrip().endswith("."):
            continue
        if (
            _SIGNING_LINE.search(before.rpartition("\n")[0][-16:])  # The place may come between.
            or _SIGNING_LINE.search(before[-16:])
            or _ENDS_IN_OFFICE.search(name[1])
            or name[1].lower().startswith("justice")
            or _OFFICE_AFTER.match(tail, name.end())
        ):
            yield name[1]
    for last, line in pairwise(tail.split("\n")):
        is_bare = len(line) < 100 and "(" not in line and "[" not in line
        if is_bare and (_ENDS_IN_OFFICE.search(line[-40:]) or _SIGNING_LINE.search(last[-16:])):
            yield from line.split("  ")


def _above_office(tails: list[str]) -> Iterator[str]:
    """A bare name over "Member". The typist's initials stand there as often, so it comes last."""
    for tail in tails:
        for line, following in pairwise(tail.split("\n")):
            if _OFFICE_AFTER.match(following):
                yield from line.partition("(")[0].split("  ")


def _judges(written: Iterable[str]) -> list[str]:
    return _merged(filter(None, map(judge_named, written)))


def _merged(*lists: Iterable[str]) -> list[str]:
    bench: list[str] = []
    for names in lists:
        for name in names:
            at = next((at for at, judge in enumerate(bench) if same_judge(judge, name)), None)
            if at is None:
                bench.append(name)
            elif len(name.split()) > len(bench[at].split()):
                bench[at] = name
            if len(bench) == _LARGEST_BENCH:
                return bench
    return bench
