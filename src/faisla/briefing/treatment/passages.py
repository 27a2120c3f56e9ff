"""Which sentences speak of which case."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from faisla.briefing.treatment import wording
from faisla.briefing.treatment.masking import Masked, masked_sentences
from faisla.briefing.treatment.verdicts import Link, Slot, Verdict, verdicts_in
from faisla.briefing.treatment.voice import VOICES, is_courts
from faisla.briefing.treatment.wording import Kind
from faisla.judgment import Judgment
from faisla.reading.outline.opinions.remarks import result

_PATIENCE = 3
"""A case stays in mind through so many sentences on other things."""
_FORGOTTEN = 20
"""After so many, not even "that decision" means it."""
_GROUP = 12
"""At most so many cases are meant by "those decisions"."""
_NEAR = 300
"""So many characters on each side of a name are kept with it."""
# A sentence with none of these stands in for no case, which spares it the slow pattern.
_OF_CASES = (
    "decision", "judgment", "judgement", "authorit", "ruling", "precedent", "citation", "case",
    "ratio ", "dictum", "view", "reasoning",
)  # fmt: skip


class Remark(NamedTuple):
    """A sentence of the court's that bears on a case."""

    sentence: int
    link: Link
    text: str


@dataclass(slots=True)
class Passages:
    """What a judgment says of one case."""

    named: dict[int, str] = field(default_factory=dict)
    """The sentences that name it, each as masked words with "¤" for it and "§" for others."""
    about: list[int] = field(default_factory=list)
    """The sentences with a precedent's role whose subject it is."""
    alone: list[int] = field(default_factory=list)
    """Those of them that bear on no other case."""
    remarks: list[Remark] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    beside: set[tuple[Kind, bool]] = field(default_factory=set)
    """The verdicts on cases named next to it: the kind, and whether it is direct."""
    sides_won: set[bool | None] = field(default_factory=set)
    """For each side whose counsel cited it, whether that side won, if the order shows it."""

    def sentences(self) -> set[int]:
        remarked = {remark.sentence for remark in self.remarks}
        return {*self.about, *remarked, *(verdict.sentence for verdict in self.verdicts)}


def read_passages(judgment: Judgment) -> list[Passages]:
    """One for each of the judgment's authorities."""
    reader = _Reader(judgment)
    for at, masked in enumerate(masked_sentences(judgment)):
        reader.read(at, masked)
    shared = Counter(at for passages in reader.found for at in passages.sentences())
    for passages in reader.found:
        passages.alone = [at for at in passages.about if shared[at] == 1]
    _share_verdicts(reader.found)
    for side, has_won in _winners(judgment).items():
        for case in reader.cited[side]:
            reader.found[case].sides_won.add(has_won)
    return reader.found


def _winners(judgment: Judgment) -> dict[str, bool | None]:
    """Whether each side won. It is mostly the loser's cases that a court has to set aside."""
    order = [s.text for s in judgment.sentences if s.role == "RPC" and judgment.is_courts_own(s)]
    ways = set(result(order).values())
    if len(ways) != 1:
        return dict.fromkeys(wording.SIDE.groupindex)
    return {"ARG_PETITIONER": True in ways, "ARG_RESPONDENT": False in ways}


def _share_verdicts(found: list[Passages]) -> None:
    """Cases cited together mostly share a fate, though the court may name only one of them."""
    kinds = [{(v.kind, v.is_direct) for v in passages.verdicts} for passages in found]
    near: dict[int, Counter[tuple[Kind, bool]]] = defaultdict(Counter)
    for passages, own in zip(found, kinds, strict=True):
        for at in {at + step for at in passages.named for step in (-1, 0, 1)} if own else ():
            near[at].update(own)
    for passages, own in zip(found, kinds, strict=True):
        counts = (pair for at in passages.named.keys() & near.keys() for pair in near[at].items())
        passages.beside = {kind for kind, count in counts if count > (kind in own)}


