"""What one opinion shows of where its author stands: its words for the others, and its result."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from faisla.judgment import Stance
from faisla.patterns import regex
from faisla.reading.outline.opinions.judges import HONOURS, name_words, offices, surname
from faisla.reading.outline.opinions.verdicts import find_verdicts
from faisla.reading.outline.signature import CLAUSE

_OPENING = 10  # In so many sentences, a judge who agrees or differs means a colleague.
_CLOSING = 80  # Thanks to counsel, footnotes and signatures may follow the result.

_FIRST_PERSON = regex(r"\b(?:I|[Ww]e|[Mm]y|me|myself|[Oo]ur)\b|(?:^|\. |\()[Cc]oncurring")
_COLLEAGUE = regex(
    r"(?i)\b(?:brother|sister|brethren|colleague|his lordship|my ?lord|(?:the|with) majority(?! in)"
    r"|(?:draft|proposed|leading) (?:judg|opinion|order)|order proposed)"
    r"|^ that th\w+ (?:appeal|petition)"  # "I agree that the appeal must fail."
)
# "We cannot agree with the High Court", "I am unable to share counsel's fears"
_NO_COLLEAGUE = regex(r"(?i)\b(?:(?:high|trial) court|tribunal|counsel|submission|contention)")
# "my learned brother Zeta", "the judgment delivered by Zeta, J."
_ANSWERED = regex(
    rf"(?:[Bb]rother|[Ss]ister|judgment delivered by),? {HONOURS}((?:[A-Z][\w.]* ?)+)"
)
_POINTS_BACK = regex(r"\b(?:said|same|that|this)\b")  # "I cannot agree with the said view."
_CHIEF = regex(r"(?i)(?:learned|hon.ble|lord)(?: the)? chief justice|\bH?CJI\b")
_IS_CHIEF = regex(r"\bC\.? ?J|Chief")
# "I respectfully dissent", "my dissenting views", "I am unable to agree with the majority."
_DISSENTS = regex(
    r"\b(?:I|[Ww]e),? (?:\w+,? ){0,2}dissent\b(?P<partly> (?:on certain|in part|partly))?"
    r"|\b(?:[Mm]y (?:dissenting|differing)|[Tt]his differing)"
    r" (?:view|opinion|note|judgment)s?\b(?! in )"
    r"|\b(?:inability|unable) to (?:agree|concur) with [\w ]{0,30}majority(?: of my|[.,])"
)
# "I differ on certain aspects"
_IN_PART = regex(r"\b(?:certain|some|except|partly|in part|extent)\b")
# "I agree with the final conclusion", "in the result": whatever the judge thinks of the reasons.
_OF_RESULT = regex(
    r" ?(?:with|in)? (?:the|his|her) (?:(?:final|ultimate) |result\b|operative|order proposed"
    r"|proposed order|conclusions? (?:reached|arrived))"
)
# "The appeals are therefore allowed", "I would dismiss the writ petition"
_RESULT = regex(
    r"(?P<matter>appeal|petition)s?\b(?:[^.;]{0,80}?\b(?:is|are|stands?|be|to be)\b[\w ,]{0,24}?"
    r" (?P<is>allowed|dismissed)| (?:(?:must|should),? )?(?:(?:therefore|thus|accordingly),? )?"
    r"(?P<fares>fails?|succeeds?|cannot be entertained)\b)"
    r"|\b(?P<does>allow|accept|dismiss)(?:--)? (?:\w+ ){0,3}?(?P<of>appeal|petition)"
)
# The answer to a reference, or the fate of a rule. The first group of each is one way.
_ANSWERS = {
    "question": regex(r"\bin the (?:(affirmative)|negative)"),
    "assessee": regex(r"\bin favou?r of the (?:(assessee)|revenue|department)"),
    "rule": regex(r"\b[Rr]ules?\b[\w ,]{0,30} (?:(absolute)|discharged)\b"),
}
# "The appeal comes before me as a third Member", "on a difference of opinion between my brothers"
_REFEREE = regex(
    r"(?i)\bthird (?:judge|member)|(?:difference of opinion|points? of difference|differed)"
    r"[^.]{0,200}\b(?:referred|placed|laid|nominated|before me)"
    r"|(?:before|to) me\b[^.]{0,200}(?:difference|differed)"
)
# "In view of the divergent views", "Since our opinions are differing", "referred to a third Judge"
_REFERS = regex(
    r"(?i)divergen|disagree|difference (?:of|in) (?:our )?(?:opinion|view)|split verdict"
    r"|opinions? (?:are |is )?differ|differed"
    r"|third (?:\S+ )?(?:judge|member)|(?:before|to|of) (?:a )?(?:larger|three.judge) bench"
)
# "I allow these appeals", "I am unable to agree": whoever else says "we", this judge is alone.
_ALONE = regex(r"\bI,? (?:\w+,? ){0,3}(?:allow|dismiss|agree|disagree)\b")


class Remark(NamedTuple):
    """The writer agrees with another, or does not."""

    other: int | None
    """Whose opinion is meant. None stands for a colleague who is not named."""
    agrees: bool
    in_part: bool
    of_result: bool


def declared_stance(texts: Sequence[str]) -> Stance | None:
    """A dissent that calls itself one."""
    for text in [*texts[: _end_of_opening(texts)], *texts[-_CLOSING:]]:
        if said := _DISSENTS.search(text):
            return "partly dissenting" if said["partly"] else "dissenting"
    return None


def remarks(texts: Sequence[str], others: dict[int, str]) -> Iterator[Remark]:
    """`others` are the other opinions' authors."""
    opening = _end_of_opening(texts)
    for at, text in enumerate(texts):
        if not (verdicts := find_verdicts(text)) or not _FIRST_PERSON.search(text):
            continue
        ends = [verdict.start() for verdict in verdicts[1:]] + [len(text)]
        for verdict, end in zip(verdicts, ends, strict=True):
            # The colleague is named after the verb, or else earlier, or in the sentence before.
            near = [text[verdict.end() : end], text[: verdict.start()]]
            near += texts[at - 1 : at] if _POINTS_BACK.search(text) else []
            whom = next(filter(None, (_named(words, others) for words in near)), None)
            is_implied = at < opening and not _NO_COLLEAGUE.search(near[0], 0, 80)
            if whom == [None] or (not whom and is_implied):
                whom = _last_named(texts[: min(at, opening)], others)
            for other in whom or []:
                scope = bool(_IN_PART.search(near[0])), bool(_OF_RESULT.match(near[0]))
                yield Remark(other, not verdict["differs"], *scope)


