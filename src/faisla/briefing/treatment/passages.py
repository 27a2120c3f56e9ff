"""Which sentences speak of which case, in whose voice, and with what verdict."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple, cast

from faisla.briefing.treatment import wording
from faisla.briefing.treatment.wording import Kind
from faisla.judgment import Judgment
from faisla.judgment.omissions import blank_furniture
from faisla.reading.wording import clean_offset

Voice = Literal["precedent", "reasoning", "counsel", "history", "other", "not the court"]
Link = Literal["named", "said", "group", "cited", "any cited", "near"]
"""How words are tied to a case: by its name; as "that decision"; as "those decisions"; as
"the decisions cited"; or only by following its name."""

VOICES: dict[str | None, Voice] = {
    **dict.fromkeys(("PRE_RELIED", "PRE_NOT_RELIED", "PRE"), "precedent"),
    **dict.fromkeys(("ANALYSIS", "RATIO", "RPC", "ISSUE", "STA"), "reasoning"),
    **dict.fromkeys(("ARG_PETITIONER", "ARG_RESPONDENT", "ARG"), "counsel"),
    **dict.fromkeys(("FAC", "RLC"), "history"),
}  # type: ignore[dict-item]

_PATIENCE = 3
"""A case stays in mind through so many sentences on other things."""
_FORGOTTEN = 20
"""After so many, not even "that decision" means it."""
_GROUP = 12
"""At most so many cases are meant by "those decisions"."""
# Whether a sentence that follows no case is worth reading for a verdict on some.
_OF_CASES = ("decision", "judg", "authorit", "ruling", "precedent", "cit", "case")


class Remark(NamedTuple):
    """A sentence of the court's that bears on a case."""

    sentence: int
    link: Link
    text: str


class Verdict(NamedTuple):
    sentence: int
    kind: Kind
    link: Link
    is_direct: bool
    """The case itself is what the words are said of, and they are the court's."""


@dataclass(slots=True)
class Passages:
    """What a judgment says of one case."""

    named: dict[int, str] = field(default_factory=dict)
    """The sentences that name it, each as lower-case words with "¤" for it and "§" for others."""
    about: list[int] = field(default_factory=list)
    """The sentences whose subject it is."""
    remarks: list[Remark] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)


class _Slot(NamedTuple):
    """The cases that one "§" stands for."""

    cases: list[int]
    link: Link


def voice_of(judgment: Judgment, at: int) -> Voice:
    sentence = judgment.sentences[at]
    return (
        VOICES.get(sentence.role, "other") if judgment.is_courts_own(sentence) else "not the court"
    )


def read_passages(judgment: Judgment) -> list[Passages]:
    """One for each of the judgment's authorities."""
    return _Reader(judgment).read()


class _Reader:
    """Goes through a judgment once, keeping in mind the cases last named."""

    def __init__(self, judgment: Judgment) -> None:
        self.judgment = judgment
        self.found = [Passages() for _ in judgment.authorities]
        self.last: list[int] = []
        self.run: list[int] = []  # Those named with no long pause between, the latest first.
        self.idle = _FORGOTTEN
        self.cited: dict[str | None, dict[int, None]] = defaultdict(dict)

    def read(self) -> list[Passages]:
        judgment = self.judgment
        names, in_notes = _places(judgment)
        for at, sentence in enumerate(judgment.sentences):
            voice = voice_of(judgment, at)
            if at and sentence.opinion != judgment.sentences[at - 1].opinion:
                self.idle = _FORGOTTEN
            text, cases = _masked(sentence.text, names.get(at, []))
            self._note_names(at, text, cases, in_notes.get(at, []))
            is_taken_up = voice != "not the court" and self._hear(at, text, cases)
            if cases and not sentence.quoted:
                self._keep_in_mind(cases, text, sentence.role)
            elif is_taken_up or (voice == "precedent" and self.idle <= _PATIENCE):
                self.idle = 0
            else:
                self.idle += not sentence.quoted
            if self.idle <= _PATIENCE and VOICES.get(sentence.role) == "precedent":
                self.found[self.last[0]].about.append(at)
        return self.found

    def _note_names(self, at: int, text: str, cases: list[int], in_notes: list[int]) -> None:
        place = -1
        for case in cases:
            place = text.index("§", place + 1)
            marked = f"{text[max(place - 300, 0) : place]}¤{text[place + 1 : place + 300]}"
            self.found[case].named.setdefault(at, marked)
        for case in in_notes:
            self.found[case].named.setdefault(at, text[:600])

    def _keep_in_mind(self, cases: list[int], text: str, role: str | None) -> None:
        self.last = list(dict.fromkeys(cases))[:_GROUP]
        earlier = self.run if self.idle <= _PATIENCE else []
        self.run, self.idle = list(dict.fromkeys(self.last + earlier))[:_GROUP], 0
        if VOICES.get(role) == "counsel" or wording.COUNSEL.search(text):
            for side in (role, None):
                self.cited[side] |= dict.fromkeys(cases)

    def _hear(self, at: int, text: str, cases: list[int]) -> bool:
        """Note what one sentence says of any case. True if it takes up the last one again."""
        is_near = self.idle <= _PATIENCE
        if not (cases or is_near or any(word in text for word in _OF_CASES)):
            return False
        slots = self._slots(text, cases)
        meant = list(slots.values()) or [_Slot(self.last, "near")] * is_near
        if not meant:
            return False
        if self._is_courts(at, text):
            for slot in meant:
                for case in slot.cases:
                    self.found[case].remarks.append(Remark(at, slot.link, text))
        for cue in wording.VERDICT.finditer(text) if slots else ():
            self._note_verdict(at, cue, slots)
        return any(slot.link == "said" for slot in meant)

    def _note_verdict(self, at: int, cue: re.Match[str], slots: dict[int, _Slot]) -> None:
        text, kind = cue.string, cast(Kind, str(cue.lastgroup).removesuffix("_next"))
        before = text[max(cue.start() - 300, 0) : cue.start()]
        if not self._is_courts(at, before + cue[0]) or _is_withheld(before, cue[0]):
            return
        is_first_hand = bool(wording.FIRST_PERSON.search(before + cue[0]))
        for place in _subjects(text, cue, list(slots)):
            cases, link = slots[place]
            is_direct = _is_direct(text, place, cue, link)
            if kind == "overrules" and link != "named":  # Then there must be no doubt which case.
                is_direct &= len(cases) == 1 and (not self.idle or "§" in before)
            elif kind == "approves" and not is_first_hand:  # Not "in §, following §, it was held".
                is_direct &= voice_of(self.judgment, at) in ("precedent", "reasoning")
                is_direct &= place < cue.start() or "§" not in before
            for case in cases:
                self.found[case].verdicts.append(Verdict(at, kind, link, is_direct))

    def _slots(self, text: str, cases: list[int]) -> dict[int, _Slot]:
        """Where the text names or stands in for cases, and which it means."""
        slots, named = {}, iter(cases)
        last = self.last if self.idle < _FORGOTTEN else []
        for mark in wording.A_CASE.finditer(text):
            is_plural = wording.PLURAL.search(mark[0])
            if mark[0] == "§":
                last = [next(named)]
                slots[mark.start()] = _Slot(last, "named")
            elif mark["cited"] and self.cited[None] and (is_plural or self.idle > _PATIENCE):
                side = wording.SIDE.search(text, max(mark.start() - 30, 0), mark.end() + 80)
                theirs = self.cited[side.lastgroup] if side else {}
                if not (side or all(self.cited[name] for name in wording.SIDE.groupindex)):
                    theirs = self.cited[None]  # Only one side has cited any.
                latest = list(islice(reversed(theirs or self.cited[None]), 4 * _GROUP))
                slots[mark.start()] = _Slot(latest, "cited" if theirs else "any cited")
            elif last and not (self.idle and mark[0].endswith(("view", "reasoning"))):
                slots[mark.start()] = _Slot(self.run, "group") if is_plural else _Slot(last, "said")
        return slots

    def _is_courts(self, at: int, before: str) -> bool:
        """Whether words are the court's, given those before them. A role may be wrong."""
        sentences, voice = self.judgment.sentences, voice_of(self.judgment, at)
        says = [found.end() for found in wording.COUNSEL_SAYS.finditer(before)]
        if voice in ("counsel", "history") and sentences[at].corrected:
            return False
        if wording.FIRST_PERSON.search(before, says[-1] if says else 0):
            return True
        if says or wording.COURT_BELOW.search(before):
            return False
        # Counsel's paragraph may run on with no "he submits" in it.
        runs_on = at > 0 and VOICES.get(sentences[at - 1].role) == voice
        return not (voice in ("counsel", "history") and runs_on)


