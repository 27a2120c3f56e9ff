"""Which sentences of a section say most, and can be read on their own."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import chain
from typing import NamedTuple

from faisla.briefing.signposts import story_openings
from faisla.briefing.topics import FACTS, ORDER, Topic
from faisla.briefing.voice import certainty
from faisla.judgment import Sentence
from faisla.patterns import regex
from faisla.reading.lexicon import words

_TERM = regex(r"\w+")
_COMMON = words(
    "a an the and or of in on to by at as is it be no that this with for was were has had have "
    "been are not but from which who whom he she his her its their they them there any all "
    "such said also under upon into than then shall would may can could being these those other "
    "only we i our learned court case counsel facts circumstances matter present view above "
    "therefore"
)
# "12. ", "(iv) ", "b) ".
_NUMBERING = regex(r"\W*(?:(?:\d[\d.]*|[ivx]+|[a-z])[.)\]] *)*")
# An opening that leans on the sentence before, which the brief may not have.
_LEANS = regex(
    r"(?:he|she|they|his|her|their|this(?! (?:\w+ )?(?:appeal|court|petition))|these(?! appeals)"
    r"|that|those|such|but|and|also|further|there is also|similarly|likewise"
    r"|the (?:same|said|above|aforesaid|latter))\b"
)
# What every judgment says: "we have heard learned counsel".
_ROUTINE = regex(
    r"heard (?:\w+ ){0,3}(?:counsel|parties|mr|shri|sri)|perused|gone through|leave granted"
    r"|as to costs|no costs|own costs|pending (?:\w+ )?application|copy of th|anxious"
    r"|(?:not |un)necessary to (?:state|reiterate|repeat|set out)|was admitted on"
    r"|took us (?:to|through)"
    r"|(?:filed|furnished) (?:\w+ ){0,2}(?:counter|rejoinder|written (?:submission|argument))"
    r"|common (?:order|judgment)\.|shall dispose of|appreciation (?:for|to)"
    r"|assist(?:ed)? th\w+ court"
    r"|(?:make it|made) clear that|clarif\w+ that|expression of (?:any )?opinion"
)
# A stop, or the end of an item in a list: "; and".
_ENDS = regex(r"""(?:[.?।]|;(?: and| or)?)["”’')\] ]*$""")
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


def is_whole(line: Candidate) -> bool:
    """False for a part of a sentence."""
    return not line.body[:1].islower() and bool(_ENDS.search(line.body[-12:]))


def _promises(sentences: Sequence[Sentence], group: list[int], topic: Topic) -> dict[int, float]:
    """What can be told without reading: the role's certainty, the length and the place."""
    promises = {}
    enough = 40 if topic is ORDER else 130  # Characters.
    signposted = story_openings(sentences, group) if topic is FACTS else []
    for place, at in enumerate(group):
        sentence = sentences[at]
        length = len(sentence.text)
        shape = min(length / enough, 1, 260 / length)
        # Without the role, its wording alone brought it here.
        trust = certainty(sentence) if sentence.role in topic.roles else 0.3
        trust *= 3 if at in signposted or sentence.corrected else 1
        drift = 1 + topic.drift * (place / len(group) - 0.5)
        promises[at] = shape * (0.3 + trust) * drift
    return promises


def _fitness(line: Candidate, topic: Topic, is_quoted: bool) -> float:
    """How well a sentence makes its section's point when read alone."""
    lower = line.body.lower()
    is_cued = topic.cue and topic.cue.search(lower)
    fitness = 1.7 if is_cued else 1
    if _LEANS.match(lower):
        fitness *= 0.65
    if _ROUTINE.search(lower):
        fitness *= 0.3
    if not is_whole(line):
        fitness *= 0.3
    if is_quoted:
        fitness *= topic.quoted
    if topic is ORDER and is_cued:  # It has to name cases and dates.
        return fitness
    # Citations, headings and tables have few words in lower case.
    plain = line.body.split()
    return fitness * min(1, 0.2 + sum(map(str.islower, plain)) / (0.75 * len(plain) + 1)) ** 2


def rank(
    sentences: Sequence[Sentence],
    members: Mapping[Topic, list[int]],
    depth: float,
) -> dict[Topic, list[tuple[float, Candidate]]]:
    """Each topic's candidates with their scores, best first. A sound sentence scores about 1.

    Only those that promise most are read: `depth` for each unit of the topic's share.
    """
    promises: dict[int, float] = {}
    pool = {}
    for topic, group in members.items():
        promises |= _promises(sentences, group, topic)
        shortlist = nlargest(math.ceil(depth * topic.share), group, promises.__getitem__)
        pool[topic] = [candidate(sentences, at) for at in shortlist]

    # A term weighs most when the judgment keeps coming back to it, yet it is not everywhere.
    everyone = list(chain.from_iterable(pool.values()))
    counts = Counter(chain.from_iterable(c.terms for c in everyone))
    weights = {term: math.log(n) * math.log(1 + len(everyone) / n) for term, n in counts.items()}
    # A set's order differs from run to run, and so would the last digit of a plain sum.
    central = {
        c.at: 1 + math.fsum(map(weights.__getitem__, c.terms)) / (len(c.terms) + 6)
        for c in everyone
    }
    usual = sum(central.values()) / max(len(central), 1)

    def score(c: Candidate, topic: Topic) -> float:
        return promises[c.at] * central[c.at] / usual * _fitness(c, topic, sentences[c.at].quoted)

    return {
        topic: sorted(((score(c, topic), c) for c in candidates), key=lambda pair: -pair[0])
        for topic, candidates in pool.items()
    }
