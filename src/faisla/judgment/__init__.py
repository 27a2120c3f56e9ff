"""The one record of a judgment. Each step adds to it, and none guesses again what it holds."""

from faisla.judgment.record import Judgment
from faisla.judgment.references import Authority, Case, Mention, Provision, Treatment
from faisla.judgment.sentence import SENTENCE_FIELDS, Sentence, sentence_values
from faisla.judgment.structure import Footnote, Opinion, ReadingWarning, Removed, Stance

__all__ = [
    "SENTENCE_FIELDS",
    "Authority",
    "Case",
    "Footnote",
    "Judgment",
    "Mention",
    "Opinion",
    "Provision",
    "ReadingWarning",
    "Removed",
    "Sentence",
    "Stance",
    "Treatment",
    "sentence_values",
]
