"""What the court held: its own sentences, in the order in which a lawyer would quote them."""

import re

from faisla.briefing.brief import Line
from faisla.judgment import Judgment, Sentence
from faisla.reading.outline.quotations import LEAD_IN

REASONING = ("RATIO", "ANALYSIS")
_FEWEST_WORDS = 4
# "We are of the view that", "it must be held".
_HOLDS = re.compile(r"\b(?:we|i|our|my)\b.{0,40}\b(?:hold|view|opinion|conclu|find)|\bheld that")


def can_stand_alone(sentence: Sentence) -> bool:
    """False for a heading, and for what stops at "held:-"."""
    text = sentence.text
    return text.count(" ", 0, 200) >= _FEWEST_WORDS - 1 and not text.endswith(LEAD_IN)


def holding(sentence: Sentence) -> float:
    """The model's `holding`, or where it gives none, a guess from the role and the wording."""
    if sentence.holding is not None:
        return sentence.holding
    is_cued = _HOLDS.search(sentence.text[:600].lower())
    length = min(len(sentence.text) / 250, 1)
    return length * (0.2 if sentence.role == "RATIO" else 0.05) * (2 if is_cued else 1)


def holdings(judgment: Judgment) -> list[int]:
    """The sentences that may be shown as the court's holding, best first."""
    sentences = judgment.sentences
    has_majority = any(opinion.stance == "majority" for opinion in judgment.opinions)
    own = [
        at
        for at, s in enumerate(sentences)
        if s.role in REASONING
        and judgment.is_courts_own(s)
        and can_stand_alone(s)
        and not (has_majority and judgment.opinion_of(s).stance == "concurring")
    ]
    return sorted(own, key=lambda at: -holding(sentences[at]))


def main_holding(judgment: Judgment) -> Line | None:
    """The one sentence that best says what the court held."""
    return next((Line.at(judgment, at) for at in holdings(judgment)), None)
