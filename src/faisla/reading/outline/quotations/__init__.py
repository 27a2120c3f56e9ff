"""Telling a court's own words from those it quotes.

Quotations and paragraph numbers explain each other, so they are found together. The signs of a
quotation show which numbers are doubtful; the court's own numbers then show where quotations end.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul

from faisla.judgment import Sentence
from faisla.reading.outline.paragraphs.numbers import Numbering, find_numbers
from faisla.reading.outline.paragraphs.sequence import own_numbers
from faisla.reading.outline.quotations.marks import read_marks
from faisla.reading.outline.quotations.signs import Signs, find_signs, number_signs
from faisla.reading.outline.quotations.weights import WEIGHTS
from faisla.reading.outline.stops import LEAD_IN

__all__ = ["LEAD_IN", "mark_quotations", "own_words"]


Factors = tuple[float, ...]


def mark_quotations(sentences: Sequence[Sentence]) -> Numbering:
    """Say which sentences are set off as another text's words, and whose their numbers are."""
    steps = list(map(_factors, find_signs(sentences)))
    numbers = find_numbers([sentence.text for sentence in sentences])
    odds = _odds(steps, number_signs(numbers, []))
    if own := own_numbers(numbers, sentences, odds):
        odds = _odds(steps, number_signs(numbers, own))
    for sentence, quoted in zip(sentences, odds, strict=True):
        sentence.set_off = sentence.quoted = quoted > 1
    return Numbering(numbers, own)


def own_words(sentence: Sentence) -> str:
    """What is left of a sentence when quotations are taken out."""
    return "" if sentence.quoted else read_marks(sentence.text).outside


def _odds(steps: list[Factors], more: dict[int, str]) -> list[float]:
    """Each sentence's odds of being quoted, over all the ways to read the whole text.

    This is the forward-backward algorithm. With two states, their ratio is all that it needs.
    """
    steps = steps.copy()
    for at, sign in more.items():
        steps[at] = tuple(map(mul, steps[at], _factors((sign,)), strict=True))
    forward, ratio = [], 0.0
    for begins, goes_on, ends in steps:
        forward.append(ratio := (begins + ratio * goes_on) / (1 + ratio * ends))
    backward = [ratio := 0.3]  # The last word is seldom another's.
    for begins, goes_on, ends in steps[:0:-1]:
        backward.append(ratio := (ends + ratio * goes_on) / (1 + ratio * begins))
    return list(map(mul, forward, reversed(backward), strict=False))


@lru_cache(maxsize=8192)
def _factors(signs: Signs) -> Factors:
    weights = (WEIGHTS[sign] for sign in signs if sign)
    return tuple(exp(sum(column)) for column in zip(*weights, strict=True))
