"""Which section of a brief each sentence may go to."""

from collections import defaultdict
from collections.abc import Collection

from faisla.briefing.companions import can_stand_alone, is_turned_down
from faisla.briefing.held import speaks_for_the_court
from faisla.briefing.topics import (
    ARGUMENTS,
    CONCURRENCE,
    DISSENT,
    DIVIDED,
    FACTS,
    ISSUES,
    NOT_RELIED,
    OPINIONS,
    ORDER,
    PRECEDENTS,
    REASONS,
    SEPARATE,
    TOPICS,
    Topic,
)
from faisla.briefing.voice import is_doubted, unquoted
from faisla.judgment import Judgment, Sentence, Stance
from faisla.patterns import regex

_LEFT_OUT = ("PREAMBLE", "NONE")
_BY_ROLE = {role: topic for topic in TOPICS for role in topic.roles}
_BY_STANCE: dict[Stance | None, Topic] = {
    "concurring": CONCURRENCE,
    "dissenting": DISSENT,
    "partly dissenting": DISSENT,
    "split": DIVIDED,
}
# "The question that arises is whether".
_ASKS = regex(r"(?:question|issue|point|controversy)\b.{0,160}\b(?:is|are)\b.{0,12}\bwhether\b")
# "Gamma v. Delta", "Gamma (supra)", "Gamma's case", "In re Gamma".
_NAMES_A_CASE = regex(
    r"(?:\bv|\b[Vv]/?[Ss]|\b[Vv]ersus|(?<=[a-z]{3} )V(?=\.))[. ]+[A-Z]"
    r"|\( ?[Ss]upra|[A-Z]\w+['’]s [Cc]ase|\bIn [Rr]e\b"
)
# What a court tells its office, or says in every case. Each is a kind of sentence, not a relief.
_HOUSEKEEPING = regex(
    # "File be consigned to the record room", "let the records be sent back".
    r"consign|\b(?:records?|files?|papers)\b.{0,80}\b(?:sent|returned|transmitted|remitted) "
    r"(?:back|down|to the (?:\w+ ){0,2}court|forthwith)"
    r"|\b(?:send|transmit|remit|return)\b.{0,30}\brecords?\b"
    # "A copy of this order be sent", "urgent certified copies be supplied", "order dasti".
    r"|\bcop(?:y|ies) of (?:this|the) (?:\w+ )?(?:order|judge?ment|decision)|certified cop"
    r"|\bdasti\b|\bupload"
    # "Pronounced in open court".
    r"|\b(?:pronounced|announced|dictated)\b.{0,40}\b(?:open court|hearing|stenographer)"
    # "Pending applications stand disposed of", "connected miscellaneous petitions are closed".
    r"|\b(?:pending|connected|miscellaneous|interlocutory|all (?:\w+ )?)\b.{0,30}"
    r"\b(?:applications?|petitions?|i\.?a\.?s?)\b.{0,80}\b(?:disposed|closed)"
    r"|\b(?:application|petition).{0,20}(?:if any|pending).{0,60}\b(?:disposed|closed|dismissed)"
    # "No costs", "parties shall bear their own costs", "ordered accordingly".
    r"|^.{0,90}\b(?:no order\w* as to|no|own|respective|without) costs?\W*$"
    r"|^.{0,20}order(?:ed)? accordingly|appreciation (?:for|of|to)"
    r"|\bdecree\b.{0,20}\b(?:drawn|prepared)"
)
# What a party gets: "the order is set aside", "he be released", "the sentence is reduced".
_RELIEF = regex(r"set.aside|quash|acquit(?:ted)?\b|\bremanded|reinstat|\breleased\b|\breduced\b")


def gives_relief(sentence: Sentence) -> bool:
    return sentence.role in ORDER.roles and bool(_RELIEF.search(sentence.text[:1500].lower()))


def homes(judgment: Judgment) -> dict[int, Topic]:
    """The section for each opinion's order: "Order" for the court's, else one for its stance."""
    courts = speaks_for_the_court(judgment)
    return {
        number: ORDER if number in courts else _BY_STANCE.get(opinion.stance, SEPARATE)
        for number, opinion in enumerate(judgment.opinions, 1)
    }


def _topic(
    sentence: Sentence, topic: Topic, is_disapproved: bool, is_verdict: bool
) -> Topic | None:
    """Where the wording moves a sentence from its role's section, or keeps it out."""
    if topic is ORDER:
        is_routine = _HOUSEKEEPING.search(sentence.text[:600].lower()) and not gives_relief(
            sentence
        )
        return ORDER if unquoted(sentence) and (sentence.corrected or not is_routine) else None
    if sentence.corrected:
        return topic
    if topic in (PRECEDENTS, NOT_RELIED):
        if not _NAMES_A_CASE.search(sentence.text):
            return None
        return NOT_RELIED if is_disapproved else topic
    # "Reliance on Gamma v. Delta is misplaced" has an argument's words, but is the court's answer.
    if topic in ARGUMENTS and is_verdict and is_doubted(sentence):
        return NOT_RELIED if _NAMES_A_CASE.search(sentence.text) else None
    # Models miss many an issue, and AILA has no role for one.
    is_question = "whether" in sentence.text and _ASKS.search(sentence.text[:600].lower())
    return ISSUES if is_question and topic in (FACTS, REASONS) and not sentence.quoted else topic


def members(
    judgment: Judgment, home: dict[int, Topic], orders: Collection[int]
) -> dict[Topic, list[int]]:
    """The sentences that each section may draw on. A user's own label is a section of its own."""
    sentences, by_role = judgment.sentences, dict(_BY_ROLE)
    cases = [a for a in judgment.authorities if a.treatment in ("distinguished", "overruled")]
    disapproved = {mention.sentence for case in cases for mention in case.mentions}
    verdicts = {case.sentence for case in cases}
    pools: dict[Topic, list[int]] = {topic: [] for topic in TOPICS}
    aside: defaultdict[Topic, list[int]] = defaultdict(list)
    for at, s in enumerate(sentences):
        if not s.role or s.role in _LEFT_OUT or s.headnote:
            continue
        if at in orders or not (
            can_stand_alone(s) or (gives_relief(s) and home[s.opinion] is ORDER)
        ):
            continue
        own = by_role.get(s.role) or by_role.setdefault(s.role, Topic(s.role, (s.role,)))
        if not (topic := _topic(s, own, at in disapproved, at in verdicts)):
            continue
        # "This contention cannot be accepted" says nothing away from the argument that it answers.
        is_after_a_point = at and (sentences[at - 1].role or "").startswith("ARG")
        if is_after_a_point and is_turned_down(sentences, at - 1) and not s.corrected:
            continue
        if home[s.opinion] is ORDER:
            pools.setdefault(topic, []).append(at)
        elif topic in (REASONS, ORDER):
            pools[home[s.opinion]].append(at)
        elif topic not in (PRECEDENTS, NOT_RELIED):
            aside[topic].append(at)
    # Where a dissent comes first, the majority often leaves the facts and the arguments to it.
    pools |= {topic: places for topic, places in aside.items() if not pools.get(topic)}
    for last in (ORDER, *OPINIONS):
        pools[last] = pools.pop(last)
    return pools
