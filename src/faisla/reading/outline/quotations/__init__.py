"""Telling a court's own words from those it quotes.

Quotations and paragraph numbers explain each other, so they are found together. The signs of a
quotation show which numbers are doubtful; the court's own numbers then show where quotations end.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log

from faisla.judgment import Sentence
from faisla.reading.outline.paragraphs.numbers import Number, find_numbers
from faisla.reading.outline.paragraphs.sequence import own_numbers
from faisla.reading.outline.quotations.marks import read_marks
from faisla.reading.outline.quotations.signs import Signs, find_signs
from faisla.reading.outline.quotations.weights import WEIGHTS
from faisla.reading.outline.stops import LEAD_IN

__all__ = ["LEAD_IN", "mark_quotations", "own_words"]


def mark_quotations(sentences: Sequence[Sentence]) -> list[Number]:
    """Say which sentences are set off as another text's words. Give the court's own numbers."""
    signs = find_signs(sentences)
    numbers = find_numbers([sentence.text for sentence in sentences])
    own = own_numbers(numbers, sentences, odds(with_numbers(signs, numbers))) if numbers else []
    for sentence, quoted in zip(sentences, odds(with_numbers(signs, numbers, own)), strict=True):
        sentence.set_off = sentence.quoted = quoted > 0
    return own


def own_words(sentence: Sentence) -> str:
    """What is left of a sentence when quotations are taken out."""
    return "" if sentence.quoted else read_marks(sentence.text).outside


def with_numbers(
    signs: list[Signs], numbers: list[Number], own: Sequence[Number] = ()
) -> list[Signs]:
    """The signs with those of the numbers, before or after the court's own are known."""
    signs, last, courts = signs.copy(), 0, set(own)
    for number in numbers:
        is_next = number.major == last + 1 or (number.major == last and number.minor)
        sign = "next number" if is_next else "first number" if number.major == 1 else "stray number"
        if courts:
            sign = "the court's number" if number in courts else f"another's {sign}"
        signs[number.sentence] += (sign,)
        last = number.major
    return signs


def odds(signs: list[Signs]) -> list[float]:
    """Each sentence's log-odds of being quoted, over all the ways to read the whole text.

    This is the forward-backward algorithm. With two states, their ratio is all that it needs.
    """
    steps = list(map(_factors, signs))
    found, ratio = [], 0.0
    for begins, goes_on, ends in steps:
        found.append(ratio := (begins + ratio * goes_on) / (1 + ratio * ends))
    ratio = 0.3  # The last word is seldom another's.
    for at in range(len(steps) - 1, -1, -1):
        found[at] = log(found[at] * ratio)
        begins, goes_on, ends = steps[at]
        ratio = (ends + ratio * goes_on) / (1 + ratio * begins)
    return found


@lru_cache(maxsize=8192)
def _factors(signs: Signs) -> tuple[float, ...]:
    weights = (WEIGHTS[sign] for sign in signs if sign)
    return tuple(exp(sum(column)) for column in zip(*weights, strict=True))
