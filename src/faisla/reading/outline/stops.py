"""Which full stops end a sentence, and which belong to an abbreviation, an initial or a number."""

import re
from collections.abc import Iterator

from faisla.patterns import regex
from faisla.reading.draft import Span, trimmed
from faisla.reading.lexicon import ABBREVIATIONS, BEFORE_A_NAME, BEFORE_A_NUMBER, STARTERS
from faisla.reading.outline.signature import SIGNING_LINE

CLOSERS = "\"'”’‟)]"

LEAD_IN = (":", ":-", ":--", ":—", ":–", ": -", ": —", ": –")
"""How a sentence ends that introduces a list or a quotation."""

LABEL = (
    r"(?:\d{1,4}[A-Z]?(?:\.\d{1,2}){0,3} ?[.)\]](?!\d)|\d{1,3}(?:\.\d{1,2}){1,3}(?= +[A-Z(“\"]|$)"
    r"|[(\[](?:\d{1,3}[A-Za-z]?|[A-Za-z]{1,2}|[ivxl]{1,6}|[IVXL]{1,6})[)\]]\.?"
    r"|(?:[A-Za-z]|[ivxl]{1,6}|[IVXL]{1,6})(?:\)|\.(?=\s|$))|[•▪●\uf0b7])"
)
"""What numbers a paragraph or an item: 12.  4.1  (a)  iv)  •"""

ONLY_LABELS = regex(rf"[\"'“‘„.… ]{{0,8}}(?:(?:{LABEL}|\d{{1,3}}(?= |$)) *){{1,3}}")

_STOP = regex(
    r"""[.?!।:…)](?:
        (?<=[.?!।]) [\"'”’‟)\]]{0,3}+ (?:\ [”’\"](?=\ ))? (?=\ ++[^a-z,;:)\]&])
      | (?<=[a-z\d]{3}\.) [\"”]? (?=[A-Z][a-z]{1,12}\ [a-z])     # the space was left out
      | (?<=:) [-–—]{0,2} (?=\ ++[\"“]?\d{1,3}\.\ +[A-Z])        # before a numbered item
      | (?<=…) [\"”’] (?=\ ++[A-Z\d])                            # a quotation trails off
      | (?:(?<=supplied\))|(?<=added\))) (?=\ ++[A-Z\d])         # (emphasis supplied)
    )""",
    re.VERBOSE,
)
_NEXT = regex(
    r"""\s*+(?:
        (?P<number>[\"'“‘]?\d{1,4}(?:\.\d{1,2}){0,3}\ ?[.)\]]\s*[\"'“‘(]?[A-Z])
      | (?P<item>[\"'“‘]?\((?:\d{1,2}|[a-z]|[ivx]{1,5})\)\s+(?!Nos?\.)[A-Z])
      | [\"'“‘„]{0,2}(?P<word>[A-Z][a-z]+(?![.\w])|[AI](?=\ [a-z]))
      | (?P<digit>[(\[]?\d)
      | (?P<aside>[(\[][a-z]|[-–—/](?![A-Z][a-z])|\.(?!\.{3})|[\"'”’](?:\s|$))
    )""",
    re.VERBOSE,
)
_LAST_PART = regex(r".*[(\[“‘\"…,&—–]|.*\.\.")
_BEFORE_LAST_PART = regex(r".*[.-]|.*\d/")
_UNIT = regex(r"(?i)\d (?:km|mt)$")  # Elsewhere, Kumari and Musammat.
_RUN_IN_LABEL = regex(r"; +(?:(?:and|or) +)?\(\w{1,4}\)$")
_DAY_AND_MONTH, _YEAR = regex(r"\d\d?\.\d\d?"), regex(r" +(?:19|20)\d\d\b")
_SHORT_ASIDE, _ASIDE_END = regex(r"\([^() ]+$"), regex(r"[^()]{1,20}\)")
_EVER_SHORT = ABBREVIATIONS | BEFORE_A_NAME
_CODES = ("i.p.c", "cr.p.c", "c.p.c")  # Abbreviations that close a phrase.
_DOTTED = regex(r"[a-z]{1,4}(?:\.[a-z]{1,4})*\.[a-z]{1,3}")


def split_block(flat: str, start: int, end: int) -> Iterator[Span]:
    """The sentences of one paragraph, in a text whose line ends have been made spaces."""
    for stop in _STOP.finditer(flat, start, end):
        position, after = stop.span()
        if after - start < 20 and ONLY_LABELS.fullmatch(flat[start:after].strip()):
            continue
        if ends_sentence(flat, position, after):
            yield start, after
            start = after
            while flat[start].isspace() and start < end - 1:
                start += 1
    start, end = trimmed(flat, start, end)
    if start < end:
        yield start, end


def ends_sentence(flat: str, stop: int, after: int) -> bool:
    """Whether the mark at `stop` ends a sentence, if what follows begins at `after`."""
    following = _NEXT.match(flat, after)
    kind = following.lastgroup if following else None
    if kind == "aside":
        return flat[stop - 1].islower() and bool(SIGNING_LINE.match(flat, after))
    if flat[stop] != ".":
        return True
    near = flat[max(stop - 24, 0) : stop]
    word = near.rpartition(" ")[2]
    if word.isalpha() and word.islower() and len(word) > 1 and word not in _EVER_SHORT:
        if flat[after] == " ":
            return True  # Most sentences end so.
    elif not word.isalpha():
        word = _LAST_PART.sub("", word, count=1)
    lower = word.lower()
    if flat[after] != " ":
        return (
            following is not None and following["word"] in STARTERS and lower not in BEFORE_A_NAME
        )
    if lower in BEFORE_A_NAME and after == stop + 1 and not _UNIT.search(near):
        return False
    if word[-1:] == ")" and _RUN_IN_LABEL.search(near):
        return False
    if kind == "digit" and _DAY_AND_MONTH.fullmatch(word) and _YEAR.match(flat, after):
        return False
    in_brackets = "(" in near and word.istitle() and _SHORT_ASIDE.search(near)
    if in_brackets and after == stop + 1 and _ASIDE_END.match(flat, after):
        return False
    if not ((in_brackets and after > stop + 1) or _is_abbreviation(word, lower)):
        # An abbreviation that we do not know is short, and most often stands before a number.
        return kind != "digit" or len(word) > 4 or not word.istitle() or word == "Act"
    if following is None or kind == "digit":
        return flat[after - 1] in '"”'
    if kind == "word":
        return following["word"] in STARTERS or lower in _CODES or flat[after - 1] in '"”'
    return lower not in BEFORE_A_NUMBER and lower.rpartition(".")[2] not in ("no", "nos")


def _is_abbreviation(word: str, lower: str) -> bool:
    """Initials and ellipses count too: like an abbreviation, they may or may not end a sentence."""
    if lower in _EVER_SHORT:
        return True
    if word.isalpha():
        return len(word) == 1
    if not word or word[-1] == ".":
        return True
    last = _BEFORE_LAST_PART.sub("", lower, count=1)
    return bool(
        _DOTTED.fullmatch(lower)
        or last in BEFORE_A_NUMBER
        or last in BEFORE_A_NAME
        or ("." in word and len(last) == 1 and last.isalpha())
    )