def _end_of_opening(texts: Sequence[str]) -> int:
    """A table of contents may come first, so only prose counts."""
    prose = (at for at, text in enumerate(texts) if text.endswith(".") and CLAUSE.search(text))
    return next(islice(prose, _OPENING, None), len(texts))


def colleagues(texts: Sequence[str]) -> Iterator[list[str]]:
    """The words of each name that an opinion answers, at its start or its end."""
    for text in [*texts[: _end_of_opening(texts)], *texts[-3:]]:
        yield from map(name_words, _ANSWERED.findall(text))


def _named(words: str, others: dict[int, str]) -> list[int | None]:
    lower, is_chief = words.lower(), _CHIEF.search(words)
    named: list[int | None] = [
        other
        for other, author in others.items()
        if (surname(author) and re.search(rf"\b{surname(author)}\b", lower))
        or (is_chief and _IS_CHIEF.search(author))
        or (offices(author) and offices(author) <= offices(words))
    ]
    return named or ([None] if _COLLEAGUE.search(words) else [])


def _last_named(texts: Sequence[str], others: dict[int, str]) -> list[int | None]:
    """A bare "my sister" is the colleague whom the opening has just named, if it names one."""
    named = (_named(text, others) for text in reversed(texts) if _COLLEAGUE.search(text))
    last = next((whom for whom in named if whom != [None]), [])
    return last if len(last) == 1 else [None]


def result(texts: Sequence[str]) -> dict[str, bool]:
    """Whether the appeal, or the petition, succeeds. One that goes both ways is left out."""
    found: dict[str, set[bool]] = {}
    said = (list(_RESULT.finditer(text.lower())) for text in reversed(texts[-_CLOSING:]))
    for matches in islice(filter(None, said), 2):
        for match in matches:
            verb = match["is"] or match["fares"] or match["does"]
            succeeds = verb.startswith(("allow", "accept", "succeed"))
            found.setdefault(match["matter"] or match["of"], set()).add(succeeds)
    return {matter: ways.pop() for matter, ways in found.items() if len(ways) == 1}


def answers(texts: Sequence[str]) -> dict[str, bool]:
    """As `result`, for a case that ends in an answer to a question."""
    closing = " ".join(texts[-_OPENING:])
    found = {it: {*map(bool, pattern.findall(closing))} for it, pattern in _ANSWERS.items()}
    return {matter: ways.pop() for matter, ways in found.items() if len(ways) == 1}


def is_referee(texts: Sequence[str]) -> bool:
    """Whether this is the third judge, to whom two who differ have referred the case."""
    return any(map(_REFEREE.search, texts[:4]))


def refers_the_case(texts: Sequence[str]) -> bool:
    """Whether a joint order sends the case on, because the judges differ."""
    return any(map(_REFERS.search, texts))


def counts_heads(texts: Sequence[str]) -> bool:
    """Whether a joint order goes by "the opinion of the majority", which shows a minority."""
    return any("majority" in text for text in texts[:3])


def speaks_for_several(texts: Sequence[str]) -> bool:
    words = f" {' '.join(texts[-_CLOSING:])} "
    if _ALONE.search(" ".join([*texts[: _end_of_opening(texts)], *texts[-_OPENING:]])):
        return False
    return words.lower().count(" we ") > 2 * (words.count(" I ") + words.count("n my "))
