"""From what a lawyer types to an FTS5 expression. No query is a syntax error."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from faisla.errors import UsageError
from faisla.library.search.terms import PROVISIONS, Term, searchable, terms

Phrase = tuple[str, ...]

MAX_CHARACTERS = 2000

_SAME_THING = [
    [tuple(searchable(name).split()) for name in names.split("|")]
    for names in (
        "IPC|Indian Penal Code|Penal Code",
        "CrPC|Code of Criminal Procedure|Criminal Procedure Code",
        "CPC|Code of Civil Procedure|Civil Procedure Code",
        "BNS|Bharatiya Nyaya Sanhita",
        "BNSS|Bharatiya Nagarik Suraksha Sanhita",
        "BSA|Bharatiya Sakshya Adhiniyam",
        "NI Act|Negotiable Instruments Act",
        "MV Act|Motor Vehicles Act",
        "PC Act|Prevention of Corruption Act",
        "TP Act|Transfer of Property Act",
        "NDPS|Narcotic Drugs and Psychotropic Substances",
        "POCSO|Protection of Children from Sexual Offences",
        "PMLA|Prevention of Money Laundering Act",
        "UAPA|Unlawful Activities (Prevention) Act",
        "IBC|Insolvency and Bankruptcy Code",
        "FIR|First Information Report",
        "SLP|Special Leave Petition",
        "PIL|Public Interest Litigation",
        "suo motu|suo moto",
        "chargesheet|charge sheet",
    )
]
# Left out unless quoted: a passage should not be missed for want of one of these.
_SMALL_WORDS = re.compile(
    "[a-z]|an|and|are|as|at|be|by|for|from|in|is|it|of|on|or|that|the|to|under|was|were|with"
)
_QUOTED = re.compile('["“”„]([^"“”„]*)["“”„]')
_JOINING = re.compile(r"[-–.()]*")


@dataclass(frozen=True)
class Query:
    """A passage matches when, of each clause, it holds one of the phrases."""

    clauses: list[list[Phrase]]

    @classmethod
    def parse(cls, typed: str) -> "Query":
        if len(typed) > MAX_CHARACTERS:
            raise UsageError(f"a query may have {MAX_CHARACTERS} characters, not {len(typed)}")
        clauses: list[list[Phrase]] = []
        either = False
        for clause in _clauses(" ".join(typed.split())):
            if clause and either and clauses:
                clauses[-1] = clauses[-1] + clause
            elif clause:
                clauses.append(clause)
            either = not clause
        return cls(clauses or [[(word,)] for word in dict.fromkeys(searchable(typed).split())])

    def expression(self) -> str:
        """For MATCH. Terms hold no quotes, so inside quotes none of them is an operator."""
        quoted = ([f'"{" ".join(phrase)}"' for phrase in clause] for clause in self.clauses)
        return " AND ".join(dict.fromkeys(f"({' OR '.join(phrases)})" for phrases in quoted))


def _clauses(typed: str) -> Iterator[list[Phrase]]:
    """Each clause in turn, and an empty one for the operator OR."""
    for index, piece in enumerate(_QUOTED.split(typed)):
        if index % 2 == 0:
            yield from _unquoted(piece)
        elif phrase := tuple(searchable(piece).split()):
            yield next((names for names in _SAME_THING if phrase in names), [phrase])


def _unquoted(text: str) -> Iterator[list[Phrase]]:
    found = list(terms(text))
    words = tuple(term.word for term in found)
    at = 0
    while at < len(found):
        end = at + 1
        named = [(n, all) for all in _SAME_THING for n in all if words[at : at + len(n)] == n]
        if named:
            name, names = named[0]
            end = at + len(name)
            yield names
        elif text[found[at].start : found[at].end] == "OR":
            yield []
        else:
            while end < len(found) and _belong_together(found[end - 1], found[end], text):
                end += 1
            if end > at + 1 or not _SMALL_WORDS.fullmatch(words[at]):
                yield [words[at:end]]
        at = end


def _belong_together(left: Term, right: Term, text: str) -> bool:
    """`Section 138(1)(a)`, `12.03.2020` and `non-bailable` are phrases without being quoted."""
    if left.word in PROVISIONS and right.word.isdigit():
        return True
    if right.word in PROVISIONS:
        return False
    gap = text[left.end : right.start]
    if gap == "/":  # 45/2020 is a case's number, but 302/34 is two sections.
        return left.word.isdigit() and right.word.isdigit() and len(right.word) == 4
    if gap in (" (", ") ("):
        return len(right.word) < 3
    return bool(_JOINING.fullmatch(gap))
