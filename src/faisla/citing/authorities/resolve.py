"""Which references mean the same case."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from operator import ne

from faisla.citing.authorities.parties import REACH, party_end
from faisla.citing.authorities.references import Reference
from faisla.citing.citations import Citation, may_be_parallel
from faisla.citing.names import Party, is_office, may_spell, parties, same_case, same_party, sound
from faisla.patterns import regex

_CANDIDATES = 40
"""A name is compared with at most so many others, the latest, so that the cost stays linear."""

# A word with a capital, where a case's name may stand alone: "in Alpha", "Alpha holds".
_CAPITALISED = regex(r"[A-Z](?<!\w.)[A-Za-z]{2,}")
# What shows that one word names a case: "in Alpha", "relied on K. Alpha".
_LEAD_IN = regex(r"(?:\b(?:[Ii]n|[Oo]n|upon|case of|See|followed|overruled) )(?:[A-Z]\. ?){0,4}$")
# What shows that it names a person: "Mr. Alpha", "PW-2 Alpha".
_A_PERSON = regex(r"(?i:\b(?:mrs?|ms|shri|sri|smt|accused|deceased|justice|[pd]w.{0,4})\W{1,2})$")
# "Alpha and Beta (supra)" and "Alpha, Beta (supra)" name two cases.
_AND = regex(r",? and |, | & ")
_NO_VOWELS = str.maketrans("", "", "aeiou")


@dataclass(slots=True, eq=False)
class CitedCase:
    name: str
    is_full: bool
    start: int
    citations: dict[str, Citation] = field(default_factory=dict)
    references: list[Reference] = field(default_factory=list)


def resolve(text: str, references: list[Reference], own: Iterable[Party]) -> list[CitedCase]:
    """The cases, each with its references. `own` are this case's parties, which name no other."""
    index = _Index()
    # Full names first: a short name may come before the full one, as with a footnote's.
    for kinds in (("full",), ("supra", "short"), ("citation",)):
        for reference in references:
            if reference.kind in kinds:
                for single in index.unlisted(reference):
                    index.add(single)
    for case, reference in list(index.bare_names(text, references, list(own))):
        case.references.append(reference)
    return index.cases


def _telling(name: str) -> list[Party]:
    """The parties that a case is known by: "Alpha", and not "the State"."""
    sides = [side for side in parties(name) if side]
    return [side for side in sides if not is_office(side)] or sides


class _Index:
    def __init__(self) -> None:
        self.cases: list[CitedCase] = []
        self._by_citation: dict[str, CitedCase] = {}
        self._by_alias: dict[Party, CitedCase] = {}
        self._by_word: dict[str, list[CitedCase]] = defaultdict(list)

    def add(self, reference: Reference) -> None:
        case = self._cited_alike(reference) or self._named_alike(reference)
        if case is None:
            if reference.kind == "short" and not reference.citations:
                return  # "Alpha's case" may be only the story of Alpha.
            case = CitedCase(reference.name, reference.kind == "full", reference.start)
            self.cases.append(case)
            for word in _index_words(case.name) | _index_words(case.name.split(" v. ")[0]):
                self._by_word[word].append(case)
            for party in _telling(case.name):
                if len(party) > 2:  # People's Union for Civil Liberties is PUCL.
                    self._by_alias.setdefault(("".join(word[0] for word in party),), case)
        case.references.append(reference)
        if alias := parties(reference.alias)[0]:
            self._by_alias[alias] = case
        for citation in reference.citations:
            if self._by_citation.setdefault(citation.key, case) is case:
                known = case.citations.get(citation.key, citation)
                case.citations[citation.key] = max(known, citation, key=lambda c: len(c.spelling))

    def unlisted(self, reference: Reference) -> list[Reference]:
        """ "Alpha, Beta and Gamma (supra)" as three references, if it does name several cases."""
        if reference.kind == "full" or not _AND.search(reference.name):
            return [reference]
        parts: dict[CitedCase, Reference] = {}
        for name in _AND.split(reference.name):
            start = reference.start + reference.name.index(name)
            part = Reference(start, start + len(name), "short", name)
            if case := self._named_alike(part):
                parts.setdefault(case, part)
        return list(parts.values()) if len(parts) > 1 and not reference.citations else [reference]

    def _cited_alike(self, reference: Reference) -> CitedCase | None:
        for citation in reference.citations:
            case = self._by_citation.get(citation.key)
            # A misprinted citation must not make one case of two.
            is_alike = case and _index_words(case.name) & _index_words(reference.name)
            if case and (is_alike or reference.kind != "full"):
                return case
        return None

    def _candidates(self, name: str) -> list[CitedCase]:
        """The cases that share a word with a name, those of its rarest word first."""
        lists = [self._by_word.get(word, []) for word in sorted(_index_words(name))]
        found = [
            case for cases in sorted(lists, key=len) for case in cases[: -_CANDIDATES - 1 : -1]
        ]
        return list(dict.fromkeys(found))[:_CANDIDATES]

    def _named_alike(self, reference: Reference) -> CitedCase | None:
        names = [reference.name]
        if reference.kind != "full":
            if known := self._by_alias.get(parties(reference.name)[0]):
                return known
            names += _AND.split(reference.name)[:0:-1]
        for name in names:
            fitting = [
                case
                for case in self._candidates(name)
                if same_case(name, case.name) and _may_agree(reference, case)
            ]
            if fitting:
                return max(fitting, key=lambda case: _fit(name, reference.start, case))
        return None

    def bare_names(
        self, text: str, references: list[Reference], own: list[Party]
    ) -> Iterator[tuple[CitedCase, Reference]]:
        """Later mentions by a party's name alone: "Alpha Mills was a case of fraud"."""
        openings: dict[str, list[tuple[Party, CitedCase]]] = defaultdict(list)
        for case in self.cases:
            for party in _telling(case.name)[:1]:
                if not is_office(party) and not any(same_party(party, side) for side in own):
                    openings[party[0]].append((party, case))
        if not openings:
            return
        first = min(case.start for known in openings.values() for _, case in known)
        ends = [first, *(max(reference.end, first) for reference in references)]
        starts = [*(reference.start for reference in references), len(text)]
        for at, ceiling in zip(ends, starts, strict=True):
            for word in _CAPITALISED.finditer(text, at, ceiling):
                known = openings.get(word[0].lower())
                if known and word.start() >= at and (found := _bare(word, ceiling, known)):
                    at = found[1].end
                    yield found


