"""Just enough English grammar to tell whether a verb orders something, and what it acts on.

A court orders in the present tense: "the appeal is dismissed", "we allow the petition".
"""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from faisla.briefing.outcome.vocabulary import (
    ACTIVE,
    INTRANSITIVE,
    NOUNS,
    PASSIVE,
    PROCEEDINGS,
    TAKES,
    Act,
    Thing,
)
from faisla.reading.lexicon import FUNCTION_WORDS, words


class Force(IntEnum):
    NOTED = 1
    """A bare note of the result, often a reporter's or a clerk's: "Appeal dismissed"."""
    FORESEEN = 2
    """As in "the appeal deserves to be dismissed"."""
    ORDERED = 3


class Clause(NamedTuple):
    act: Act
    force: Force
    phrase: int
    """Where the verb's phrase starts: the "is" of "is hereby dismissed"."""
    noun: int | None
    """Where the thing acted on is named: ELSEWHERE if only as "it", None if we do not know it."""


ELSEWHERE = -1
WE = words("we i")
WILL = words("shall will would")
_MUST = words("must should ought")
_PRESENT = words("is are stand stands am")
VERBS = _PRESENT | words("was were had has have been be")
_BOUND = words("liable deserves deserve has have needs need requires required bound fit ought")
# "We are constrained to", "we have no option but to", "we deem it proper to".
_RESOLVED = words(
    "constrained compelled inclined persuaded proceed choose propose have but except than proper "
    "fit appropriate necessary expedient hesitation"
)
_HOLD = words("hold held find found")
_NEGATIONS = words("not cannot never neither nor unable")
_FILLERS = words(
    ", hereby therefore thus also all both each hence too now then so do found held treated as "
    "herewith however here further again otherwise"
)
_PREPOSITIONS = words(
    "of in against by to for with from under on upon at before into vide as including"
)
_DETERMINERS = words("the this these that those a an his her their its our")
_PRONOUNS = words("same it they which them these those")
_NUMBERING = words("no nos of and to , c civil crl")
# These end an opening phrase whose comma is often lost: "In the result appeal is allowed".
_OPENINGS = words("result circumstances reasons discussion terms observations directions")
_PAUSES = words(", ; : and but so")


