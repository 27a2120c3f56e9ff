"""Judges' names: in a caption, where they may imply the author, and in the signatures."""

import re

from faisla.patterns import regex

LARGEST_BENCH = 13
"""More opinions than this are several cases in one file."""

_WORD = r"(?:[A-Z][a-z]?\.|[A-Z](?= )|(?:DR|MR|MRS|Mrs)\.|[A-Z][A-Za-z'’-]{1,24}+(?![.\w]))"
NAME = rf"{_WORD}(?:,? {{0,3}}(?:(?:and|AND|&) )?{_WORD}){{0,7}}"
_HONOURABLE = r"hon(?:['’‟]?|ou?ra)ble"
HONOURS = rf"(?i:(?:the +)?{_HONOURABLE} +)?(?i:(?:mrs?|ms|dr|sh?ri|smt|lord|lady)\.? *){{0,2}}"
OFFICE = (
    r"(?:(?i:(?:judicial|accountant|technical|administrative|expert|presiding) member"
    r"|member(?: ?\((?:[jtae]|judl|judicial|tech|technical|admn|administrative)\.?\))?"
    r"|(?:vice.)?(?:president|chairman|chairperson))(?!\w)|[JA]\.? ?M\b\.?|V\.?P\b\.?)"
)
"""The title of a tribunal's judge: "Judicial Member", "Member (T)", "A.M.", "Vice-President"."""

_OFFICE = regex(rf"\b{OFFICE}")
_RANK = regex(
    rf", ?(?:{OFFICE}|(?i:judge|(?:a\w+\.? )?chief justice|actg)\b)"
)  # It is no second name.
_SIDES = regex(r"(?P<law>^j|\(j)|(?P<chair>pres|chair|^v)|(?P<trade>^[aet]|\()")
_AUTHOR = regex(rf"(?:Author|delivered by) ?: +(?P<name>{NAME}?)(?= *\n| Bench:| and Hon)")
_ON_THE_BENCH = regex(
    rf"(?i:{_HONOURABLE}(?!\s+(?:(?:high\s+)?court|tribunal))|coram *:"
    r"|chief justice|\bjustice +(?=\w))[^\n]*|Bench: [^\n]*,"
)
_SOLE_JUDGE = regex(
    rf"(?i:coram *: *)?{HONOURS}(?P<name>(?:JUSTICE|Justice) +{NAME}|{NAME}(?<=J\.))[. ]*"
)
_PUBLISHERS_BENCH = regex(r"Bench: (?:[^\n]|\n(?! *\n))*")
# "CORAM : A. ZETA, B. THETA AND C. ETA, JJ."
_CORAM = regex(r"(?:CORAM|Coram)\s*:[\s-]*([A-Z][^:()]{5,200}?\bJJ\b)")
_SEAT = regex(rf"{_HONOURABLE} +(?:the chief justice|[a-z. ]{{0,12}}justice +[a-z. ]{{3,30}})")
# "……J. (A.B. Zeta)", "(A.B. Zeta, CJ)", "(A.B. Zeta) JUDGE"
_SIGNATURE = regex(
    rf"(?:\.\.\.|…|__)[. ,]{{0,4}}(?:C\.?)?JI?\.?,? *[(\[]? ?(?P<dotted>(?!New|NEW){NAME})"
    rf"|\((?P<titled>{NAME}(?:(?<=J)|(?<=J\.)|(?=\) JUDGE)))\)"
)
_BETWEEN_NAMES = regex(r",|\b(?:and|AND)\b|&|(?<=[a-z]{2}) (?:C\. ?)?JJ?\b\.?(?=\W*(?:$|and\b))")


def find_author(caption: str) -> str | None:
    """Who wrote an opinion without a byline: whom the publisher names, or a judge sitting alone."""
    if author := _AUTHOR.search(caption, 0, 3000):
        return author["name"]
    seats = [seat for seat in _ON_THE_BENCH.findall(caption) if seat.lower().strip(" :") != "coram"]
    judges = [_SOLE_JUDGE.fullmatch(seat) for seat in seats]
    names = [" ".join(judge["name"].split()) for judge in judges if judge]
    if len(names) < len(judges) or len(set(map(surname, names))) != 1:
        return None
    return None if re.search(r"(?i)&| and |justice.*justice", names[0]) else names[0]


def name_words(author: str) -> list[str]:
    words = re.findall(r"[a-z]{3,}", re.split(r"[,(]", author.lower())[0])
    return [word for word in words if word not in ("justice", "cji", "and")]


def surname(author: str) -> str:
    return "".join(name_words(author)[-1:])


def offices(text: str) -> set[str]:
    """The members of a tribunal whom a text names by office, however it shortens the office."""
    sides = (_SIDES.search(office.lower()) for office in _OFFICE.findall(text))
    return {side.lastgroup for side in sides if side and side.lastgroup}


def list_names(byline: str) -> list[str]:
    """The judges in "A. Zeta, B. Eta and C. Theta, JJ.", without their titles."""
    names = _BETWEEN_NAMES.split(_RANK.sub("", " ".join(byline.partition("(")[0].split())))
    return [name.strip(" .:-–—") for name in names if surname(name)]


def count_seats(caption: str) -> int:
    """How many judges a caption shows. A publisher's list may be short of some."""
    listed = _PUBLISHERS_BENCH.search(caption, 0, 3000)
    published = listed[0].count(",") + 1 if listed else 0
    coram = _CORAM.search(caption)
    named = len(list_names(coram[1])) if coram else 0
    return max(published if published > 2 else 0, named, len(set(_SEAT.findall(caption.lower()))))


def find_signers(closing: str) -> list[str]:
    """The names under the dotted lines at an opinion's end, or in brackets with a judge's title."""
    names = (
        " ".join((match["dotted"] or match["titled"]).split())
        for match in _SIGNATURE.finditer(closing)
    )
    return list({surname(name): name for name in names}.values())
