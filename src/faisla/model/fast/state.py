"""On which side the State is, since its counsel is mostly named by office alone."""

from faisla.model.base import Ints
from faisla.model.fast.cues import Cues, follows, precedes

_CAPTION_SENTENCES = 40
_PARTY_REACH = 30
"""In tokens, from "versus" to a party's name."""


def state_side(cues: Cues) -> tuple[float, float, float]:
    """The State's or the Revenue's side: by the caption, by "appellant-accused", and at a trial."""
    state, subject = cues.at("state"), cues.at("subject")
    petitioner, respondent = cues.at("petitioner"), cues.at("respondent")
    versus = cues.at("versus")[:1]
    versus = versus[cues.tokens.sentence[versus] < _CAPTION_SENTENCES]

    def beside(party: Ints, side: Ints) -> int:
        return int((follows(party, side, 2) | precedes(party, side, 2)).sum())

    by_caption = _balance(
        int(precedes(state, versus, _PARTY_REACH).sum()),
        int(follows(state, versus, _PARTY_REACH).sum()),
    )
    by_mentions = _balance(
        beside(state, petitioner) + beside(subject, respondent),
        beside(state, respondent) + beside(subject, petitioner),
    )
    # A trial has an accused and no appellant, and its prosecution counts as the petitioner.
    return by_caption, by_mentions, max(_balance(len(subject), 10 * len(petitioner) + 5), 0)


def _balance(plus: int, minus: int) -> float:
    return (plus - minus) / (plus + minus + 1)
