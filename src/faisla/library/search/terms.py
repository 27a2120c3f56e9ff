"""Text as search terms, with one spelling for what lawyers write in several ways.

A library stores the result, so any change here needs a new `schema.VERSION`.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from faisla.numerals import from_roman
from faisla.patterns import regex


class Term(NamedTuple):
    word: str
    start: int
    end: int


# Forms that the Porter stemmer would keep apart, under the one that stands for them.
_SPELLINGS = {
    word: usual
    for usual, others in {
        "acquit": "acquittal acquittals",
        "child": "children",
        "commit": "committal",
        "crpc": "crlpc",
        "company": "co",
        "defence": "defense defenses",
        "government": "govt",
        "hold": "held",
        "honourable": "honble honorable",
        "honour": "honor honored",
        "dishonour": "dishonor dishonored",
        "judgment": "judgement judgements",
        "labour": "labor",
        "licence": "license licenses licensed",
        "ltd": "limited",  # Else every company would be a hit for "limitation".
        "offence": "offense offenses",
        "pay": "paid",
        "private": "pvt",
        "read with": "rw",
        "rebut": "rebuttal",
        "section": "sec secs",
        "seize": "seizure seizures",
        "sell": "sold",
        "tax": "taxation",
        "under section": "u/s",
        "v": "vs versus",
        "wife": "wives",
        "woman": "women",
    }.items()
    for word in others.split()
}

_PROVISIONS = {
    "under section": r"u ?/ ?s(?:s|ecs?|ections?)?",
    "section": r"sections?|secs?|ss?|§§?",
    "article": r"articles?|arts?",
    "rule": r"rules?|rr?",
    "order": r"orders?|o",
}
PROVISIONS = frozenset(name.split()[-1] for name in _PROVISIONS)

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0970-\u0dff])"  # Indic vowel signs too.
# XXXIX, xxxix. A small letter alone ("the order I made", "order v. rule") needs a rule after it.
_ROMAN = (
    r"(?=(?-i:[IVXL])|[ivxl]{2}|[ivxl],? r(?:ules?|r?\.))"
    r"(?=[ivxl])(?:xl|l?x{0,3})(?:i[xv]|v?i{0,3})\b"
)
# The letters that make another provision: 304B, 304-B, 80HHC, but not 302IPC or 302r/w.
_LETTERS = r"-?(?!(?:ipc|cpc|rpc|bns|ni|of|to|or|and|in|the)\b|r/)[a-z]{1,3}\b(?!\.[a-z]\b|\. ?p)"
# They may stand apart: "498(A)", "498 A of", "498 a" ending a query; not "Art. 300 A suit lies".
_APART = (
    r"(?-i: ?\([A-H]\))"
    r"| (?:(?-i:[B-H])\b(?![./] ?\w\b|\.? ?P)|[a-h](?=$|[,/)]|\.$| (?:of|and|or|read|r/w|i\.?p)))"
)
# 302, 498-A, 138(1)(a); a longer number is a year, and one with a decimal point a date.
_BASE = rf"\d{{1,3}}(?!\d|\.\d)(?:{_LETTERS}|{_APART})?"
_NUMBER = rf"{_BASE}(?: ?\(\w{{1,4}}\)){{0,5}}"
_AND = r" ?(?:, ?and|[,/&]|and|or|to|read with|r/w\.?) ?"
_NAME = regex("|".join(f"({name})" for name in _PROVISIONS.values()), re.IGNORECASE)

# Sections 147, 148 and 302; Order XXI. After an apostrophe, "s" is a possessive.
_PROVISION = (
    rf"(?<!['’])(?:{'|'.join(_PROVISIONS.values())})[.\-]? ?{_NUMBER}(?:{_AND}{_NUMBER}){{0,40}}"
    rf"|(?:order |o\. ?){_ROMAN}"
)
_ABBREVIATION = (
    r"crl?\.? ?p\.? ?c\b"
    r"|u/s\b|r/w\b|hon['’]ble\b"
    r"|[a-z](?:\.[a-z]\b){1,9}"  # I.P.C.
    r"|(?-i:[A-Z](?:\. [A-Z](?=\.)){1,9})"  # I. P. C.
)
# 498A and 498-A are one word, which 498 does not find. In PW1 the digits are a word of their own.
_WORD = rf"{_LETTER}+(?:['’]s\b)?|\d{{1,3}}{_LETTERS}|\d+"
# No abbreviation starts with four letters but these, which spares most words the long patterns.
_PLAIN = r"(?!sect|secs|arti|arts|rule|orde|crlp)[a-z]{4,}\b(?![^ ,.])"
_TOKEN = regex(f"{_PLAIN}|{_PROVISION}|{_ABBREVIATION}|{_WORD}", re.IGNORECASE)
_IS_PROVISION = regex(rf"{_PROVISION}|order [ivxl]", re.IGNORECASE)
# Within a provision, whatever letters the patterns above let in belong to their number.
_LETTERED = r"\d+(?:(?:-| ?\((?=(?-i:[A-H])\))| (?=[a-h]\b))?(?!r/|and|or|to|read)[a-z]{1,3}\b)?"
_PROVISION_PART = regex(
    rf"({_LETTERED})(\)?(?: ?\(\w{{1,4}}\))*)|\b([ivxl]+)$|r/w|[a-z]+", re.IGNORECASE
)
_CLAUSE = regex(r"\d+|[a-z]+", re.IGNORECASE)
_DECORATION = regex(r"['’]s$|['’. \u0300-\u036f]|(?<=r)/")
_PUNCTUATION = regex(r"[^0-9a-z\x80-\U0010ffff]")  # As in the decomposed form of ⑴ or ½.
_IZE = regex(r"(?<=\w{3})iz(?=[aei])")  # regularization, cognizance


def terms(text: str) -> Iterator[Term]:
    """The terms of a text, each with the span that it stands for."""
    for token in _TOKEN.finditer(text):
        for word, start, end in _expand(token[0]):
            yield Term(word, token.start() + start, token.start() + end)


def searchable(text: str) -> str:
    """The words of `terms`, joined by spaces."""
    return " ".join(map(_joined, _TOKEN.findall(text)))


def citation_term(key: str) -> str:
    """One term for a citation, however it is printed. No word starts as these two do."""
    return f"zc0{key}0"


def act_term(provision: str, act: str) -> str:
    """Says that "Section 5(1)" is of the "Limitation Act, 1963", though the Act is not named."""
    number = searchable(provision.partition("(")[0].partition(" Part")[0])
    return f"zp0{number}0{searchable(act.rstrip('0123456789'))}0".replace(" ", "")


@lru_cache(maxsize=1 << 16)
def _joined(token: str) -> str:
    return " ".join(term.word for term in _expand(token))


@lru_cache(maxsize=1 << 12)
def _expand(token: str) -> tuple[Term, ...]:
    if _IS_PROVISION.fullmatch(token):
        return tuple(_provision(token))
    return tuple(Term(word, 0, len(token)) for word in _spelling(token).split())


def _spelling(token: str) -> str:
    word = _DECORATION.sub("", unicodedata.normalize("NFKD", token).casefold())
    return _SPELLINGS.get(word) or _IZE.sub("is", _PUNCTUATION.sub("", word))


def _provision(token: str) -> Iterator[Term]:
    """Name the kind before each number: `u/ss 302/34` is "under section 302 section 34"."""
    name = _NAME.match(token)
    assert name and name.lastindex
    words = list(_PROVISIONS)[name.lastindex - 1].split()
    yield from (Term(word, *name.span()) for word in words)
    for index, part in enumerate(_PROVISION_PART.finditer(token, name.end())):
        if part[1]:
            if index:
                yield Term(words[-1], part.start(), part.start())
            yield Term(_spelling(part[1]), *part.span(1))
            for clause in _CLAUSE.finditer(token, *part.span(2)):
                yield Term(_spelling(clause[0]), *clause.span())
        else:
            spelt = str(from_roman(part[3])) if part[3] else _spelling(part[0])
            yield from (Term(word, *part.span()) for word in spelt.split())
