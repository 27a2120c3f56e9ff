"""The sentence without which another would mislead."""

import re
from collections.abc import Sequence

from faisla.judgment import Sentence
from faisla.reading.outline.quotations import LEAD_IN

# A line that only heads what follows: "ORDER", "(i)".
_HEADING = re.compile(r"\W*(?:\w ?){0,9}\W*")
# "This contention cannot be accepted." "We find no force in the submission."
_POINT = r"(?:contention|submission|argument|plea|objection)s?"
_REJECTS = re.compile(
    rf"\b{_POINT}\b.{{0,120}}\b(?:(?:can ?not|not) (?:\w+ ){{0,2}}(?:accept|sustain|tenable|correct"
    r"|countenanc|impress|appeal to|well.founded)|untenable|misconceived|fallacious|unacceptable"
    r"|reject|repel|fails?\b|(?:no|without|devoid of) (?:any )?(?:force|merit|substance))"
    r"|\b(?:(?:no|not \w+ (?:any|much)) (?:force|merit|substance)|(?:unable to|not|cannot) "
    rf"(?:\w+ ){{0,2}}(?:accept|agree|impressed|persuaded)|reject)\b.{{0,40}}\b{_POINT}\b"
    r"|^\W*(?:we|i) (?:\w+ ){0,3}(?:unable to|not|cannot) (?:agree|accept|think so)\W*$"
)
_REACH = 8  # Sentences.


def continuation(sentences: Sequence[Sentence], at: int) -> str | None:
    """The words that complete a sentence which ends as "in the following terms:" does."""
    if not sentences[at].text.endswith(LEAD_IN):
        return None
    rest = []
    for following in sentences[at + 1 : at + _REACH]:
        rest.append(following.text)
        if not (following.text.endswith(LEAD_IN) or _HEADING.fullmatch(following.text)):
            break
    return " ".join(rest) or None


def rejection(sentences: Sequence[Sentence], at: int) -> int | None:
    """Where the court turns down the point made at this place, if it does so straight away."""
    for later, sentence in enumerate(sentences[at + 1 : at + _REACH], at + 1):
        if sentence.opinion != sentences[at].opinion:
            break
        if sentence.role in ("ANALYSIS", "RATIO", "PRE_NOT_RELIED") and not sentence.quoted:
            return later if _REJECTS.search(sentence.text[:600].lower()) else None
        if sentence.role != sentences[at].role:
            break
    return None
