"""The judges who decided, from the coram, the signatures, the publisher's list and the bylines."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from faisla.citing.case.ends import Ends
from faisla.citing.case.names import judge_named, same_judge
from faisla.judgment import Opinion

_LARGEST_BENCH = 15
_PUBLISHED = re.compile(
    r"(?m)^Bench: ((?:[^\n]*,\n|[^\n]{70,}\n(?=[^\n]*[a-z]{3}))*[^\n]*)"  # Indian Kanoon's
    r"|^BENCH:\s((?:[^\n:]*\n(?![^\n]*:))*[^\n:]*)$"  # The Supreme Court's archive
    r"|^\[?([^\n\d]{3,200}(?:\n[^\n\d]{3,100})?), ?JJ?\.? ?\]"  # Its law reports: [A. Zeta* and C. Eta, JJ.]
)
_AUTHOR = re.compile(r"(?m)^Author: ([^\n]*)")
# What brings in a judge in a caption. Counsel are "Mr." too, so a courtesy title alone does not.
_SEAT = re.compile(
    r"(?i)hon(?:['’‟`]|ou?ra| )?ble\b(?! (?:high )?court)|\bjustice\b|\bcoram\b|presided (?:over )?by"
    r"|information commissioner ?:|in the court of(?=\s(?:sh|sri|smt|ms|mrs?|dr))"
    r"|^(?:before|present)\b(?=[\s:-]*(?:sh|sri|smt|ms|dr|mr))(?![^\n]*(?:\n[^\n]*)?\b(?:adv|counsel|for)).{0}",
    re.MULTILINE,
)
_OFFICE = (
    r"(?:(?:A\.?)?C\.? ?JI?|JJ?|(?i:(?:chief |acting chief )justice|judge|(?:\w+ )?member"
    r"|(?:vice[ -])?(?:president|chairman)|chairperson|(?:chief )?information commissioner)"
    r"|[AJE]\.?M|V\.?P)\b"
)
# "A. Zeta, J." or "Shri C. Eta, Accountant Member", on a line with no address or counsel
_WITH_OFFICE = re.compile(
    r"^(?!.*(?:\d|(?i:/o\b|adv)))"
    r".*?(?:[,(] ?(?:(?:C\.?)?JJ?(?:\.|$)(?!\w)|[AJE]\.?M\b|(?i:member ?\(|vice[ -]president))"
    r"|(?i:(?:accountant|judicial|technical) member))"
)
_BRACKETED = re.compile(r"[(\[] ?([A-Z][^()\[\]\d]{2,60})[)\]]")
_OFFICE_AFTER = re.compile(rf"(?:\s*[(\[][^()\[\]]*[)\]])*[\s,]*(?:[^\n]{{0,25}}\n)??{_OFFICE}")
_SIGNING_LINE = re.compile(r"(?:[._] ?[._]|…)[.…_ ,]{0,9}(?:C\.?)?J\.?I?\.?,?\s*$")
_OFFICE_LINE = re.compile(rf"[(\[]?{_OFFICE}")
_ENDS_IN_OFFICE = re.compile(rf"(?:,\s?|(?<! ) (?!JUDGE|Judge)){_OFFICE}[.)\] ]*$")
# A judge may be a party too.
_PARTY = re.compile(r"(?i)(?:…|\.\.) ?(?:petitioner|appellant|respondent)|\b(?:ors|anr)\b|\(retd")
_CLAUSE = re.compile(r"(?: [a-z]+,?){4} ")


def find_bench(ends: Ends, opinions: list[Opinion]) -> list[str]:
    """In the order of the coram, each under the fullest spelling that the text has."""
    head = ends.head
    published = _judges(name for listed in _PUBLISHED.finditer(head) for name in _listed(listed))
    signed = _judges(name for tail in ends.tails for name in _signatures(tail))
    bylines = [opinion.author or "" for opinion in opinions]
    bylines += filter(_ENDS_IN_OFFICE.search, ends.byline.split("\n")[:1])
    authors = _judges(name for byline in bylines for name in re.split(r"(?i) and |&", byline))
    own = _merged(_judges(_coram(head)), signed)
    # A publisher's list is often short of a judge, and now and then has a wrong one.
    bench = (
        _merged(own, authors) if len(own) >= len(published) else _merged(published, own, authors)
    )
    if not bench:
        bench = _judges(_AUTHOR.findall(head)) or _judges(_above_office(ends.tails[-1:]))
    return bench[:_LARGEST_BENCH]


def _listed(listed: re.Match[str]) -> list[str]:
    return (
        re.split(r"\n|&|,", listed[2])
        if listed[2]
        else re.split(r",| and |&", (listed[1] or listed[3] or "").replace("\n", " "))
    )


def _coram(head: str) -> Iterator[str]:
    lines = head.split("\n")
    for at, line in enumerate(lines):
        if _PARTY.search(line):
            continue
        seat = _SEAT.search(line)
        if seat and not _CLAUSE.search(line[: seat.start()]):
            rest = line[seat.end() :].lstrip(" :-.")
            # "HON'BLE MR. JUSTICE" may end the line, and the name fill the next.
            following = lines[at + 1] if at + 1 < len(lines) else ""
            if (
                not judge_named(rest)
                and rest.lower().endswith(("justice", "mr."))
                and "chief" not in rest.lower()
            ):
                rest += " " + following
            yield from _names_in(rest)
        elif _WITH_OFFICE.search(line) and len(line) < 120 and not _CLAUSE.search(line):
            yield from _names_in(line)


def _names_in(line: str) -> Iterator[str]:
    """The first name, and any other that "and" or a title brings in."""
    pieces = re.split(
        r"(?i)\band\b|&|(?=\bhon['’o]?\w*ble\b)|, ?(?=shri|sri|smt|justice|m[rs]\b)", line
    )
    for piece in pieces:
        yield re.split(r"[,;:(]| - ", piece.lstrip(" :-(.,"))[0]


def _signatures(tail: str) -> Iterator[str]:
    """ "(A. Zeta)" under a dotted line or over "Judge", and "A. Zeta, J." on a line of its own."""
    for name in _BRACKETED.finditer(tail):
        before = tail[max(name.start() - 60, 0) : name.start()]
        if _CLAUSE.search(before.rpartition("\n")[2]) and not before.rstrip().endswith("."):
            continue
        if (
            _SIGNING_LINE.search(before)
            or _ENDS_IN_OFFICE.search(name[1])
            or name[1].lower().startswith("justice")
            or _OFFICE_AFTER.match(tail, name.end())
        ):
            yield name[1]
    for last, line in pairwise(tail.split("\n")):
        is_signature = _ENDS_IN_OFFICE.search(line) or _SIGNING_LINE.search(last)
        if is_signature and len(line) < 100 and "(" not in line and "[" not in line:
            yield from line.split("  ")


def _above_office(tails: list[str]) -> Iterator[str]:
    """A bare name over "Member". The typist's initials stand there as often, so it comes last."""
    for tail in tails:
        for line, following in pairwise(tail.split("\n")):
            if _OFFICE_LINE.match(following):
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
            if len(bench) > _LARGEST_BENCH:
                return bench
    return bench
