"""Which opinion is the majority's, and where each of the others stands to it.

Each opinion is tried as the leading one. The majority's is the one that most judges side with.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from faisla.judgment import Stance
from faisla.reading.outline.opinions.judges import LARGEST_BENCH, surname
from faisla.reading.outline.opinions.labels import labelled_stance
from faisla.reading.outline.opinions.remarks import (
    answers,
    colleagues,
    counts_heads,
    declared_stance,
    is_referee,
    refers_the_case,
    remarks,
    result,
    speaks_for_several,
)

_WITH, _AGAINST = ("majority", "concurring"), ("dissenting", "partly dissenting")
_OFTEN = 3  # One who differs so often does more than concur, though the result is the same.


@dataclass(slots=True)
class Writing:
    """One opinion, as far as its stance goes."""

    author: str
    byline: str
    """With what a headnote says after the name."""
    texts: Sequence[str]
    """Its own sentences, without those that it quotes."""
    signatures: int
    judges: int
    """For how many it speaks."""
    stated: Stance | None = field(init=False)
    result: dict[str, bool] = field(init=False)
    agrees: Counter[int] = field(default_factory=Counter)
    differs: Counter[int] = field(default_factory=Counter)
    """How often it agrees with, and differs from, each of the other opinions."""
    same_result: set[int] = field(default_factory=set)
    """The opinions with whose result it says that it agrees."""

    def __post_init__(self) -> None:
        self.stated = labelled_stance(self.byline) or declared_stance(self.texts)
        self.result = _result_of(self.texts)


def find_stances(writings: list[Writing], order: Sequence[str], seats: int) -> list[Stance | None]:
    """`order` is the court's joint order, if any. The caption shows `seats` judges, or more."""
    if not 1 < len(writings) <= LARGEST_BENCH:
        return [labelled_stance(writing.byline) for writing in writings]
    is_unseen = _place_the_stranger(writings)
    if len(writings) == 3 and is_referee([writings[2].byline, *writings[2].texts]):
        _leave_to_the_third(writings)
    else:
        _count_the_unnamed(writings, seats)
    _read_remarks(writings)
    places = range(len(writings))
    sides = [[_side(writings, at, lead) for at in places] for lead in places]
    if len(writings) == 2 and _is_divided(writings, [sides[0][1], sides[1][0]], order, seats):
        return ["split", "split"]
    votes = [sum(writings[at].judges for at in places if row[at] in _WITH) for row in sides]
    # Where an opinion ends against the joint order, the order shows who won.
    ordered = _result_of(order)
    endings = [_compare(writing.result, ordered) for writing in writings]
    shown = [
        (w.stated == "majority") - (w.stated in _AGAINST) or ending * (-1 in endings)
        for w, ending in zip(writings, endings, strict=True)
    ]

    def claim(at: int) -> tuple[int, ...]:
        writing = writings[at]
        is_followed = sum(other.agrees[at] > other.differs[at] for other in writings)
        is_apart = writing.stated == "concurring"
        several = speaks_for_several(writing.texts)
        return (
            shown[at],
            votes[at],
            None not in sides[at],
            not is_apart,
            is_followed,
            writing.judges,
            several,
        )

    lead = max(places, key=claim)  # Among equals the first, as reports print the majority first.
    is_clear = 2 * votes[lead] > sum(w.judges for w in writings) or shown[lead] > 0
    is_clear = is_clear or sum(w.stated not in _AGAINST for w in writings) == 1
    if len(writings) == 2:
        side = sides[lead][1 - lead]
        # Of two opinions under "the opinion of the majority", one is the minority's.
        has_won = endings[1 - lead] < 0 or (lead == 0 and speaks_for_several(writings[0].texts))
        if has_won and side not in _AGAINST and counts_heads(order) and not is_unseen:
            side = sides[lead][1 - lead] = "partly dissenting" if side else "dissenting"
        is_clear = is_clear or side is not None
    if is_clear and not (lead and is_unseen):
        return sides[lead]
    return [writing.stated for writing in writings]


def _result_of(texts: Sequence[str]) -> dict[str, bool]:
    return result(texts) or answers(texts)


