"""Each place where a text names or cites a case. Which case it means is for `resolve` to say."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Literal

from faisla.citing.authorities.parties import REACH, between, party_end, party_start, trimmed
from faisla.citing.authorities.references import TO_CITATION, Reference, with_citations
from faisla.citing.citations import Citation, citations_in
from faisla.citing.names import is_office, parties
from faisla.patterns import in_order, regex
from faisla.reading.lexicon import BEFORE_A_NAME, NUMBERED_THINGS, words

# v., vs, Vs., V/s, versus, Vrs., -vs-, and V., which may be an initial.
_VERSUS = [
    regex(
        rf"{v}(?<=[\s.,)\-–].)(?:(?:ersus|ERSUS|erus|r?[sS]|/[sS]|\.s)\b[.,:]*|[.,]|(?=[ \-]))"
        r"\s?[-–]?\s?"
    )
    for v in "vV"
]
# After these a capital V is an initial or a numeral: "Justice V. Zeta", "Article V".
_BEFORE_NO_VERSUS = BEFORE_A_NAME | NUMBERED_THINGS | {"justice"}
# In re Alpha; Re: Alpha; Alpha, In re.
_IN_RE = [regex(rf"{word}(?<=\b[iI][nN] ..)\b[.:, -]*") for word in ("re", "Re", "RE")]
# "In re Point No. 2" heads a part of the judgment.
_A_HEADING = regex(r"(?i:point|issue|question|ground|contention|submission)s?\b")
# Alpha (supra); Alpha, supra; Alpha's case (cited supra).
_SUPRA = regex(r"upra\b(?<=[sS]upra)\.? ?\)?")
_BEFORE_SUPRA = regex(
    r"(?:['’‟]s?)?(?: [cC]ase)?[,’”'\"]* ?(?:\( ?(?:\d+ )?(?:(?:cited|referred|to|noted) )*)?$"
)
# Alpha's case; the Alpha case. Not "the case of".
_CASE = regex(r"ase\b(?<= [cC]ase)(?! (?:of|[Nn]o)\b)")
_POSSESSIVE = regex(r"(?:['’‟]s?)? $")
# Whose "case" is a side's story, or a kind of proceeding.
_NOT_CASES = words("""
    petitioner petitioners appellant appellants respondent respondents plaintiff plaintiffs
    defendant defendants prosecution complainant applicant applicants assessee revenue defence
    accused criminal sessions special civil complaint misc police crime session court a the this
    ps cbi ndps department writ original miscellaneous claim claimant gr cr
""")
# A cause title, as in "Alpha ... Appellant(s) versus", names this case or one heard with it.
_IN_A_CAPTION = regex(r"(?i)(?:petitioner|appellant|applicant|plaintiff|complainant) ?\(?s?\)?\W*$")
# What comes before a case's name, and seldom before a person's: "in", "the case of".
_INTRODUCTION = regex(r"(?i:\bin|\bsee|case of|matter of) (?:the )?['‘“\"]?$")
# What makes "Alpha's case" a decision for certain: "the judgment in".
_A_DECISION = regex(r"(?:decision|judge?ment|Court|held|ratio|laid down) in (?:the )?$")
# Between one party and its citation: "Alpha, reported in (".
_BEFORE_A_CITATION = regex(r"[ ,:(\[]*(?:reported (?:in|as|at)[ :(\[]*)?$")
# A name given for later use: (hereinafter “Alpha II”), [for short, 'the Alpha case'].
_ALIAS = regex(
    r"[^\w\n\f]{0,5}(?:(?i:hereinafter|for short)[^“‘\"'\n]{0,25})?"
    r"(?:(?<=[(\[])|(?<=\w )|(?<=, ))[“‘\"'](?:the )?([A-Z][\w .-]{1,40})[”’\"']"
)
# "The High Court (supra)" and "Part II (supra)" are no cases.
_NO_PARTY = regex(r"\b(?:Court|Bench|Tribunal|Part|Nos?|Section|Article|Vol|Appeal|Petition)\b")


def find_references(text: str) -> list[Reference]:
    """The references in a text, in order. One may run over a line's end, but not a form feed."""
    citations = citations_in(text)
    names = _Names(text, citations)
    found = sorted([*names.with_versus(), *names.in_re(), *names.short()], key=lambda r: r.start)
    apart: list[Reference] = []
    for reference in found:
        if not apart or reference.start >= apart[-1].end:
            apart.append(reference)
        elif apart[-1].kind == "full":  # "A v. B (supra)" is one reference.
            apart[-1].end = max(apart[-1].end, reference.end if reference.kind != "full" else 0)
        elif reference.kind != "short":
            apart[-1] = reference
    cited = with_citations(text, apart, citations)
    for before, reference in zip([None, *cited], cited, strict=False):
        if not reference.name:
            _name_from_prose(text, reference, before.end if before else 0)
        if alias := _ALIAS.match(text, reference.end):
            reference.alias = alias[1].removesuffix(" case")
    return cited


def _name_from_prose(text: str, reference: Reference, floor: int) -> None:
    """One party may name a cited case: "in Alpha Mills, (2031) 1 SCC 1"."""
    gap = _BEFORE_A_CITATION.search(text, max(reference.start - 24, floor), reference.start)
    if gap and (short := short_name(text, gap.start(), floor)):
        reference.start, reference.kind, reference.name = short.start, "short", short.name


