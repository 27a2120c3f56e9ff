"""What the treatment model is told of a case: a set of named facts."""

from collections.abc import Iterator

from faisla.briefing.treatment import wording
from faisla.briefing.treatment.passages import Passages
from faisla.briefing.treatment.voice import voice_of
from faisla.judgment import Judgment
from faisla.patterns import regex

_WORD = regex(r"[a-z]+|[§¤]")
_QUOTATION = 40
"""The court's next words are looked for within so many sentences."""
_FIRST, _LAST = 4, 8
"""Of a case that is spoken of often, only so many places are read: the rest would drown them."""


def features(judgment: Judgment, passages: Passages) -> set[str]:
    return set(_facts(judgment, passages))


def _facts(judgment: Judgment, passages: Passages) -> Iterator[str]:
    voices = {at: voice_of(judgment, at) for at in passages.named}
    own = [at for at, voice in voices.items() if voice != "not the court"]
    yield "always"
    if own:
        yield f"first named in {voices[own[0]]}"
        yield f"last named in {voices[own[-1]]}"
        yield f"named in {', '.join(sorted({voices[at] for at in own}))}"
        yield f"named {min(len(own), 4)} times"
    for at in _ends(own):
        text, voice = passages.named[at], voices[at]
        before, mark, after = text.partition("¤")
        yield f"in {voice}"
        if wording.COUNSEL_CITES.search(text):
            yield f"relied on in {voice}"
        if wording.COUNSEL_SAYS.search(text):
            yield f"submitted in {voice}"
        if not mark:
            yield f"footnote in {voice}"
        yield f"{min(text.count('§'), 3)} others in {voice}"
        if at + 1 < len(judgment.sentences):
            yield f"{voice} then {voice_of(judgment, at + 1)}"
        if at:
            yield f"{voice} after {voice_of(judgment, at - 1)}"
        if voice in ("precedent", "reasoning"):
            lead = _WORD.findall(before)
            yield f"led by: {' '.join(lead[-2:])}"
            yield f"opens with: {' '.join(lead[:2])}"
            yield f"goes on with: {' '.join(_WORD.findall(after)[:2])}"
            yield f"after {min(len(lead) // 6, 4)} sixes of words"
            is_second_hand = bool(wording.SECOND_HAND.search(before))
            is_later = "§" in before or bool(wording.A_CASE.search(before))
            yield f"second hand {is_second_hand}, later {is_later}, first time {at == own[0]}"
            if wording.FIRST_PERSON.search(text):
                yield "first person"
            if wording.COUNSEL.search(text):
                yield "counsel's, in the reasons"
            yield from (f"before: {word}" for word in lead[-20:])
            yield from (f"after: {word}" for word in _WORD.findall(after)[:20])
    for verdict in passages.verdicts:
        yield f"{verdict.kind}"
        yield f"{verdict.kind}, {verdict.link}{', direct' * verdict.is_direct}"
        if verdict.link in ("cited", "group") and verdict.is_direct:
            yield f"{verdict.kind}, {verdict.link}, last named in {voices[own[-1]] if own else ''}"
    for remark in _ends(passages.remarks):
        hints = wording.hints_in(remark.text)
        link = "all" if remark.link in ("cited", "any cited", "group") else remark.link
        yield f"remark, {remark.link}"
        yield from (f"{hint}, {link}" for hint in hints)
        yield f"{min(len(hints), 3)} hints, {link}"
        yield from (f"{link}: {word}" for word in _WORD.findall(remark.text))
    yield from (f"beside one it {kind}{', direct' * direct}" for kind, direct in passages.beside)
    is_taken_up = any(voices[at] in ("precedent", "reasoning") for at in own)
    for side in [f"its side won {won}" for won in passages.sides_won] or ["no side's"]:
        yield side
        yield f"{side}, taken up {is_taken_up}"
        yield from (f"{side}, remark, {remark.link}" for remark in passages.remarks)
        yield from (f"{side}, {verdict.kind}" for verdict in passages.verdicts)
    if own:
        yield from _surroundings(judgment, own[0], own[-1])
    voices_seen = {voices[at] for at in own}
    if "counsel" in voices_seen and len(voices_seen) > 1:
        yield "taken up"
    yield f"among {min(len(judgment.authorities).bit_length(), 6)}"
    if own:
        yield f"last at fifth {5 * own[-1] // len(judgment.sentences)}, {voices[own[-1]]}"
    yield f"passage of {min(len(passages.about).bit_length(), 5)}"


def _ends[T](places: list[T]) -> list[T]:
    return places[:_FIRST] + places[_FIRST:][-_LAST:]


def _surroundings(judgment: Judgment, first: int, last: int) -> Iterator[str]:
    """What leads up to a case, and what the court says once it has quoted it, in any role."""
    after = [s for s in judgment.sentences[last + 1 : last + _QUOTATION] if not s.quoted]
    for side, sentences in ("previous", judgment.sentences[first - 1 : first]), ("next", after[:2]):
        for sentence in sentences:
            yield from (f"{side}: {word}" for word in _WORD.findall(sentence.text[:600].lower()))