class Parser:
    """Reads the verbs of one sentence, from left to right."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.start = 0
        """Where the last ruling ended, and so where the next one's subject may begin."""

    def clause(self, verb: int) -> Clause | None:
        """What the verb at this place orders, if anything."""
        word = self.tokens[verb]
        if word == "guilty":
            return self._verdict(verb)
        if word in INTRANSITIVE:
            act, (force, phrase) = INTRANSITIVE[word], self._modal(verb)
            force = force and Force.FORESEEN  # "and is dismissed" mostly follows.
        elif word in ACTIVE and self._is_active(verb):
            return Clause(ACTIVE[word], Force.ORDERED, verb, self._object(verb))
        elif word in ("allowed", "dismissed") and self._is_recalled(verb):
            # A slip of the pen, or reasons given for an order already made.
            return Clause(PASSIVE[word], Force.NOTED, verb, self._object(verb))
        elif word in PASSIVE:
            act, (force, phrase) = PASSIVE[word], self._passive(verb)
        else:
            return None
        return Clause(act, force, phrase, self._subject(phrase, TAKES[word])) if force else None

    def _word(self, at: int) -> str:
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def _lead(self, at: int) -> int:
        """The word that governs the one at `at`: the nearest before it that is no adverb."""
        at -= 1
        while (word := self._word(at)) in _FILLERS or word.endswith("ly"):
            at -= 1
        return at

    def _governor(self, verb: int) -> int:
        """As `_lead`, but past an aside: "is, for these reasons, dismissed"."""
        lead = self._lead(verb)
        if self._word(lead) in _PRESENT | WE | WILL | _MUST | {"be", "to", "and"} | _NEGATIONS:
            return lead
        # A web page keeps its PDF's page headers, even in mid-sentence: "is Page 7 of 7 allowed".
        may_be_a_header = self._word(lead).isdigit()
        for at in range(lead - 1, max(lead - (25 if may_be_a_header else 10), self.start) - 1, -1):
            if self.tokens[at] in _PRESENT | WE | WILL | _MUST:
                aside = self.tokens[at + 1 : verb]
                opener = next((w for w in aside if w not in _FILLERS and w[-2:] != "ly"), "")
                is_header = may_be_a_header and opener not in FUNCTION_WORDS
                is_plain = is_header or opener in words("in for with on to subject")
                is_enclosed = aside[0] == aside[-1] == ","
                return at if (is_plain and not VERBS & set(aside)) or is_enclosed else lead
        return lead

    def _modal(self, at: int) -> tuple[Force | None, int]:
        """The force of "be" or "fail" at this place, and where its verb phrase starts."""
        lead = self._governor(at)
        word = self._word(lead)
        if word in WILL | _MUST:
            return Force.ORDERED if word in WILL else Force.FORESEEN, lead
        if word != "to":
            return None if word in _NEGATIONS | words("may might can could") else Force.ORDERED, at
        lead = self._lead(lead)
        word, start = self._word(lead), self._lead(lead)
        if word in NOUNS and self.tokens[at] == "stand":  # "The appeal to stand dismissed."
            return Force.ORDERED, lead + 1
        if self._word(start) in _NEGATIONS | {"was", "were"}:
            return None, at
        if self._word(start) in _PRESENT | WILL and word in ("ordered", "directed"):
            return Force.ORDERED, start
        phrase = start if self._word(start) in _PRESENT | WILL else lead
        return Force.FORESEEN if word in _BOUND | _PRESENT else None, phrase

    def _passive(self, verb: int) -> tuple[Force | None, int]:
        word, lead = self.tokens[verb], self._governor(verb)
        governor = self._word(lead)
        if governor == "be" and word == "disposed":  # "Let the suit be disposed of within a year."
            return None, lead
        if governor in ("stand", "be"):
            return self._modal(lead)
        if governor in _PRESENT or (word == "send_back" and governor in WILL | _MUST):
            return Force.ORDERED, lead
        # "The judgment is set aside and the suit dismissed."
        is_gapped = self.start and (governor == "and" or NOUNS.get(governor) in TAKES[word])
        # "The appeal is without merit and therefore dismissed", "is meritless, hence dismissed".
        is_joined = governor == "and" or self._word(verb - 1) in ("accordingly", "hence")
        finite = next((w for w in reversed(self.tokens[:verb]) if w in VERBS), None)
        is_gapped = is_gapped or (is_joined and finite in _PRESENT)
        following = self._word(verb + 1)  # With an object, it is a past tense.
        is_gapped = is_gapped and following not in _DETERMINERS and following not in NOUNS
        if is_gapped or "hereby" in self.tokens[lead + 1 : verb]:
            return Force.ORDERED, lead + 1
        return Force.NOTED if self._is_note(verb, lead) else None, lead + 1

    def _is_note(self, verb: int, lead: int) -> bool:
        """A result with no finite verb: "Dismissed", "Appeal No. 7 by the State dismissed"."""
        if len(self.tokens) > 20 or (VERBS | WE) & set(self.tokens):
            return False
        if lead < 0 or (verb < 9 and NOUNS.get(self._word(lead)) in PROCEEDINGS):
            return True
        is_last = self._word(verb + 1) in ("", "as", "accordingly")
        return is_last and any(NOUNS.get(word) in PROCEEDINGS for word in self.tokens[:verb])

    def _is_active(self, verb: int) -> bool:
        before = self.tokens[:verb]
        if not WE & set(before):
            return False
        lead = self._governor(verb)
        governor = self._word(lead)
        if governor == "to":
            lead = self._lead(lead)
            is_denied = (_NEGATIONS | {"was", "were"}) & set(before[max(lead - 5, 0) : lead])
            return self._word(lead) in _RESOLVED and not is_denied
        if governor in WILL | _MUST:
            return self._word(self._lead(lead)) in WE | {"and"}
        if governor in WE:
            return True
        # In "we direct the court to hear and dispose of it", the disposing is another's.
        if self.tokens[verb] == "dispose" and {"direct", "request"} & set(before):
            return False
        if not self.start and not WE & set(before[-25:]):  # The "we" is another clause's.
            return False
        is_listed = self.start or self._word(verb + 1) in _DETERMINERS
        return governor in ("and", "but") or bool(before[-1] == "," and is_listed)

    def _is_recalled(self, verb: int) -> bool:
        """As in "we have dismissed it" and "we had, by our order, allowed this petition"."""
        is_this = self._word(verb + 1) in ("this", "these") and WE & set(self.tokens[:verb])
        lead = self._lead(verb)
        return bool(is_this) or self._word(lead - (self._word(lead) == "have")) in WE

    def _verdict(self, verb: int) -> Clause | None:
        start = max(verb - 14, self.start)
        clause = set(self.tokens[start:verb])
        # The nearest verb, so that "I find no material to hold him guilty" is no verdict.
        held = max((at for at in range(start, verb) if self.tokens[at] in _HOLD), default=verb)
        is_own = clause & WE and (self.tokens[held] == "found" or self._is_active(held))
        if held < verb and (is_own or (clause & _PRESENT and clause & {"found", "held"})):
            noun = self._last(verb, TAKES["guilty"])
            return Clause(
                Act.ACQUIT if "not" in clause else Act.CONVICT, Force.FORESEEN, verb, noun
            )
        return None

    def _last(self, end: int, things: Collection[Thing]) -> int:
        nouns = (at for at in reversed(range(end)) if NOUNS.get(self.tokens[at]) in things)
        return next(nouns, ELSEWHERE)

    def _is_governed(self, noun: int, start: int) -> bool:
        """Whether a noun follows a preposition, and so is not its clause's subject."""
        for at in range(noun - 1, max(start, noun - 5) - 1, -1):
            word = self.tokens[at]
            if word in _PREPOSITIONS:
                return True
            if word in _DETERMINERS:
                lead = self._word(at - 1)
                return at > start and (lead in _PREPOSITIONS or lead.endswith("ing"))
            if word in _PAUSES or word in _OPENINGS or word.endswith("ly"):
                break
        return False

    def _subject(self, phrase: int, things: Collection[Thing]) -> int | None:
        lead = self._word(self._lead(phrase))
        start = 0 if lead in ("and", "but") else self.start  # "The appeal fails and is dismissed."
        free = [
            at
            for at in range(start, phrase)
            if NOUNS.get(self.tokens[at]) in things and not self._is_governed(at, start)
        ]
        if free and lead not in _PRONOUNS:
            # Of "the appeal and the pending applications", the appeal is what matters.
            ends = (at for at in range(free[-1]) if self.tokens[at] in VERBS | WE | {";", "that"})
            clause = max(ends, default=0)
            joined = [at for at in reversed(free) if at >= clause]
            return min(joined, key=lambda at: NOUNS[self.tokens[at]])
        if (
            lead in _PRONOUNS
            and free
            and NOUNS[self.tokens[free[-1]]] in PROCEEDINGS
            and lead != "which"
        ):
            return free[-1]  # "The appeal against the award fails and it is dismissed."
        last = self._last(phrase, things)
        if lead.isdigit() and last >= start:  # "In view of this Petition No. 7 of 2031 is allowed."
            is_numbered = all(
                w.isdigit() or w in _NUMBERING for w in self.tokens[last + 1 : phrase]
            )
            return last if is_numbered else None
        # A lost comma: "In the light of these reasons Appeal No. 7 filed by Alpha is dismissed."
        if (
            last >= start
            and self._word(last + 1) in ("no", "nos")
            and "by" in self.tokens[last:phrase]
        ):
            return None if self._word(last - 1) in _PREPOSITIONS else last
        is_meant = lead in _PRONOUNS or lead in ("", "and", "but") or NOUNS.get(lead) in things
        return last if is_meant else None

    def _object(self, verb: int) -> int | None:
        things = TAKES[self.tokens[verb]]
        for at in range(verb + 1, min(verb + 9, len(self.tokens))):
            word = self.tokens[at]
            if NOUNS.get(word) in things:
                return at
            if word in _PRONOUNS - {"these", "those"}:
                return self._last(verb, things)
            if word in _PREPOSITIONS - {"of"}:
                break
        return None