def short_name(text: str, end: int, floor: int) -> Reference | None:
    """The name that ends here, if it is introduced as a case's would be."""
    start = party_start(text, end, floor)
    name = " ".join(text[start:end].split()).rstrip(",.")
    is_introduced = _INTRODUCTION.search(text, max(start - 16, 0), start)
    if name and is_introduced and not _NO_PARTY.search(name):
        return Reference(start, end, "short", name)
    return None


class _Names:
    """Finds the names in a text. None runs into a citation."""

    def __init__(self, text: str, citations: list[Citation]) -> None:
        self.text = text
        self._starts = [*(citation.start for citation in citations), len(text)]
        self._ends = [0, *(citation.end for citation in citations)]

    def _floor(self, at: int) -> int:
        return self._ends[bisect_right(self._ends, at) - 1]

    def _ceiling(self, at: int) -> int:
        return self._starts[bisect_left(self._starts, at)]

    def _reference(self, start: int, end: int) -> Reference:
        return Reference(start, end, "full", " ".join(self.text[start:end].split()))

    def with_versus(self) -> Iterator[Reference]:
        text, marks = self.text, self._versus_marks()
        floor = 0
        for at, (left, right) in enumerate(marks):
            start = party_start(text, left, max(floor, self._floor(left)), is_sure=True)
            following = marks[at + 1][0] if at + 1 < len(marks) else len(text)
            ceiling = min(self._ceiling(right), following)
            floor = right
            # In a list, this case's second party runs on into the next one's first.
            is_near = ceiling == following < min(right + REACH, len(text))
            if is_near and party_start(text, following, right) < party_end(text, right, ceiling):
                ceiling, floor = between(text, right, following) or (ceiling, right)
            end = party_end(text, right, ceiling)
            if (
                start < left
                and right < end
                and not _IN_A_CAPTION.search(text, max(left - 20, 0), left)
            ):
                first, second = text[start:left].rstrip(" ,-–\n"), text[right:end]
                floor = max(floor, end)
                name = " ".join(f"{first} v. {second}".split())
                yield Reference(start, end, "full", name)

    def _versus_marks(self) -> list[tuple[int, int]]:
        marks = in_order(_VERSUS, self.text)
        sure = [mark.start() for mark in marks if mark[0].rstrip("., \n") != "V"]
        return [
            (mark.start() - (self.text[mark.start() - 1] in "-–"), mark.end())
            for mark in marks
            if mark[0].rstrip("., \n") != "V" or self._is_versus(mark, sure)
        ]

    def _is_versus(self, mark: re.Match[str], sure: list[int]) -> bool:
        """Whether a capital V parts two parties: not in "Alpha V. Zeta, Advocate"."""
        text, (left, right) = self.text, mark.span()
        last = text[max(left - 20, 0) : left].rsplit(maxsplit=1)[-1:] or [""]
        word = last[0].strip("(.,").lower()
        if text[left - 1] != " " or len(word) < 3 or word in _BEFORE_NO_VERSUS:
            return False
        start = party_start(text, left, self._floor(left))
        end = party_end(text, right, self._ceiling(right))
        if start == left or end == right or bisect_left(sure, start) < bisect_right(sure, end + 2):
            return False
        is_cited = TO_CITATION.fullmatch(text, end, self._ceiling(right)) and end + 45 < len(text)
        is_introduced = _INTRODUCTION.search(text, max(start - 12, 0), start)
        sides = parties(f"{text[start:left]} v. {text[right:end]}")
        is_party = word in ("ors", "others", "anr", "another", "ltd") or any(map(is_office, sides))
        return bool(is_cited or is_introduced or is_party)

    def in_re(self) -> Iterator[Reference]:
        text = self.text
        for mark in in_order(_IN_RE, text):
            opening = mark.start() - len("in ")
            if text.endswith(", ", 0, opening) or mark[0].endswith(", "):
                start = party_start(text, opening, self._floor(opening))
                if start < opening:
                    yield self._reference(start, mark.start() + len("re"))
                    continue
            end = party_end(text, mark.end(), self._ceiling(mark.end()))
            if end > mark.end() and not _A_HEADING.match(text, mark.end()):
                yield Reference(
                    opening, end, "full", "In re " + " ".join(text[mark.end() : end].split())
                )

    def short(self) -> Iterator[Reference]:
        text = self.text
        for mark in _SUPRA.finditer(text):
            before = _BEFORE_SUPRA.search(text, max(mark.start() - 40, 0), mark.start() - 1)
            if before and (found := self._ending_at(before.start(), mark.end(), "supra")):
                yield found
        for mark in _CASE.finditer(text):
            before = _POSSESSIVE.search(text, max(mark.start() - 4, 0), mark.start() - 1)
            end = before.start() if before else 0
            last = text[max(end - 25, 0) : end].rsplit(maxsplit=1)[-1:]
            is_name = (
                last
                and not last[0].islower()
                and last[0].lower().replace(".", "") not in _NOT_CASES
            )
            if is_name and (found := self._ending_at(end, mark.end(), "short")):
                yield found

    def _ending_at(self, left: int, end: int, kind: Literal["supra", "short"]) -> Reference | None:
        start = party_start(self.text, left, self._floor(left))
        name = " ".join(self.text[start : trimmed(self.text, start, left)].split())
        if _A_DECISION.search(self.text, max(start - 40, 0), start):
            kind = "supra"
        written = self.text[start:left]  # Before "(supra)", "(SC)" ends a citation.
        is_name = parties(name)[0] and written.count("(") == written.count(")")
        return Reference(start, end, kind, name) if is_name and not _NO_PARTY.search(name) else None
