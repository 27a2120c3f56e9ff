"""What one opinion shows of where its author stands: its words for the others, and its result."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from faisla.judgment import Stance
from faisla.patterns import regex
from faisla.reading.outline.opinions.judges import HONOURS, name_words, surname
from faisla.reading.outline.signature import CLAUSE

_OPENING = 10  # In so many sentences, a judge who agrees or differs means a colleague.
_CLOSING = 80  # Thanks to counsel, footnotes and signatures may follow the result.

# "(dissenting)", "(partly dissenting)", "(concurring with Zeta, J.)", "(for the majority)"
_LABEL = regex(r"(?i)[(\[][^()\[\]]{0,30}?(?:(dissent|minority)|(concurr)|majority)[^()]*")
_VERDICT = regex(
    r"""(?P<differs>\b(?:
            (?:unable|not|cannot|inability|difficult|fail)\b(?:\ [\w,]+){0,7}?  # "unable to agree"
                \ (?:agree|concur|subscribe|share|(?<=to\ )accept(?=\ the\ (?:conclu|view|opin)))
          | disagree|dissent|differ|different\ (?:perspective|view|conclusion|opinion)
        )(?:ment)?\b)
      | \b(?:agree|agreed|(?<=in\ )agreement|agreement(?=\ with)|concur|[Cc]oncurring(?=\ with)
          |concurrence|endorse)\b""",
    re.VERBOSE,
)
_FIRST_PERSON = regex(r"\b(?:I|[Ww]e|[Mm]y|me|myself|[Oo]ur)\b|^(?:\d+\. )?Concurring")
_COLLEAGUE = regex(
    r"(?i)\b(?:brother|sister|brethren|colleague|his lordship|(?:the|with) majority(?! in)"
    r"|(?:draft|proposed|leading) (?:judg|opinion))"
)
# "my learned brother Zeta", "the judgment delivered by Zeta, J."
_ANSWERED = regex(
    rf"(?:[Bb]rother|[Ss]ister|judgment delivered by),? {HONOURS}((?:[A-Z][\w.]* ?)+)"
)
_POINTS_BACK = regex(r"\b(?:said|same|that|this)\b")  # "I cannot agree with the said view."
_CHIEF = regex(r"(?i)(?:learned|hon.ble|lord)(?: the)? chief justice|\bH?CJI\b")
_IS_CHIEF = regex(r"\bC\.? ?J|Chief")
# "I respectfully dissent", "my dissenting views", "this differing opinion"
_DISSENTS = regex(
    r"\b(?:I|[Ww]e),? (?:\w+,? ){0,2}dissent\b(?P<partly> (?:on certain|in part|partly))?"
    r"|\b(?:[Mm]y (?:dissenting|differing)|[Tt]his differing)"
    r" (?:view|opinion|note|judgment)s?\b(?! in )"
)
# "I differ on certain aspects"
_IN_PART = regex(r"\b(?:certain|some|except|partly|in part|extent)\b")
# "The appeals are therefore allowed", "I would dismiss the writ petition"
_RESULT = regex(
    r"(?P<matter>appeal|petition)s?\b(?:[^.;]{0,80}?\b(?:is|are|stands?|be|to be)\b[\w ,]{0,24}?"
    r" (?P<is>allowed|dismissed)| (?P<fails>fails?|cannot be entertained|must fail)\b)"
    r"|\b(?P<does>allow|dismiss)(?:--)? (?:\w+ ){0,3}?(?P<of>appeal|petition)"
)
# "In view of the divergent views", "Since our opinions are differing", "referred to a third Judge"
_REFERS = regex(
    r"(?i)divergen|difference of opinion|opinions? (?:are |is )?differ|differed"
    r"|third (?:\S+ )?judge|(?:before|to|of) (?:a )?(?:larger|three.judge) bench"
)


class Remark(NamedTuple):
    """The writer agrees with another, or does not."""

    other: int | None
    """Whose opinion is meant. None stands for a colleague who is not named."""
    agrees: bool
    in_part: bool


def labelled_stance(byline: str) -> Stance | None:
    """What the brackets after a judge's name say."""
    if not (label := _LABEL.search(byline)):
        return None
    if label[1]:
        return "partly dissenting" if re.search("(?i)part|concurr", label[0]) else "dissenting"
    return "concurring" if label[2] else "majority"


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
        if not _FIRST_PERSON.search(text) or not (verdicts := list(_VERDICT.finditer(text))):
            continue
        ends = [verdict.start() for verdict in verdicts[1:]] + [len(text)]
        for verdict, end in zip(verdicts, ends, strict=True):
            # The colleague is named after the verb, or else earlier, or in the sentence before.
            near = [text[verdict.end() : end], text[: verdict.start()]]
            near += texts[at - 1 : at] if _POINTS_BACK.search(text) else []
            whom = next(filter(None, (_named(words, others) for words in near)), None)
            for other in whom or ([None] if at < opening else []):
                yield Remark(other, not verdict["differs"], bool(_IN_PART.search(near[0])))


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
    ]
    return named or ([None] if _COLLEAGUE.search(words) else [])


def result(texts: Sequence[str]) -> dict[str, bool]:
    """Whether the appeal, or the petition, succeeds. One that goes both ways is left out."""
    found: dict[str, set[bool]] = {}
    said = (list(_RESULT.finditer(text.lower())) for text in reversed(texts[-_CLOSING:]))
    for matches in islice(filter(None, said), 2):
        for match in matches:
            verb = match["is"] or match["fails"] or match["does"]
            found.setdefault(match["matter"] or match["of"], set()).add(verb.startswith("allow"))
    return {matter: ways.pop() for matter, ways in found.items() if len(ways) == 1}


def refers_the_case(texts: Sequence[str]) -> bool:
    """Whether a joint order sends the case on, because the judges differ."""
    return any(map(_REFERS.search, texts))


def speaks_for_several(texts: Sequence[str]) -> bool:
    words = f" {' '.join(texts[-_CLOSING:])} "
    return words.lower().count(" we ") > words.count(" I ")
