"""Judges' names, and the author that a caption implies."""

import re

_WORD = r"(?:[A-Z][a-z]?\.|[A-Z](?= )|(?:DR|MR|MRS|Mrs)\.|[A-Z][A-Za-z'’-]{1,24}+(?![.\w]))"
NAME = rf"{_WORD}(?:,? {{0,3}}(?:(?:and|AND|&) )?{_WORD}){{0,7}}"
_HONOURABLE = r"hon(?:['’‟]?|ou?ra)ble"
HONOURS = rf"(?i:(?:the +)?{_HONOURABLE} +)?(?i:(?:mrs?|ms|dr|sh?ri|smt|lord|lady)\.? *){{0,2}}"

_AUTHOR = re.compile(rf"(?:Author|delivered by) ?: +(?P<name>{NAME}?)(?= *\n| Bench:)")
_ON_THE_BENCH = re.compile(
    rf"(?i:{_HONOURABLE}(?!\s+(?:(?:high\s+)?court|tribunal))|coram *:"
    r"|chief justice|\bjustice +(?=\w))[^\n]*|Bench: [^\n]*,"
)
_SOLE_JUDGE = re.compile(
    rf"(?i:coram *: *)?{HONOURS}(?P<name>(?:JUSTICE|Justice) +{NAME}|{NAME}(?<=J\.))[. ]*"
)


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