class _Reader:
    """Goes through a judgment once, keeping in mind the cases last named."""

    def __init__(self, judgment: Judgment) -> None:
        self.judgment = judgment
        self.found = [Passages() for _ in judgment.authorities]
        self.last: list[int] = []
        self.run: list[int] = []  # Those named with no long pause between, the latest first.
        self.idle = _FORGOTTEN  # Sentences since the last was spoken of.
        self.cited: dict[str | None, dict[int, None]] = defaultdict(dict)  # By counsel's role.

    def read(self, at: int, masked: Masked) -> None:
        sentence = self.judgment.sentences[at]
        is_own = self.judgment.is_courts_own(sentence)
        is_on_precedent = VOICES.get(sentence.role) == "precedent"
        if at and sentence.opinion != self.judgment.sentences[at - 1].opinion:
            self.idle = _FORGOTTEN
        self._note_names(at, masked)
        is_taken_up = is_own and self._hear(at, masked)
        if masked.cases and not sentence.quoted:
            self._keep_in_mind(masked, sentence.role)
        elif is_taken_up or (is_own and is_on_precedent and self.idle <= _PATIENCE):
            self.idle = 0
        else:
            self.idle += not sentence.quoted
        # A dissent may rely on what the court does not, so its roles are left alone.
        if (
            self.idle <= _PATIENCE
            and is_on_precedent
            and self.judgment.opinion_of(sentence).may_bind
        ):
            self.found[self.last[0]].about.append(at)

    def _note_names(self, at: int, masked: Masked) -> None:
        text, place = masked.text, -1
        for case in masked.cases:
            place = text.index("§", place + 1)
            marked = f"{text[max(place - _NEAR, 0) : place]}¤{text[place + 1 : place + _NEAR]}"
            self.found[case].named.setdefault(at, marked)
        for case in masked.in_notes:
            self.found[case].named.setdefault(at, text[: 2 * _NEAR])

    def _keep_in_mind(self, masked: Masked, role: str | None) -> None:
        self.last = list(dict.fromkeys(masked.cases))[:_GROUP]
        earlier = self.run if self.idle <= _PATIENCE else []
        self.run, self.idle = list(dict.fromkeys(self.last + earlier))[:_GROUP], 0
        if VOICES.get(role) != "counsel":
            if not wording.COUNSEL.search(masked.text):
                return
            named = wording.SIDE.search(masked.text)
            role = named.lastgroup if named else None
        for side in (role, None):
            self.cited[side] |= dict.fromkeys(masked.cases)

    def _hear(self, at: int, masked: Masked) -> bool:
        """Note what one sentence says of any case. True if it takes up the last one again."""
        text, slots = masked.text, self._slots(masked)
        if not slots:
            return False
        if is_courts(self.judgment, at, text):
            for place, cases, link, _ in slots:
                remark = Remark(at, link, text[max(place - _NEAR, 0) : place + 2 * _NEAR])
                for case in cases:
                    self.found[case].remarks.append(remark)
        for case, verdict in verdicts_in(self.judgment, at, text, slots):
            self.found[case].verdicts.append(verdict)
        return any(slot.link == "said" for slot in slots)

    def _slots(self, masked: Masked) -> list[Slot]:
        """Where the text names or stands in for cases, and which it means."""
        text, named = masked.text, iter(masked.cases)
        last = self.last if self.idle < _FORGOTTEN else []
        may_stand_in = (last or self.cited[None]) and any(word in text for word in _OF_CASES)
        slots, is_fresh = [], not self.idle
        for mark in wording.A_CASE.finditer(text) if masked.cases or may_stand_in else ():
            is_plural = wording.PLURAL.search(mark[0])
            if mark[0] == "§":
                last, is_fresh = [next(named)], True
                slots.append(Slot(mark.start(), last, "named", True))
            elif mark["cited"] and self.cited[None] and (is_plural or self.idle > _PATIENCE):
                slots.append(self._counsels(text, *mark.span()))
            elif last and (is_fresh or not mark[0].endswith(("view", "reasoning"))):
                cases = self.run if is_plural else last
                link: Link = "group" if is_plural else "said"
                slots.append(Slot(mark.start(), cases, link, is_fresh and len(cases) == 1))
        return slots

    def _counsels(self, text: str, start: int, end: int) -> Slot:
        """What "the decisions cited" means: one side's, where it is known which side."""
        side = wording.SIDE.search(text, max(start - 30, 0), end + 80)
        theirs = self.cited[side.lastgroup] if side else {}
        if not (side or all(self.cited[role] for role in wording.SIDE.groupindex)):
            theirs = self.cited[None]  # Only one side has cited any.
        latest = list(islice(reversed(theirs or self.cited[None]), 4 * _GROUP))
        return Slot(start, latest, "cited" if theirs else "any cited", False)
