"""What looks like a cited case and is none: this case itself, its earlier stages, and debris."""

from collections.abc import Iterator

from faisla.citing.authorities.resolve import CitedCase
from faisla.citing.citations import citations_in
from faisla.citing.names import Party, is_office, parties, same_party
from faisla.citing.prose import Prose
from faisla.judgment import Case, Footnote
from faisla.patterns import regex

Sides = tuple[list[Party], list[Party]]

# "Sessions Case No. 5 of 2030 (State v. Alpha)", "Suit 7/2030, titled Alpha v. Beta".
_A_NUMBER = regex(r"(?:\d(?:/| of )\d{2,4}\W{1,4}|titled(?: as)?\W{1,3})$")
# Words that tell a case's history, as in "he was convicted in", and those that cite it as law.
_A_STAGE = regex(
    r"impugned|arising|against the|aggrieved|challeng|quash|pending|filed|preferred|convicted"
    r"|set(?:ting)? aside|dismissed|allowed|sessions|\bsuit\b|complaint|criminal case|\bfir\b"
)
_AS_LAW = regex(r"\bheld\b|\breli[ea]|decision|observed|\bview\b|similar|cited|supreme|apex")
# "reported in AIR 2031 SC 5". With no name and no such words, it is a stray footnote or heading.
_LEADS_TO_A_CITATION = regex(r"(?i:\b(?:reported (?:as|at)|in|see|on|upon|and|vide)[ :(\[]+)$")


def sides_of(own: Case) -> Sides:
    """The first few parties on each side, by which a case goes."""
    first, second = (
        [parties(n)[0] for n in side[:3]] for side in (own.petitioners, own.respondents)
    )
    return first, second


def others(prose: Prose, cases: list[CitedCase], own: Case) -> Iterator[CitedCase]:
    sides = sides_of(own)
    reported = {citation.key for text in own.citations for citation in citations_in(text)}
    for case in cases:
        starts = [reference.start for reference in case.references]
        if reported & case.citations.keys() or _is_between(case.name, sides):
            continue
        if not case.citations and all(_is_a_stage(prose, start) for start in starts):
            continue
        if case.name or any(_is_led_up_to(prose, start) for start in starts):
            yield case


def _is_between(name: str, sides: Sides) -> bool:
    """Whether a case is between these sides. On appeal they may have changed places."""
    named = parties(name)
    if len(named) != 2 or all(map(is_office, named)):
        return False
    return any(
        any(same_party(one, party) for party in sides[0])
        and any(same_party(other, party) for party in sides[1])
        for one, other in (named, named[::-1])
    )


def _is_a_stage(prose: Prose, start: int) -> bool:
    if not _A_NUMBER.search(prose.text, max(start - 40, 0), start):
        return False
    line = prose.line_at(start)
    floor, ceiling = prose.starts[line : line + 2]
    around = prose.text[max(floor, start - 500) : min(ceiling, start + 500)].lower()
    return bool(_A_STAGE.search(around) and not _AS_LAW.search(around))


def _is_led_up_to(prose: Prose, start: int) -> bool:
    line = prose.lines[prose.line_at(start)]
    if isinstance(line, Footnote):
        return line.sentence is not None
    return bool(_LEADS_TO_A_CITATION.search(prose.text, max(start - 20, 0), start))
