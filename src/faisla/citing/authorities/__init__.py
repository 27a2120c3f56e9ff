"""The cases that a judgment cites.

`find` sees each reference and `notes` reads the footnotes; `resolve` groups the references into
cases, and `sift` leaves out those that are no other case.
"""

from dataclasses import replace

from faisla.citing.authorities.find import find_references
from faisla.citing.authorities.notes import references_with_notes
from faisla.citing.authorities.references import Reference
from faisla.citing.authorities.resolve import CitedCase, resolve
from faisla.citing.authorities.sift import others, sides_of
from faisla.citing.prose import Prose
from faisla.judgment import Authority, Case, Judgment, Mention


def cited_cases(prose: Prose, own: Case) -> list[Authority]:
    """Every other case that the judgment names, in order of first mention, without treatment."""
    petitioners, respondents = sides_of(own)
    cases = resolve(prose.text, references_with_notes(prose), petitioners + respondents)
    found = [_authority(prose, case) for case in others(prose, cases, own)]
    return sorted(found, key=lambda authority: _order(authority.mentions[0]))


class _Chosen(list[Authority]):
    """Authorities that remember the cases they were chosen from, which spares a second search.

    To all else this is a plain list, so one that was saved or rebuilt has forgotten them.
    """

    among: list[Authority]


def with_authorities(judgment: Judgment, cases: list[Authority]) -> Judgment:
    """Of all the cases that it names, those that the court or counsel cites are its authorities."""
    chosen = _Chosen(_cited(judgment, cases))
    chosen.among = cases
    return replace(judgment, authorities=chosen)


def recounted(judgment: Judgment) -> Judgment:
    """The authorities once a model or a person has said anew which sentences are quotations."""
    cases = judgment.authorities
    freed = [s.text for s in judgment.sentences if (s.set_off or s.corrected) and not s.quoted]
    if find_references("\n".join(freed)):
        cases = (
            cases.among
            if isinstance(cases, _Chosen)
            else cited_cases(Prose(judgment), judgment.case)
        )
    return replace(judgment, authorities=_cited(judgment, cases))


def _cited(judgment: Judgment, cases: list[Authority]) -> list[Authority]:
    def is_cited(mention: Mention) -> bool:
        if mention.sentence is None:
            return True
        sentence = judgment.sentences[mention.sentence]
        return not (sentence.quoted or sentence.headnote or sentence.caption)

    return [case for case in cases if any(map(is_cited, case.mentions))]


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
