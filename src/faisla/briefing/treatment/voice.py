"""Who speaks in a sentence: its role says so, and its words may know better."""

from itertools import takewhile
from typing import Literal

from faisla.briefing.treatment import wording
from faisla.judgment import Judgment, Sentence
from faisla.roles import DOUBTFUL

RELIED, NOT_RELIED = "PRE_RELIED", "PRE_NOT_RELIED"

Voice = Literal["precedent", "reasoning", "counsel", "history", "other", "not the court"]

_ROLES: dict[Voice, tuple[str, ...]] = {
    "precedent": (RELIED, NOT_RELIED, "PRE"),
    "reasoning": ("ANALYSIS", "RATIO", "RPC", "ISSUE", "STA"),
    "counsel": ("ARG_PETITIONER", "ARG_RESPONDENT", "ARG"),
    "history": ("FAC", "RLC"),
}
VOICES: dict[str | None, Voice] = {role: v for v, roles in _ROLES.items() for role in roles}
_LONG_RUN = 5
"""So many sentences of one voice are believed, whether or not they name a speaker."""


def voice_of(judgment: Judgment, at: int) -> Voice:
    """ "Not the court" is a quotation, a headnote or a dissent."""
    sentence = judgment.sentences[at]
    is_own = judgment.is_courts_own(sentence)
    return VOICES.get(sentence.role, "other") if is_own else "not the court"


def is_courts(judgment: Judgment, at: int, opening: str) -> bool:
    """Whether the court speaks for itself where these words of a sentence end."""
    sentences, voice = judgment.sentences, voice_of(judgment, at)
    is_reported = voice in ("counsel", "history")
    if voice == "not the court" or (is_reported and sentences[at].corrected):
        return False
    says = [found.end() for found in wording.COUNSEL_SAYS.finditer(opening)]
    is_anothers = (
        says
        or wording.COURT_BELOW.search(opening)
        or (is_reported and _runs_on(sentences[max(at - _LONG_RUN, 0) : at], voice))
    )
    return not is_anothers or bool(wording.FIRST_PERSON.search(opening, says[-1] if says else 0))


def is_unsure(sentence: Sentence) -> bool:
    """Whether the model thinks its own role for the sentence more likely wrong than right."""
    return not sentence.corrected and (sentence.confidence or 1) < DOUBTFUL


def may_be_counsels(judgment: Judgment, at: int) -> bool:
    """A doubtful role straight after "he submits", in one paragraph, may hide more of the same."""
    sentence, last = judgment.sentences[at], judgment.sentences[max(at - 1, 0)]
    follows = last.paragraph == sentence.paragraph and VOICES.get(last.role) == "counsel"
    return follows and is_unsure(sentence) and bool(wording.COUNSEL_SAYS.search(last.text.lower()))


def _runs_on(before: list[Sentence], voice: Voice) -> bool:
    """Counsel's paragraph goes on with no "he submits", but it begins by naming a speaker.

    A short run of such a role that names nobody is mislabelled.
    """
    run = list(takewhile(lambda s: VOICES.get(s.role) == voice, reversed(before)))
    return len(run) == _LONG_RUN or any(
        sentence.corrected or wording.SPEAKER.search(sentence.text.lower()) for sentence in run
    )
