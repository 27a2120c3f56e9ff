"""The verdicts that one sentence states, and of which cases: "§ and § do not apply"."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from faisla.briefing.treatment import wording
from faisla.briefing.treatment.voice import is_courts, may_be_counsels, voice_of
from faisla.briefing.treatment.wording import Kind
from faisla.judgment import Judgment

Link = Literal["named", "said", "group", "cited", "any cited"]
"""How words are tied to a case: by its name; as "that decision"; as "those decisions"; or as
"the decisions cited" by a side that is known, or is not."""

_REACH = 300
"""So many characters before a cue are read for who speaks."""
_LONGEST_LIST = 30


class Slot(NamedTuple):
    """Words that name or stand for cases: where they start, and which cases they mean."""

    place: int
    cases: list[int]
    link: Link
    is_certain: bool


class Verdict(NamedTuple):
    sentence: int
    kind: Kind
    link: Link
    is_direct: bool
    """The words are plainly said of this very case."""


def verdicts_in(
    judgment: Judgment, at: int, text: str, slots: list[Slot]
) -> Iterator[tuple[int, Verdict]]:
    """Each case with a verdict that the court itself passes on it in this masked sentence."""
    if text.endswith("?"):
        return
    places = [slot.place for slot in slots]
    for cue in wording.VERDICT.finditer(text):
        kind = cast(Kind, str(cue.lastgroup).removesuffix("_next"))
        before = text[max(cue.start() - _REACH, 0) : cue.start()]
        is_heard = is_courts(judgment, at, before + cue[0]) or _is_against_own_side(
            judgment, at, cue
        )
        if not is_heard or _is_withheld(before, cue[0]):
            continue
        for slot in slots[_subjects(cue, places)]:
            is_direct = _is_said_of(slot, cue, before)
            if kind != "approves" and wording.AGENT.search(
                text, max(slot.place - 100, 0), slot.place
            ):
                continue
            if kind == "overrules":
                # A false "overruled" does the most harm, so no doubt may be left.
                is_direct &= slot.is_certain and not wording.PROPOSED.search(before)
                if not wording.FIRST_PERSON.search(before + cue[0]):
                    is_direct &= not may_be_counsels(judgment, at)
            elif kind == "approves" and not wording.FIRST_PERSON.search(before + cue[0]):
                # Neither counsel's "§ squarely applies", nor "in §, following §, it was held".
                is_direct &= voice_of(judgment, at) in ("precedent", "reasoning")
                is_direct &= slot.place < cue.start() or "§" not in before
            yield from ((case, Verdict(at, kind, slot.link, is_direct)) for case in slot.cases)


def _is_against_own_side(judgment: Judgment, at: int, cue: re.Match[str]) -> bool:
    """The appellant never argues that a case "does not help the appellant": the role is wrong."""
    sentence, side = (
        judgment.sentences[at],
        wording.SIDE.search(cue.string, cue.end(), cue.end() + 40),
    )
    is_of_help = cue.lastgroup == "distinguishes" and cue[0].endswith(wording.HELP)
    return bool(is_of_help and side and side.lastgroup == sentence.role and not sentence.corrected)


def _is_withheld(before: str, cue: str) -> bool:
    is_denied = wording.DENIAL.search(before[-50:]) or wording.DENIED_WITHIN.search(cue)
    return bool(is_denied or wording.DOUBT.search(before[-120:]))


def _is_said_of(slot: Slot, cue: re.Match[str], before: str) -> bool:
    """False in "in §, it was held that the Act does not apply"."""
    if slot.link in ("cited", "any cited"):
        return True
    if cue.start() - slot.place > 2 * _REACH or wording.REPORTS_A_COURT.search(before):
        return False
    return not wording.OTHER_SUBJECT.search(cue.string, slot.place, cue.start())


def _subjects(cue: re.Match[str], places: list[int]) -> slice:
    """The slots that a cue speaks of: the nearest on its side, and those listed with that one.

    So "§, § and § do not apply" speaks of three, but "§ binds us, and § does not apply" of one.
    """
    text, at = cue.string, bisect_right(places, cue.start())
    is_after_its_case = not str(cue.lastgroup).endswith("_next")
    if (
        is_after_its_case
        and not at
        and (cue.lastgroup == "overrules" or cue[0].endswith(wording.PASSED))
    ):
        return slice(0)
    if is_after_its_case and at:
        first, floor = at - 1, max(at - _LONGEST_LIST, 0)
        while first > floor and wording.LIST.fullmatch(text, places[first - 1] + 1, places[first]):
            first -= 1
        return slice(first, at)
    last, gap, end = at, wording.UP_TO_A_CASE, cue.end()
    while last < len(places) and gap.fullmatch(text, end, max(end, places[last])):
        last, gap, end = last + 1, wording.LIST, places[last] + 1
    return slice(at, last)
