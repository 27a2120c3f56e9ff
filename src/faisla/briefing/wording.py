"""What one sentence orders, read from its grammar.

A court orders in the present tense and in its own voice: "the appeal is dismissed", "we allow
the petition". The past tense, a prayer, a condition and a denial order nothing.
"""

import re
from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import NamedTuple

from faisla.briefing.vocabulary import (
    ACTIVE,
    INTRANSITIVE,
    NOUNS,
    PASSIVE,
    PROCEEDINGS,
    TAKES,
    Act,
    Thing,
    tokens,
    words,
)


class Force(IntEnum):
    NOTED = 1
    """A reporter's or a clerk's note of the result: "Appeal dismissed"."""
    FORESEEN = 2
    """"The appeal deserves to be dismissed"."""
    ORDERED = 3


class Ruling(NamedTuple):
    act: Act
    thing: Thing
    force: Force
    matter: str = ""
    """What tells it from a connected matter: its number, or who brought it."""
    partly: bool = False
    limited: bool = False
    """It speaks of one part of one proceeding: "the appeal, so far as the fine is concerned"."""


_FILLERS = words(
    ", hereby therefore thus also all both hence too now then so do found held treated as made "
    "herewith however here further again hereinabove each"
)
_PRESENT = words("is are stand stands am")
_WILL = words("shall will would")
_MUST = words("must should ought")
_BOUND = words(
    "liable deserves deserve has have needs need requires required bound fit ought is are"
)
_RESOLVED = words(
    "constrained compelled inclined proceed but except proper fit appropriate have propose "
    "necessary hesitation expedient than"
)
_NEGATIONS = words("not cannot never neither nor unable")
_PREPOSITIONS = words("of in against by to for with from under on upon at before into vide as")
_DETERMINERS = words("the this these that those a an his her their its our")
_PAUSES = words(", ; : and but that so")
_PRONOUNS = words("same it they which them these both all")
_CONDITIONS = words("if unless whether when whenever once where until till suppose assuming why")
_OTHER_VERBS = _PRESENT | words("was were had has have been be")

_FORUM = r"(?:court|tribunal|judge|magistrate|bench|commissioner|authority|cit|officer|commission)"
_REPORTED = re.compile(
    r"\b(?:(?:submit|conten[dt]|urg|argu|pray|plead|request|ask|sought|seek|suggest)\w*"
    r"|held|holding|ordered|directed|observed|concluded|said|stated|states|says|opined|ruled|reads?"
    r"|provides|passed)\b(?: \w+){0,8}? (?:that|:)(?!\w)|\baccording to\b|\bprayed\b"
)
_OWN = re.compile(r"\b(?:we|i|our|my|is|are|hereby|this court)(?: \S+){0,3} $")
_OWN_CLAUSE = re.compile(r"\b(?:we|i|accordingly|hence|in the result)\b")
_DEFAULT = re.compile(r"\b(?:if|in case|in the event|in default|failing|on failure|unless)\b")
_BY_ANOTHER = re.compile(rf"(?:\w+ )?by (?!this|us|me)(?:\w+ ){{0,4}}{_FORUM}")
_BELOW = re.compile(rf"\b(?:before|on the file of|filed in) (?!this|us|me)(?:\w+ ){{0,4}}{_FORUM}")
_PARTLY = re.compile(r"\bpartly\b|\bto (?:\w+ ){1,3}extent\b")
_LIMITED = re.compile(
    r"\b(?:(?:in ?)?so ?far as|qua|in respect of|as regards|as against|other respects|otherwise"
    r"|with re(?:gard|spect) to|relat(?:es|ing) to|rest of)\b"
)
_NUMBER = re.compile(r"(?:\w+ ){1,3}?(\d+) (?:\w+ )*?\d")
_PARTY = re.compile(
    r"\b(?:revenue|department|state|assessee|(?:accused|appellant|a)(?: nos?)? \d+)"
)
_NOT_AN_ORDER = {
    # "allowed to withdraw", "fails to show", "dismissed from service", "referred to in"
    Act.ALLOW: re.compile(r"to (?!the|this|that|some|a\b|an\b)"),
    Act.DISMISS: re.compile(r"to (?!the|this|that)|from\b"),
    Act.DISPOSE: re.compile(
        r"(?:\S+ ){0,9}(?:expeditiously|within|as early as|on (?:its own )?merits)"
    ),
    Act.REMAND: re.compile(r"(?:\w+ ){0,3}(?:custody|jail)"),
    Act.OTHER: re.compile(r"to (?:in|above|by|earlier)\b"),
}


