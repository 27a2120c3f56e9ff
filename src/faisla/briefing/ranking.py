"""Which sentences of a section say most, and can be read on their own."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from heapq import nlargest
from itertools import chain, groupby
from typing import NamedTuple

from faisla.briefing.outcome.vocabulary import words
from faisla.briefing.topics import ORDER, REASONS, Topic
from faisla.judgment import Sentence

_TERM = re.compile(r"\w+")
_COMMON = words(
    "a an the and or of in on to by at as is it be no that this with for was were has had have "
    "been are not but from which who whom he she his her its their they them there any all "
    "such said also under upon into than then shall would may can could being these those other "
    "only we i our learned court case counsel facts circumstances matter present view above "
    "therefore"
)
_NUMBERING = re.compile(r"\W*(?:(?:\d[\d.]*|[ivx]+|[a-z])[.)\]] *)*")
# An opening that leans on the sentence before, which the brief may not have.
_LEANS = re.compile(
    r"(?:he|she|they|his|her|their|this(?! (?:\w+ )?(?:appeal|court|petition))|these(?! appeals)"
    r"|that|those|such|but|and|also|further|there is also|similarly|likewise"
    r"|the (?:same|said|above|aforesaid|latter))\b"
)
# What every judgment says.
_ROUTINE = re.compile(
    r"heard (?:\w+ ){0,3}(?:counsel|parties|mr|shri|sri)|perused|gone through|leave granted"
    r"|as to costs|no costs|own costs|pending (?:\w+ )?application|copy of th|anxious"
    r"|(?:not |un)necessary to (?:state|reiterate|repeat|set out)|was admitted on"
    r"|took us (?:to|through)"
    r"|(?:filed|furnished) (?:\w+ ){0,2}(?:counter|rejoinder|written (?:submission|argument))"
    r"|common (?:order|judgment)\.|shall dispose of|appreciation (?:for|to)"
    r"|assist(?:ed)? th\w+ court"
    r"|(?:make it|made) clear that|clarif\w+ that|expression of (?:any )?opinion"
)
_ENDS = re.compile(r"""(?:[.?।]|;(?: and| or)?)["”’')\] ]*$""")
_HOLDS = (" hold that", " the view that", "opinion that", "onsidered view", "conclude that")
_LONGEST = 2000  # Characters read of one sentence.


class Candidate(NamedTuple):
    at: int
    size: int
    terms: frozenset[str]
    body: str
    """Its words, without any numbering."""


def candidate(sentences: Sequence[Sentence], at: int) -> Candidate:
    text = sentences[at].text
    body = _NUMBERING.sub("", text[:_LONGEST], count=1)
    terms = frozenset(_TERM.findall(body.lower())) - _COMMON
    return Candidate(at, len(text.split()), terms, body)


def _promises(
    sentences: Sequence[Sentence], group: list[int], topic: Topic, signposted: Collection[int]
) -> dict[int, float]:
    """What can be told without reading: the role's certainty, the length and the place."""
    promises = {}
    enough = 40 if topic is ORDER else 130  # Characters.
    for _, run in groupby(group, lambda at: sentences[at].opinion):
        opinion = list(run)
        weight = (len(opinion) / len(group)) ** 0.2
        for place, at in enumerate(opinion):
            sentence = sentences[at]
            length = len(sentence.text)
            shape = min(length / enough, 1, 260 / length)
            certainty = 1 if sentence.confidence is None else sentence.confidence
            if sentence.role == "RATIO":  # The model's doubt is mostly between this and ANALYSIS.
                certainty = 0.7 + certainty / 2
            elif sentence.role not in topic.roles:  # Its wording alone brought it here.
                certainty = 0.3
            if at in signposted:
                certainty = 2 + certainty if topic is REASONS else 3 * certainty
            elif topic is REASONS and any(map(sentence.text.__contains__, _HOLDS)):
                certainty += 1
            drift = 1 + topic.drift * (place / len(opinion) - 0.5)
            promises[at] = weight * shape * (0.3 + certainty) * drift
    return promises


def _fitness(body: str, topic: Topic, is_quoted: bool) -> float:
    """How well a sentence makes its section's point when read alone."""
    lower = body.lower()
    is_cued = topic.cue and topic.cue.search(lower)
    fitness = 1.7 if is_cued else 1
    if _LEANS.match(lower):
        fitness *= 0.65
    if _ROUTINE.search(lower):
        fitness *= 0.3
    if body[:1].islower() or not _ENDS.search(body[-12:]):  # A part of a sentence.
        fitness *= 0.3
    if is_quoted:
        fitness *= topic.quoted
    if topic is ORDER and is_cued:  # It has to name cases and dates.
        return fitness
    # Citations, headings and tables have few words in lower case.
    plain = body.split()
    return fitness * min(1, 0.2 + sum(map(str.islower, plain)) / (0.75 * len(plain) + 1)) ** 2


def rank(
    sentences: Sequence[Sentence],
    members: Mapping[Topic, list[int]],
    signposted: Collection[int],
    depth: float,
) -> dict[Topic, list[tuple[float, Candidate]]]:
    """Each topic's candidates with their scores, best first. A sound sentence scores about 1.

    Only those that promise most are read: `depth` for each unit of the topic's share.
    """
    promises: dict[int, float] = {}
    pool = {}
    for topic, everything in members.items():
        group = [at for at in everything if topic.quoted or not sentences[at].quoted]
        promises |= _promises(sentences, group, topic, signposted)
        shortlist = nlargest(math.ceil(depth * topic.share), group, promises.__getitem__)
        pool[topic] = [candidate(sentences, at) for at in shortlist]

    # A term weighs most when the judgment keeps coming back to it, yet it is not everywhere.
    everyone = list(chain.from_iterable(pool.values()))
    counts = Counter(chain.from_iterable(c.terms for c in everyone))
    weights = {term: math.log(n) * math.log(1 + len(everyone) / n) for term, n in counts.items()}
    central = {
        c.at: 1 + sum(map(weights.__getitem__, c.terms)) / (len(c.terms) + 6) for c in everyone
    }
    usual = sum(central.values()) / max(len(central), 1)

    def score(c: Candidate, topic: Topic) -> float:
        return (
            promises[c.at] * central[c.at] / usual * _fitness(c.body, topic, sentences[c.at].quoted)
        )

    ranked = {}
    for topic, candidates in pool.items():
        scored = sorted(((score(c, topic), c) for c in candidates), key=lambda pair: -pair[0])
        # Opinions take turns, so that a forceful dissent does not crowd the majority out.
        turns: Counter[int] = Counter()
        worth = {}
        for value, c in scored:
            turns[sentences[c.at].opinion] += 1
            worth[c.at] = value / turns[sentences[c.at].opinion]
        ranked[topic] = sorted(scored, key=lambda pair: -worth[pair[1].at])
    return ranked
