"""The court's own paragraph numbers, told from those of the lists and passages that it quotes.

Each number gains or loses by the signs that it is the court's, and each step from one number to
another has a cost. The court's numbers are the rising sequence with the best score, if that is
above nought. The figures were fitted to the training judgments of the courts corpus.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log

from faisla.judgment import Sentence
from faisla.patterns import regex
from faisla.reading.outline.paragraphs.numbers import Number
from faisla.reading.outline.paragraphs.surroundings import begins_with_a_list, is_introduced, is_row
from faisla.reading.outline.signature import CLAUSE, find_closing

_PART = regex(r"\d+|[A-Z]")  # The 8 and the 10 of 9.8.10, or the A of 12A.
_LONGEST_SKIP = 20
_RECENT = 20  # So many quoted numbers may stand between a paragraph and one of its parts.
_SURE = 6  # Log-odds beyond these add nothing.


@dataclass(slots=True)
class _Candidate:
    number: Number
    gain: float
    introduced: bool
    """A lead-in stands right above it."""
    follows: bool
    """It goes on from the number before it, whoever's that is."""
    repeats: bool
    quoted: bool
    is_apart: bool
    """Something explains it as another's: a lead-in, the markup, or the odds."""
    reach: int
    """The sentence of its last part: 9.8 for 9."""


def own_numbers(
    numbers: list[Number], sentences: Sequence[Sentence], odds: Sequence[float]
) -> list[Number]:
    """Those of the numbers that are the court's, given each sentence's odds of being quoted."""
    if not numbers:
        return []
    count = find_closing([sentence.text for sentence in sentences])
    numbers = [number for number in numbers if number.sentence < count]
    heads = set(_best_sequence(_candidates(numbers, sentences, odds), count))
    own: list[Number] = []
    for number in numbers:
        if number in heads or (own and _is_part(number, own[-1], odds[number.sentence])):
            own.append(number)
    return own


def _is_part(number: Number, last: Number, odds: float) -> bool:
    """Whether a number such as 9.8.10 goes on with the court's paragraph `last`."""
    if not number.minor or number.major != last.major or number.in_marks:
        return False
    before, after = _parts(last), _parts(number)
    is_next = any(
        after[: depth + 1] == [*before[:depth], was + step]
        for depth, was in enumerate([*before, 0])
        for step in (1, 2)
    )
    return log(odds) < (2 * _SURE if is_next else 0)


def _parts(number: Number) -> list[int]:
    return [int(part) if part.isdigit() else ord(part) for part in _PART.findall(number.minor)]


def _candidates(
    numbers: list[Number], sentences: Sequence[Sentence], odds: Sequence[float]
) -> list[_Candidate]:
    """The numbers that may begin a paragraph. 3.1 may, unless it is part of a 3 above it."""
    found: list[_Candidate] = []
    last, is_listed = None, False
    numbered = {number.sentence for number in numbers}
    # "(2)" is mostly an item's label, unless the opinion's very first words are "(1)".
    is_bracketed = bool(numbers) and numbers[0] == Number(0, 1, "", "(", False)
    for number in numbers:
        at = number.sentence
        introduced = (
            is_introduced(number, sentences) if last else begins_with_a_list(numbers, sentences)
        )
        follows = last is not None and 0 <= number.major - last.major <= 1
        if last and follows and (number.major > 1 or number.minor):
            is_listed &= number.style == last.style
        else:
            is_listed = introduced
        repeats = last is not None and number.major == last.major
        last, quoted = number, odds[at] > 1
        if number.minor and (head := _head_of(number, quoted, found)):
            head.reach = at
            head.gain += 0.4 * (not quoted)  # Each part speaks for its paragraph.
            continue
        is_prose = CLAUSE.search(sentences[at].text, 0, 200)
        gain = (
            1.6
            + (-1.6 if quoted else 1.1) * min(abs(log(odds[at])) / _SURE, 1)
            - 2.3 * number.in_marks
            - 1.1 * follows  # Any list counts on. Taking up an old count shows more.
            - 0.8 * is_listed
            - 0.3 * introduced
            - 0.1 * sentences[at].blockquote
            - 0.4 * (number.style in ("", "("))
            + 1.2 * (is_bracketed and number.style == "(")
            - 0.4 * (not is_prose)
            - 0.8 * (not is_prose and at + 1 in numbered and is_row(sentences[at].text))
        )
        is_apart = introduced or quoted or sentences[at].blockquote > sentences[at - 1].blockquote
        found.append(_Candidate(number, gain, introduced, follows, repeats, quoted, is_apart, at))
    return found


