"""How the court treated each authority, from the roles and the court's own words.

`passages` finds what is said of each case. A verdict in plain words decides; where there is none,
a small model weighs the `features` of those passages.
"""

from dataclasses import replace

from faisla.briefing.treatment.decide import decide
from faisla.briefing.treatment.passages import Passages, read_passages
from faisla.briefing.treatment.voice import NOT_RELIED, RELIED, is_unsure
from faisla.briefing.voice import is_quotable
from faisla.citing.authorities import recounted
from faisla.judgment import Authority, Judgment, Sentence


def with_treatment(judgment: Judgment, keeps_roles: bool = False) -> Judgment:
    """A labelled judgment with each authority's treatment, and roles that agree with it.

    It may be called again, as after a person's corrections, whose roles it never changes.
    """
    judgment = recounted(judgment)
    if not judgment.authorities:
        return judgment
    found = list(zip(judgment.authorities, read_passages(judgment), strict=True))
    treated = [(decide(judgment, authority, passages), passages) for authority, passages in found]
    return replace(
        judgment,
        authorities=[authority for authority, _ in treated],
        sentences=judgment.sentences if keeps_roles else _agreeing(judgment.sentences, treated),
    )


def _agreeing(
    sentences: list[Sentence], treated: list[tuple[Authority, Passages]]
) -> list[Sentence]:
    """ "Precedent relied on" is never said of a case that the court sets aside, nor the reverse."""
    roles: dict[int | None, str] = {}
    verdicts: set[int] = set()
    for authority, passages in treated:
        if authority.treatment == "followed":
            roles |= dict.fromkeys(passages.about, RELIED)
    for authority, passages in treated:
        if authority.treatment in ("distinguished", "overruled"):
            roles |= dict.fromkeys([*passages.about, authority.sentence], NOT_RELIED)
            verdicts |= {
                v.sentence for v in passages.verdicts if v.is_direct and v.kind != "approves"
            }
    sentences = list(sentences)
    for at, role in (roles | dict.fromkeys(verdicts, NOT_RELIED)).items():
        if at is None or (sentence := sentences[at]).corrected:
            continue
        if sentence.role in {RELIED, NOT_RELIED} - {role} or (at in verdicts and _yields(sentence)):
            sentences[at] = sentence.with_role(role, sentence.confidence)
    return sentences


def _yields(verdict: Sentence) -> bool:
    """The court's verdict on a case belongs to that case's passage, unless it is the holding."""
    if verdict.role in ("ARG_PETITIONER", "ARG_RESPONDENT"):
        return is_unsure(verdict)
    return verdict.role == "ANALYSIS" and not is_quotable(verdict)
