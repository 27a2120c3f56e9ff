"""Each sentence's paragraph, from the court's own numbers.

A wrong number is worse than none, since without one the page is cited. So where the court may have
begun a paragraph that we cannot number, the sentences have none until its next number.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from faisla.judgment import Sentence
from faisla.reading.outline.paragraphs.numbers import Number, Numbering
from faisla.reading.outline.paragraphs.surroundings import is_heading, is_introduced
from faisla.reading.outline.signature import CLAUSE, SIGNING_LINE, find_closing

_LONGEST_LAST = 12  # In blocks of the court's prose. After more, it has given up numbering.


def number_paragraphs(sentences: Sequence[Sentence], numbering: Numbering) -> None:
    """Give one opinion's sentences their paragraph numbers. Its quotations are already marked."""
    if not (own := numbering.own):
        return
    sentences = sentences[: find_closing([sentence.text for sentence in sentences])]
    numbers = {number.sentence: str(number) for number in own}
    doubts = {*_after_lost_numbers(sentences, own), *_at_rival_numbers(sentences, numbering)}
    number = None
    for index, sentence in enumerate(sentences):
        if index in doubts or (sentence.text[:1] in ".…_" and SIGNING_LINE.match(sentence.text)):
            number = None
        elif index in numbers:
            number = numbers[index]
        sentence.paragraph = number
    for index in numbers:
        if index and index - 1 not in numbers and is_heading(sentences[index - 1].text):
            sentences[index - 1].paragraph = None  # It heads the next paragraph.


def _after_lost_numbers(sentences: Sequence[Sentence], own: list[Number]) -> Iterator[int]:
    """Between 7 and 9, any new block of prose may be paragraph 8."""
    for one, other in pairwise(own):
        if other.major - one.major > 1:
            yield from _prose_blocks(sentences, one.sentence, other.sentence)[:1]
    if len(last := _prose_blocks(sentences, own[-1].sentence, len(sentences))) > _LONGEST_LAST:
        yield last[0]


def _prose_blocks(sentences: Sequence[Sentence], start: int, end: int) -> list[int]:
    """Where the court begins a new block with a word, not an item's label."""
    return [
        at
        for at, (above, sentence) in enumerate(pairwise(sentences[start:end]), start + 1)
        if sentence.block != above.block and not sentence.set_off and sentence.text[:2].isalpha()
    ]


def _at_rival_numbers(sentences: Sequence[Sentence], numbering: Numbering) -> Iterator[int]:
    """Numbers set like the court's, which are out of its order but in no list or quotation."""
    numbers, own = numbering
    courts, style, last, is_explained = set(own), own[-1].style, 0, False
    for number in numbers:
        if (at := number.sentence) >= len(sentences):
            break
        sentence, above = sentences[at], sentences[at - 1]
        is_explained = number not in courts and (
            sentence.set_off
            or is_introduced(number, sentences)
            or (is_explained and 0 <= number.major - last <= 1)
        )
        last = number.major
        is_like = number.style == style and 1 < number.major <= own[-1].major + _LONGEST_LAST
        is_rival = is_like and not is_explained and number not in courts
        if is_rival and sentence.block != above.block and CLAUSE.search(sentence.text):
            yield at