def _bare(
    word: re.Match[str], ceiling: int, known: list[tuple[Party, CitedCase]]
) -> tuple[CitedCase, Reference] | None:
    text, start = word.string, word.start()
    before = max(start - 24, 0), start
    is_led, opens = _LEAD_IN.search(text, *before), text[start - 1] == "\n"
    # A name may open with a common word, and to find where it ends is slow: look for its second.
    ahead = text[start : start + REACH].lower()
    likely = [
        (party, case)
        for party, case in known[: -_CANDIDATES - 1 : -1]
        if case.start < start
        and (is_led or (may_spell(ahead, party[1]) if len(party) > 1 else opens))
    ]
    if not likely or _A_PERSON.search(text, *before):
        return None
    printed = text[start : party_end(text, start, ceiling)]
    for name in dict.fromkeys((printed, _AND.split(printed)[0])):
        named = parties(name)[0]
        for party, case in likely:
            is_enough = is_led or len(named) > 1 or (named == party and opens)
            if named and named == party[: len(named)] and is_enough:
                return case, Reference(start, start + len(name), "short", name)
    return None


@lru_cache(maxsize=1 << 12)
def _index_words(name: str) -> frozenset[str]:
    """Each telling word's first consonants, which its spellings share."""
    spelt = [sound(word) for party in _telling(name) for word in party]
    return frozenset(word[0] + word[1:].translate(_NO_VOWELS)[:2] for word in spelt)


def _may_agree(reference: Reference, case: CitedCase) -> bool:
    """The same parties may have fought two cases, which their citations tell apart."""
    ours, theirs = reference.citations, case.citations.values()
    if ours and theirs and not any(_may_report_one(a, b) for a in ours for b in theirs):
        return False
    # "Ram v. State" is not "Ram Lal v. State", though "Ram (supra)" may be.
    sizes = sorted(sum(map(len, _telling(name))) for name in (reference.name, case.name))
    return reference.kind != "full" or sizes[0] > 1 or sizes[1] == 1


def _may_report_one(one: Citation, other: Citation) -> bool:
    is_misprint = (
        len(one.key) == len(other.key) and sum(map(ne, one.key, other.key, strict=True)) == 1
    )
    return is_misprint or may_be_parallel(one, other)


def _fit(name: str, start: int, case: CitedCase) -> tuple[bool, bool, bool, int]:
    """Best is a case that is known by this very party and was cited last before here."""
    named, known = parties(name)[0], _telling(case.name)[0]
    earlier = max((r.start for r in case.references[-_CANDIDATES:] if r.start < start), default=-1)
    return named in (known, parties(case.name)[0]), same_party(named, known), case.is_full, earlier
