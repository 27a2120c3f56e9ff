"""The judges' signatures, and what the registry adds below them."""

from collections.abc import Sequence

from faisla.patterns import regex

SIGNING_LINE = regex(r" *+(?:[.…_] ?){4}[.…_ ,]*+(?:C\.?)?J")
"""The dotted line on which a judge signs."""

CLAUSE = regex(r"(?: [a-z]+,?){4}")
"""Four words in lower case, which no name, heading or row of a table has."""

_DATED = regex(r"\W*(?:(?i:sd ?/|(?:order )?date[d ]*:|index ?:)|\d\d?([./-])\d\d?\1\d{4}\b)")
_OFFICE = regex(r", ?(?:C\.?)?J\b|\b(?:JUDGE|MEMBER|(?:Judge|Member)\W*$)")


def find_closing(texts: Sequence[str]) -> int:
    """The index of the sentence at which the court has stopped speaking for good."""
    closing = len(texts)
    for index in range(len(texts) - 1, -1, -1):
        text = texts[index]
        if CLAUSE.search(text):
            return closing
        if _DATED.match(text) or (_OFFICE.search(text) and not _has_verb(text)):
            closing = index
    return len(texts)


def _has_verb(text: str) -> bool:
    """A name and an office have no word in lower case, and no paragraph number."""
    return text[0].isdigit() or any(word.isalpha() and word.islower() for word in text.split()[:8])
