"""What the words around a number show: a lead-in above it, a heading, or a table's row."""

from collections.abc import Sequence

from faisla.judgment import Sentence
from faisla.patterns import regex
from faisla.reading.outline.paragraphs.numbers import Number
from faisla.reading.outline.signature import CLAUSE
from faisla.reading.outline.stops import LEAD_IN

_FIGURES = regex(r"\d+")
# "It reads thus:" points to what follows, and the heading "Provisions of the Act:" does not.
_POINTS_ON = regex(
    r"(?i)\b(?:as|thus|following|below|held|said|reads?|observed|stated|that|namely|viz|para\w*)\b"
)
# "The order was as follows:" in the first three sentences, over more than three numbers, opens the
# whole judgment.
_FORMALITIES = _SHORT_LIST = 3
_LONGEST_TITLE = 80
_COLUMNS = regex(r"(?i)\bs[lr]?\.? ?no\b")  # "Sl. No. Name Amount" introduces a table's rows.


def is_introduced(number: Number, sentences: Sequence[Sentence]) -> bool:
    """Whether a lead-in stands right above a number, and so makes it a list's or a quotation's."""
    at = number.sentence
    if not at:
        return False
    if not (above := sentences[at - 1]).text.endswith(LEAD_IN):
        return number.major == 1 and bool(_COLUMNS.search(above.text))
    is_title = len(above.text) < _LONGEST_TITLE and sentences[at - 2].block != above.block
    return number.major == 1 or not is_title or bool(_POINTS_ON.search(above.text))


def begins_with_a_list(numbers: list[Number], sentences: Sequence[Sentence]) -> bool:
    """The same for an opinion's first number. "Brief facts:" or "Zeta, J.:" introduces no list."""
    at = numbers[0].sentence
    if not at or (at <= _FORMALITIES and len(numbers) > _SHORT_LIST):
        return False
    above = sentences[at - 1].text
    return above.endswith(LEAD_IN) and sum(word.islower() for word in above.split()[-6:]) > 1


def is_heading(text: str) -> bool:
    if len(text) >= 130 or _has_many_figures(text):
        return False
    return text[-1].isalnum() or (text[-1] in ":-" and len(text) < 40)


def is_row(text: str) -> bool:
    """Whether a text is a table's row or a list's name, like "3. Pain and Suffering 50,000"."""
    return not CLAUSE.search(text) and (text[-1] not in ".:-" or _has_many_figures(text))


def _has_many_figures(text: str) -> bool:
    return len(_FIGURES.findall(text)) > 3