def _before(text: list[str], at: int) -> int:
    """The word that governs the one at `at`: the nearest before it that is no adverb or aside."""
    at -= 1
    while at >= 0 and (text[at] in _FILLERS or text[at].endswith("ly")):
        if text[at] == ",":  # "is, for these reasons, dismissed"
            for start in range(at - 2, max(at - 12, 0), -1):
                if text[start] == "," and text[start - 1] in _PRESENT | _WILL | _MUST | {"we", "i"}:
                    return start - 1
        at -= 1
    return at


def _word(text: list[str], at: int) -> str:
    return text[at] if 0 <= at < len(text) else ""


def _modal(text: list[str], at: int) -> tuple[Force | None, int]:
    """The force of "be" or "fail" at `at`, and where its verb phrase starts."""
    lead = _before(text, at)
    word = _word(text, lead)
    if word in _WILL:
        return Force.ORDERED, lead
    if word in _MUST:
        return Force.FORESEEN, lead
    if word == "to":
        lead = _before(text, lead)
        word = _word(text, lead)
        start = _before(text, lead)
        if _word(text, start) in _NEGATIONS | {"was", "were"}:
            return None, at
        start = start if _word(text, start) in _PRESENT | _WILL else lead
        if word in ("ordered", "directed") and start != lead:
            return Force.ORDERED, start
        return Force.FORESEEN if word in _BOUND else None, start
    return None if word in _NEGATIONS | words("may might can could") else Force.ORDERED, at


def _is_governed(text: list[str], at: int, start: int) -> bool:
    """Whether the noun at `at` follows a preposition, and so is not its clause's subject."""
    for index in range(at - 1, max(start, at - 5) - 1, -1):
        word = text[index]
        if word in _PREPOSITIONS:
            return "result" not in text[index:at]
        if word in _DETERMINERS:
            lead = _word(text, index - 1)
            return index > start and (lead in _PREPOSITIONS or lead.endswith("ing"))
        if word in _PAUSES or word.endswith("ly"):
            break
    return False


def _subject(text: list[str], start: int, end: int, things: Collection[Thing]) -> int | None:
    """The noun that the verb phrase at `end` speaks of; -1 if it is in an earlier sentence."""
    nouns = [at for at in range(end) if NOUNS.get(text[at]) in things]
    if start and _word(text, _before(text, end)) == "and" and nouns:  # "fails and is dismissed"
        start = 0
    free = [at for at in nouns if at >= start and not _is_governed(text, at, start)]
    lead = _word(text, _before(text, end))
    if free and lead not in _PRONOUNS:
        # In "the appeal and the pending applications are dismissed", the appeal is what matters.
        return (
            min(reversed(free[-2:]), key=lambda at: NOUNS[text[at]] not in PROCEEDINGS)
            if NOUNS[text[free[-1]]] is Thing.SIDE_MATTER
            else free[-1]
        )
    if lead in _PRONOUNS or lead in ("", "and") or lead in NOUNS:
        return (free or nouns or [-1])[-1] if lead not in NOUNS or NOUNS[lead] in things else None
    return None


def _object(text: list[str], verb: int, things: Collection[Thing]) -> int | None:
    """The noun that an active verb acts on; -1 if it is in an earlier sentence."""
    for at in range(verb + 1, min(verb + 9, len(text))):
        if NOUNS.get(text[at]) in things:
            return at
        if text[at] in _PRONOUNS - {"both", "all", "these"}:
            return next((n for n in range(verb, -1, -1) if NOUNS.get(text[n]) in things), -1)
        if text[at] in _PREPOSITIONS - {"of"}:
            break
    return None


def _is_courts_own(text: list[str], verb: int, phrase: int) -> bool:
    """Whether the verb is outside any reported speech or condition."""
    lead = " ".join(text[:verb]) + " "
    for report in _REPORTED.finditer(lead):
        if not _OWN.search(lead, 0, report.start()) and not _OWN_CLAUSE.search(lead, report.end()):
            return False
    if _WILL & set(text[phrase:verb]) and _DEFAULT.search(lead):
        return False
    pause = max((at for at in range(phrase) if text[at] in ",;:"), default=0)
    return not _CONDITIONS & set(text[pause:phrase])


