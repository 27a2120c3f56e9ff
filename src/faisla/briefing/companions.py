"""Which sentences can be read alone, and the one without which another would mislead."""

import re
from collections.abc import Sequence

from faisla.judgment import Sentence
from faisla.patterns import regex
from faisla.reading.outline.quotations import LEAD_IN

# A lead-in whose colon was lost or is followed by a mark: "it reads as under.", "held:-12".
_BREAKS_OFF = regex(
    r"(?::[ —–-]*[\"“‘'\d]{0,3}|\b(?:(?:as|here) ?under|as follows"
    r"|(?:held|observed)(?: that| thus)?(?=\W*[,;—–-])|namely|viz)|[a-z] ?[—–-])[ .,;—–-]*$"
)
# A line that only heads what follows: "ORDER", "(i)".
_HEADING = regex(r"\W*(?:\w ?){0,9}\W*")
_POINT = r"(?:contention|submission|argument|plea|objection)s?"
_REJECTS = regex(
    # "This contention cannot be accepted", "the objection is misplaced".
    rf"\b{_POINT}\b.{{0,120}}\b(?:(?:can ?not|not) (?:\w+ ){{0,2}}(?:accept|sustain|tenable|correct"
    r"|countenanc|impress|appeal to|well.founded|hold|merit|stand)|un(?:tenable|sustainable|sound"
    r"|acceptable|founded)|mis(?:conceived|placed)|fallacious|reject|repel|fails?\b|falls short"
    r"|(?:no|without|devoid of) (?:any )?(?:force|merit|substance|avail))"
    # "We find no force in the submission", "it is difficult to accept that argument".
    r"|\b(?:(?:no|not \w+(?: any| much)?) (?:force|merit|substance)"
    r"|(?:unable|not|cannot|difficult) "
    rf"(?:\w+ ){{0,3}}(?:accept|agree|impressed|persuaded)|reject)\w*\b.{{0,40}}\b{_POINT}\b"
    # "I am unable to agree with the learned counsel", "we do not think so".
    r"|\b(?:we|i) (?:\w+,? ){0,3}(?:(?:unable|disinclined|not|cannot) (?:\w+ ){0,2}"
    r"(?:agree|accept|think so)|disagree)"
)
_COURTS = ("ANALYSIS", "RATIO", "PRE_NOT_RELIED")
_REACH = 6  # Sentences.
_BARE = 90  # Characters. A longer rejection says which point it means.


def breaks_off(text: str) -> bool:
    end = text[-24:]
    return text.endswith(LEAD_IN) or bool(_BREAKS_OFF.search(end) and not re.search(r"\d:\d", end))


def can_stand_alone(sentence: Sentence, fewest_words: int = 4) -> bool:
    """False for a heading, and for what stops at "held:-"."""
    return sentence.text.count(" ", 0, 200) >= fewest_words - 1 and not breaks_off(sentence.text)


def continuation(sentences: Sequence[Sentence], at: int) -> str | None:
    """The words that complete a sentence which ends as "in the following terms:" does."""
    if not breaks_off(sentences[at].text):
        return None
    rest = []
    for following in sentences[at + 1 : at + _REACH]:
        rest.append(following.text)
        if not (breaks_off(following.text) or _HEADING.fullmatch(following.text)):
            break
    return " ".join(rest) or None


def rejection(sentences: Sequence[Sentence], at: int) -> int | None:
    """Where the court turns down the point made at this place, if it does so straight away."""
    point, spoken = sentences[at], 0
    for later, sentence in enumerate(sentences[at + 1 : at + _REACH], at + 1):
        if sentence.role in _COURTS and not sentence.quoted and sentence.opinion == point.opinion:
            if _REJECTS.search(sentence.text[:600].lower()):
                return later
            # One sentence may come between: "The argument is attractive."
            if (spoken := spoken + 1) > 1:
                break
        elif spoken or (sentence.role, sentence.paragraph) != (point.role, point.paragraph):
            break
    return None


def is_turned_down(sentences: Sequence[Sentence], at: int) -> bool:
    """Whether the next sentence is a bare rejection, which makes this one somebody's point."""
    following = [s.text.lower() for s in sentences[at + 1 : at + 2] if len(s.text) < _BARE]
    return any(map(_REJECTS.search, following))
