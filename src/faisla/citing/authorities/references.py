"""A reference to a case, and how citations join the names that they belong to."""

import re
from dataclasses import dataclass, field
from typing import Literal

from faisla.citing.citations import Citation, may_be_parallel
from faisla.patterns import regex

# What may stand between a name and its citation: ", reported in", " (2020) [", ": ".
TO_CITATION = regex(
    r"(?i:[\W\d]|(?:which|is|was|has|been|since|as|also|reported|report|cited|rep|in|at|the|case"
    r"|supra|see|vide|s|neutral|citation|no|ors|etc|decided|on|dated)\b){0,45}+"
)
# Between parallel citations: " : ", " (SC) = ", " at p. 5; ".
_TO_PARALLEL = regex(r"(?i:[\W\d]|(?:at|pp?|paras?|page|also|in|and)\b|(?<=\()\w{2,6}\b){0,25}+")
# Between a citation and the name after it: " (", " in the case of ", " - ".
_TO_NAME = regex(
    r"(?i:[^\w;\n]|(?:in|the|case|matter|of|titled|as|between|sc|m/s|viz)\b|(?<=\()\w{2,6}\)){0,25}+"
)


@dataclass(slots=True)
class Reference:
    """`start` and `end` index the text that was searched, and take in the citations."""

    start: int
    end: int
    kind: Literal["full", "supra", "short", "citation"]
    """As in "A v. B" or "In re A"; "A (supra)"; "A's case" or just "A"; "(2031) 1 SCC 1"."""
    name: str = ""
    citations: list[Citation] = field(default_factory=list)
    alias: str = ""
    """What the text says it will call the case."""


def with_citations(text: str, names: list[Reference], citations: list[Citation]) -> list[Reference]:
    """Give each name the citations after it or, failing that, those just before it."""
    found: list[Reference] = []
    runs = _parallel(text, citations)
    for reference in sorted([*names, *runs], key=lambda reference: reference.start):
        last = found[-1] if found else None
        if last is None or (last.citations and last.name):
            found.append(reference)
        elif last.name and not reference.name and _joins(TO_CITATION, text, last, reference):
            last.citations, last.end = reference.citations, max(last.end, reference.end)
        elif reference.name and not last.name and _joins(_TO_NAME, text, last, reference):
            reference.citations, reference.start = last.citations, last.start
            found[-1] = reference
        else:
            found.append(reference)
    return found


def _parallel(text: str, citations: list[Citation]) -> list[Reference]:
    runs: list[Reference] = []
    for citation in citations:
        reference = Reference(citation.start, citation.end, "citation", citations=[citation])
        is_beside = runs and _joins(_TO_PARALLEL, text, runs[-1], reference)
        if is_beside and all(may_be_parallel(citation, other) for other in runs[-1].citations):
            runs[-1].citations.append(citation)
            runs[-1].end = citation.end
        else:
            runs.append(reference)
    return runs


def _joins(gap: re.Pattern[str], text: str, first: Reference, second: Reference) -> bool:
    found = gap.fullmatch(text, first.end, max(first.end, second.start))
    if not found or "\f" in found[0]:
        return False
    # A sentence may be cut after "Ors.", but a list's next item or a footnote is another case's.
    _, cut, rest = found[0].partition("\n")
    return not cut or (not any(map(str.isdigit, rest)) and bool(first.name))