def _head_of(part: Number, quoted: bool, found: list[_Candidate]) -> _Candidate | None:
    for head in reversed(found[-_RECENT:]):
        if head.number.major == part.major and (head.quoted == quoted or head is found[-1]):
            return head
        if head.number.major == part.major + 1 and not head.quoted:
            break
    return None


def _best_sequence(candidates: list[_Candidate], count: int) -> list[Number]:
    links: list[int | None] = []
    # For each number and style, the best sequence that ends in it and passes the next one over.
    best_with: dict[int, dict[str, tuple[float, int]]] = {}
    # Another's numbers seldom begin without a lead-in, or some other sign of a quotation.
    costs_to_pass = [0 if following.is_apart else 1.3 for following in candidates[1:]] + [0]
    score, best, total, last = 0.0, -inf, 0.0, None
    for index, candidate in enumerate(candidates):
        major, style = candidate.number.major, candidate.number.style
        # No skip can beat the step from the number just before, if that ends the best sequence.
        is_best = index and candidates[index - 1].number.major == major - 1 and score >= best
        lowest = major - (1 if is_best else _LONGEST_SKIP)
        within_reach = filter(None, map(best_with.get, range(lowest, major + 1)))
        earlier = [rival for rivals in within_reach for rival in rivals.values()]
        if index and candidates[index - 1].number.major <= major:
            earlier.append((score, index - 1))
        score, link = -_cost_to_open(candidate, count), None
        for before, at in reversed(earlier):
            if before > score:  # Or else no step from it can win.
                before -= _cost_of_step(candidates[at], candidate, at == index - 1)
                score, link = (before, at) if before > score else (score, link)
        score += candidate.gain
        best = max(best, score)
        links.append(link)
        passing = score - costs_to_pass[index]
        rivals = best_with.setdefault(major, {})
        rivals[style] = max((passing, index), rivals.get(style, (passing, index)))
        if passing > total and (closed := passing - _cost_to_close(candidate, count)) > total:
            total, last = closed, index
    sequence = []
    while last is not None:
        sequence.append(candidates[last].number)
        last = links[last]
    return sequence[::-1]


def _cost_to_open(first: _Candidate, count: int) -> float:
    """A court that numbers its paragraphs does so from the start.

    A first number over 2 is a quotation's, unless it opens an excerpt or a later judge's opinion.
    """
    late = 5.6 * first.number.sentence / max(count, 40)
    return (
        late
        + (first.number.major > 2) * (2.9 if first.number.sentence else -2.5)
        + 1.4 * first.introduced
        + 1.0 * (first.follows and not first.repeats)  # It would leave the 1 above it out.
        - 0.3
    )


def _cost_of_step(before: _Candidate, after: _Candidate, is_adjacent: bool) -> float:
    one, other = before.number, after.number
    cost = 0.9 * (one.style != other.style and not (one.minor or other.minor))
    step = other.major - one.major
    is_part = (
        not step and other.minor and _parts(other) > _parts(one)
    )  # A table stands between 4.5 and 4.6.
    if step != 1 and not is_part:  # Typists do skip a number, or use one twice.
        cost += (3.3 + 2 * log(step - 1) if step else 1.7) + after.introduced
    # It is chance if a quotation ends on the very number from which the court goes on.
    return cost + 1.0 * (after.follows and not is_adjacent and not after.repeats)


def _cost_to_close(last: _Candidate, count: int) -> float:
    """The court's last paragraph is short, and at the end."""
    rest = count - last.reach
    return 4 * rest / max(count, 40) + 1.4 * log(rest)
