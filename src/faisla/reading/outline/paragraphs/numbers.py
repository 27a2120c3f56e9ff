"""The number with which a sentence opens, whoever gave it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from faisla.patterns import regex
from faisla.reading.outline.caption import CONTENTS_ENTRY

_NUMBER = regex(
    r"""(?P<quote>[\"'“‘„][.…\ ]{0,6})?(?:
        (?:\d{1,3}\ (?=\d{1,3}\.\ ?[A-Z]))?  # "7 12. The": a page number was run into the text.
        (?P<major>\d{1,4})
        (?P<minor>(?:\.\d{1,2}){1,4}(?=[.)]?\ ?[^\d%/.,\ a-z-])  # 9.8.10, but no date or sum
          | -?[A-Z](?=\.))?                                      # 12A.
        (?:(?P<mark>\ ?[.)\]](?!\d))|(?=\ [\"“(]?[A-Z]|(?<=\.\d)\(\w\)))  # "12." "12 The"
      | [\[(](?P<bracketed>\d{1,3})[\])](?=\.?\ ?[A-Z])  # [12] (12)
    )""",
    re.VERBOSE,
)


class Number(NamedTuple):
    sentence: int
    major: int
    minor: str
    """".8.10" of 9.8.10, or "A" of 12A."""
    style: str
    """The mark that goes with it: ".", ")", "(", "[", or none."""
    in_marks: bool

    def __str__(self) -> str:
        return f"{self.major}{self.minor}"


class Numbering(NamedTuple):
    numbers: list[Number]
    own: list[Number]
    """Those that are the court's."""


def find_numbers(texts: Sequence[str]) -> list[Number]:
    found = []
    for at, text in enumerate(texts):
        if not text[:1].isalpha() and (match := _NUMBER.match(text)) and not _is_contents(text):
            quote, major, minor, mark, bracketed = match.groups("")
            style = text[len(quote)] if bracketed else "." if minor else mark.strip()
            found.append(Number(at, int(major or bracketed), minor, style, bool(quote)))
    return found


def _is_contents(text: str) -> bool:
    return text[-1].isdigit() and len(CONTENTS_ENTRY.findall(text)) > 2