def _clause(text: list[str], verb: int, start: int) -> tuple[Act, Force, int, int | None] | None:
    """A verb's act and force, where its phrase starts, and the noun that it is done to."""
    word, lead = text[verb], _before(text, verb)
    things, governor = TAKES[word], _word(text, lead)
    force: Force | None
    if word in INTRANSITIVE:
        force, phrase = _modal(text, verb)
        force = force and Force.FORESEEN  # "fails" is mostly followed by "and is dismissed".
        return force and (INTRANSITIVE[word], force, phrase, _subject(text, start, phrase, things))
    if word == "guilty":
        is_denied = "not" in text[max(verb - 3, 0) : verb]
        clause = set(text[max(verb - 14, start) : verb])
        if (clause & {"we", "i"} and clause & {"hold", "find", "found"}) or (
            clause & _PRESENT and clause & {"found", "held"}
        ):
            return Act.ACQUIT if is_denied else Act.CONVICT, Force.FORESEEN, verb, -1
        return None
    if word in PASSIVE:
        if governor in ("stand", "be"):
            force, phrase = _modal(text, lead)
        elif governor in _PRESENT:
            force, phrase = Force.ORDERED, lead
        elif "hereby" in text[lead + 1 : verb] and governor not in ("we", "i"):
            force, phrase = Force.ORDERED, lead + 1
        elif start and (governor == "and" or NOUNS.get(governor) in things) and word not in ACTIVE:
            force, phrase = Force.ORDERED, lead + 1  # "is set aside and the suit dismissed"
        elif (
            verb < 9
            and len(text) < 16
            and not _OTHER_VERBS & set(text)
            and (lead < 0 or NOUNS.get(governor) in PROCEEDINGS)
        ):
            force, phrase = Force.NOTED, lead + 1
        else:
            force, phrase = None, verb
        if force:
            return PASSIVE[word], force, phrase, _subject(text, start, phrase, things)
    if word == "send_back" and governor in _WILL | _MUST:  # "The case will go back"
        return Act.REMAND, Force.ORDERED, lead, _subject(text, start, lead, things)
    if word in ACTIVE and {"we", "i"} & set(text[:verb]):
        if governor == "to":
            lead = _before(text, lead)
            is_own = _word(text, lead) in _RESOLVED and not _NEGATIONS & set(
                text[max(lead - 5, 0) : lead]
            )
        else:
            is_own = governor in words("we i and but") | _WILL | _MUST or text[verb - 1] == ","
            if governor in _WILL | _MUST:
                is_own = _word(text, _before(text, lead)) in ("we", "i", "and")
        if is_own:
            return ACTIVE[word], Force.ORDERED, verb, _object(text, verb, things)
    return None


def rulings(sentence: str) -> Iterator[Ruling]:
    """Each thing that a sentence orders."""
    text, start = tokens(sentence), 0
    for verb, word in enumerate(text):
        if word not in TAKES or not (clause := _clause(text, verb, start)):
            continue
        act, force, phrase, noun = clause
        if not _is_courts_own(text, verb, phrase):
            continue
        after = " ".join(text[verb + 1 : verb + 25])
        if _BY_ANOTHER.match(after) or (act in _NOT_AN_ORDER and _NOT_AN_ORDER[act].match(after)):
            continue
        previous, start = start, verb + 1
        if noun is None and act not in (Act.CONVICT, Act.ACQUIT, Act.SET_ASIDE):
            continue
        if noun is None or noun < 0:
            yield Ruling(act, Thing.CASE, force, partly="partly" in text[previous:])
            continue
        if noun > verb:
            start = noun + 1
        end = phrase if noun < verb else noun + 12
        named = " ".join(text[noun:end])
        thing = NOUNS[text[noun]]
        if thing in PROCEEDINGS and act is not Act.REMAND and _BELOW.search(named):
            thing = Thing.SIDE_MATTER
        number = _NUMBER.match(named)
        party = _PARTY.search(" ".join(text[max(noun - 1, 0) : end]))
        matter = (
            "cross" if "cross" in text[noun] else number[1] if number else party[0] if party else ""
        )
        reach = next(
            (at for at in range(start, len(text)) if text[at] in ("and", "but", ";")), len(text)
        )
        whole = " ".join(text[previous:reach])
        if "signed" in text[verb:]:  # "in terms of the signed order": the court master's record
            force = Force.NOTED
        limited = not text[noun].endswith("s") and bool(_LIMITED.search(whole))
        yield Ruling(act, thing, force, matter, bool(_PARTLY.search(whole)), limited)
