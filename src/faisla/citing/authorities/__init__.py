"""The cases that a judgment cites: `find` sees each reference, and `resolve` groups them."""

import re
from bisect import bisect_right
from dataclasses import replace

from faisla.citing.authorities.find import Reference, find_references, short_name
from faisla.citing.authorities.resolve import CitedCase, resolve
from faisla.citing.citations import citations_in
from faisla.citing.names import is_office, parties, same_party
from faisla.citing.prose import Prose
from faisla.judgment import Authority, Case, Footnote, Judgment, Mention

# "Sessions Case No. 5 of 2030 (State v. Alpha)", "Suit 7/2030, titled Alpha v. Beta".
_A_NUMBER = re.compile(r"(?:\d(?:/| of )\d{2,4}\W{1,4}|titled(?: as)?\W{1,3})$")
_A_STAGE = re.compile(
    r"(?i:impugned|arising|against the|aggrieved|challeng|quash|pending|filed|preferred|convicted"
    r"|set(?:ting)? aside|dismissed|allowed|sessions|\bsuit\b|complaint|criminal case)"
)
_AS_LAW = re.compile(
    r"(?i:\bheld\b|\breli[ea]|decision|observed|\bview\b|similar|cited|Supreme Court|Apex)"
)
# A citation with no name is a case only where the text leads up to it. Else it is debris.
_LEADS_TO_A_CITATION = re.compile(r"(?i:\b(?:reported (?:as|at)|in|see|on|upon|and|vide)[ :(\[]+)$")


def cited_cases(prose: Prose, own: Case) -> list[Authority]:
    """Every other case that the judgment names, in order of first mention, without treatment."""
    notes = max(prose.starts[len(prose.judgment.sentences)] - 1, 0)
    text = prose.text[:notes] + prose.text[notes:].replace("\n", "\f")
    references = _with_footnotes(prose, find_references(text))
    sides = [[parties(name)[0] for name in side[:3]] for side in (own.petitioners, own.respondents)]
    reported = {citation.key for text in own.citations for citation in citations_in(text)}

    def is_own(case: CitedCase) -> bool:
        named = parties(case.name)
        return bool(reported & case.citations.keys()) or (
            len(named) == 2
            and not all(map(is_office, named))
            and any(
                all(
                    any(same_party(party, other) for other in side)
                    for party, side in zip(order, sides, strict=True)
                )
                for order in (named, named[::-1])
            )
        )

    def is_history(case: CitedCase) -> bool:
        return not case.citations and all(_is_a_proceeding(prose, r) for r in case.references)

    def is_debris(case: CitedCase) -> bool:
        return not case.name and not any(_is_led_up_to(prose, r.start) for r in case.references)

    cases = resolve(prose.text, references, sides[0] + sides[1])
    found = [
        _authority(prose, case)
        for case in cases
        if not (is_own(case) or is_history(case) or is_debris(case))
    ]
    return sorted(found, key=lambda authority: _order(authority.mentions[0]))


def with_authorities(judgment: Judgment, cases: list[Authority]) -> Judgment:
    """Those of the cases that the court or counsel cites are its authorities."""

    def is_cited(mention: Mention) -> bool:
        if mention.sentence is None:
            return True
        sentence = judgment.sentences[mention.sentence]
        return not (sentence.quoted or sentence.headnote or sentence.caption)

    return replace(judgment, authorities=[c for c in cases if any(map(is_cited, c.mentions))])


def recounted(judgment: Judgment) -> Judgment:
    """The authorities once a model or a person has said anew which sentences are quotations."""
    freed = [s.text for s in judgment.sentences if (s.set_off or s.corrected) and not s.quoted]
    if find_references("\n".join(freed)):
        return with_authorities(judgment, cited_cases(Prose(judgment), judgment.case))
    return with_authorities(judgment, judgment.authorities)


def _with_footnotes(prose: Prose, references: list[Reference]) -> list[Reference]:
    """A note that opens with a citation cites the case whose name carries its marker."""
    ends = [reference.end for reference in references]
    added = []
    for reference in references:
        line = prose.line_at(reference.start)
        note = prose.lines[line]
        if not isinstance(note, Footnote) or note.sentence is None or reference.name:
            continue
        if reference.start > prose.starts[line] + 12:
            continue
        marker = prose.starts[note.sentence] + note.offset
        at = bisect_right(ends, marker - 8)
        carrier = references[at]
        if carrier.name and carrier.start < marker:
            carrier.citations = [*carrier.citations, *reference.citations]
            continue
        floor = max(ends[at - 1] if at else 0, prose.starts[note.sentence])
        if short := short_name(prose.text, marker, floor):
            added.append(replace(short, citations=reference.citations))
    return sorted([*references, *added], key=lambda reference: reference.start)


def _is_a_proceeding(prose: Prose, reference: Reference) -> bool:
    """Whether a name is only the title of a suit or trial in the story of this case."""
    is_numbered = _A_NUMBER.search(prose.text, max(reference.start - 40, 0), reference.start)
    sentence = prose.lines[prose.line_at(reference.start)].text
    return bool(is_numbered and _A_STAGE.search(sentence) and not _AS_LAW.search(sentence))


def _is_led_up_to(prose: Prose, start: int) -> bool:
    line = prose.lines[prose.line_at(start)]
    if isinstance(line, Footnote):
        return line.sentence is not None
    return bool(_LEADS_TO_A_CITATION.search(prose.text, max(start - 20, 0), start))


def _authority(prose: Prose, case: CitedCase) -> Authority:
    mentions = sorted((_mention(prose, reference) for reference in case.references), key=_order)
    citations = [citation.spelling for citation in case.citations.values()]
    return Authority(case.name or None, citations, sentence=mentions[0].sentence, mentions=mentions)


def _mention(prose: Prose, reference: Reference) -> Mention:
    """Where a sentence was cut inside a name, the mention runs on into the next."""
    cut = prose.text.find("\n", reference.start, reference.end)
    if cut < 0:
        return prose.mention(reference.start, reference.end)
    last = prose.mention(prose.text.rfind("\n", cut, reference.end) + 1, reference.end)
    first = prose.mention(reference.start, cut)
    return replace(first, end=max(first.end, last.end))


def _order(mention: Mention) -> tuple[bool, int, int]:
    return mention.sentence is None, mention.sentence or 0, mention.start