def _count_the_unnamed(writings: list[Writing], seats: int) -> None:
    """A report may name all who dissent and, of the majority, only the one who writes "we"."""
    first, *later = writings
    others = sum(writing.judges for writing in later)
    may_be_more = not first.signatures and first.judges < others and seats != first.judges + others
    if may_be_more and speaks_for_several(first.texts):
        first.judges = max(first.judges, 2, seats - others)


def _leave_to_the_third(writings: list[Writing]) -> None:
    """The second of two judges may call the opinion a dissent, and yet win over the third."""
    for at, writing in enumerate(writings[:2]):
        writing.differs[1 - at] += writing.stated in _AGAINST
        writing.stated = None


def _read_remarks(writings: list[Writing]) -> None:
    for at, writing in enumerate(writings):
        others = {other: w.author for other, w in enumerate(writings) if other != at}
        # A colleague without a name is the one for whom most judges sign, or else the first.
        unnamed = max(others, key=lambda other: writings[other].judges)
        for other, agrees, in_part, of_result in remarks([writing.byline, *writing.texts], others):
            whom = unnamed if other is None else other
            writing.agrees[whom] += agrees or in_part
            writing.differs[whom] += not agrees
            if agrees and of_result and not in_part:
                writing.same_result.add(whom)


def _compare(one: dict[str, bool], other: dict[str, bool]) -> int:
    """1 if two results are the same, -1 if they are opposed, 0 if that is not known."""
    same = {one[matter] == other[matter] for matter in one if matter in other}
    return 0 if len(same) != 1 else 1 if same.pop() else -1


def _ending(writings: list[Writing], one: int, other: int) -> int:
    """The same for two opinions, of which either may say that it joins in the other's result."""
    is_joined = other in writings[one].same_result or one in writings[other].same_result
    return _compare(writings[one].result, writings[other].result) or int(is_joined)


def _side(writings: list[Writing], at: int, lead: int) -> Stance | None:
    """An opinion's stance, if `lead` is the majority's."""
    writing, leading = writings[at], writings[lead]
    if at == lead:
        return "majority"
    if writing.stated and writing.stated != "majority" and leading.stated not in _AGAINST:
        return writing.stated
    agrees = writing.agrees[lead] + leading.agrees[at]
    differs = writing.differs[lead] + leading.differs[at] + (leading.stated in _AGAINST)
    ending = _ending(writings, at, lead)
    if ending == 1:
        if leading.differs[at] > writing.differs[lead]:
            return "concurring" if leading.judges > writing.judges else None
        is_apart = writing.differs[lead] >= (_OFTEN if agrees else 1)
        return "partly dissenting" if is_apart else "concurring"
    if ending == -1:
        return "partly dissenting" if agrees > differs else "dissenting"
    if differs:
        return "partly dissenting" if agrees else "dissenting"
    if agrees:
        return "concurring"
    # One who only joins another goes with that one.
    joined = [other for other in +writing.agrees if other < at and not writing.differs[other]]
    return _side(writings, joined[0], lead) if len(joined) == 1 else None


def _is_divided(
    writings: list[Writing], sides: list[Stance | None], order: Sequence[str], seats: int
) -> bool:
    """Whether two opinions are opposed, of equal weight, and the whole bench."""
    one, other = writings
    if one.judges != other.judges or counts_heads(order):
        return False
    if refers_the_case(order):
        return True
    is_opposed = any(side in _AGAINST for side in sides) and _ending(writings, 0, 1) < 1
    if not is_opposed or seats > 2 * one.judges:
        return False
    is_whole = seats == 2 or (one.signatures and other.signatures)
    is_whole = is_whole or refers_the_case(other.texts[-4:])
    return bool(is_whole) or not (speaks_for_several(one.texts) or speaks_for_several(other.texts))


def _place_the_stranger(writings: list[Writing]) -> bool:
    """A judge may answer one whom no byline names. That is the author of an opinion with none.

    True if there is no such opinion, for then it lies unseen within another.
    """
    known = {surname(writing.author) for writing in writings}
    strangers = [name for w in writings for name in colleagues(w.texts) if known.isdisjoint(name)]
    unsigned = [writing for writing in writings if not writing.author]
    if strangers and len(unsigned) == 1:
        unsigned[0].author = " ".join(strangers[0])
        return False
    return bool(strangers)