def _is_direct(text: str, place: int, cue: re.Match[str], link: Link) -> bool:
    """False in "in §, it was held that the Act does not apply"."""
    if link in ("cited", "any cited"):
        return True
    reported = wording.REPORTS_A_COURT.search(text, max(cue.start() - 300, 0), cue.start())
    return not (reported or wording.OTHER_SUBJECT.search(text, place, cue.start()))


def _is_withheld(before: str, cue: str) -> bool:
    is_denied = wording.DENIAL.search(before[-50:]) or wording.DENIED_WITHIN.search(cue)
    return bool(is_denied or wording.DOUBT.search(before[-120:]))


def _subjects(text: str, cue: re.Match[str], places: list[int]) -> list[int]:
    """The places of the cases that a cue speaks of: the nearest on its side, and their list.

    So "§, § and § do not apply" speaks of three, but "§ binds us, and § does not apply" of one.
    """
    at = bisect_right(places, cue.start())
    if at and not str(cue.lastgroup).endswith("_next"):
        first = at - 1
        while first and wording.LIST.fullmatch(text, places[first - 1] + 1, places[first]):
            first -= 1
        return places[first:at]
    listed, gap, end = [], wording.UP_TO_A_CASE, cue.end()
    for place in places[at:]:
        if not gap.fullmatch(text, end, max(end, place)):
            break
        listed.append(place)
        gap, end = wording.LIST, place + 1
    return listed


def _places(
    judgment: Judgment,
) -> tuple[dict[int, list[tuple[int, int, int]]], dict[int, list[int]]]:
    """For each sentence, the span and index of each case that it names, and its notes' cases."""
    text, starts = blank_furniture(judgment), [note.start for note in judgment.footnotes]
    names, in_notes = defaultdict(list), defaultdict(list)
    for case, authority in enumerate(judgment.authorities):
        for mention in authority.mentions:
            if mention.sentence is None:
                continue
            note = bisect_right(starts, mention.start) - 1
            if note >= 0 and mention.start < judgment.footnotes[note].end:
                in_notes[mention.sentence].append(case)
                continue
            sentence = judgment.sentences[mention.sentence]
            start = clean_offset(text, sentence, mention.start + 1) - 1
            names[mention.sentence].append((start, clean_offset(text, sentence, mention.end), case))
    return names, in_notes


def _masked(text: str, names: list[tuple[int, int, int]]) -> tuple[str, list[int]]:
    """A sentence in lower case with "§" for each name, and the cases in their order."""
    text, pieces, done = text.replace("§", "s"), [], 0
    for start, end, _ in sorted(names):
        pieces.append(text[done:start])
        done = max(done, end)
    return "§".join([*pieces, text[done:]]).lower(), [case for _, _, case in sorted(names)]
