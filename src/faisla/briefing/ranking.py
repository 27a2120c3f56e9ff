"""Which sentences of a section say most, and can be read on their own."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from faisla.briefing.quotations import is_quoted
from faisla.briefing.topics import ORDER, Topic
from faisla.briefing.outcome.vocabulary import words
from faisla.judgment import Sentence

_TERM = re.compile(r"[^\W\d_]{3,}|\d+")
_COMMON = words(
    "the and that this with for was were has had have been are not but from which who whom his her "
    "its their they them there any all such said also under upon into than then shall would may "
    "can could being these those other only our learned court case counsel"
)
_NUMBERING = re.compile(r"^\W*(?:(?:\d[\d.]*|[ivx]+|[a-z])[.)\]] *)*")
# An opening that leans on the sentence before, which the brief may not have.
_LEANS = re.compile(
    r"(?:he|she|they|his|her|their|this(?! (?:\w+ )?(?:appeal|court|petition))|these(?! appeals)"
    r"|that|those|such|but|and|also|similarly|likewise|the (?:same|said|above|aforesaid|latter))\b"
)
# Sentences that every judgment has.
_ROUTINE = re.compile(
    r"\bheard (?:\w+ ){0,3}(?:counsel|parties|mr|shri|sri)|\bperused\b|leave granted|as to costs"
    r"|no costs|own costs|pending (?:\w+ )?application|\bcopy of th|(?:carefully|anxious\w*) consider"
    r"|(?:under|follows|thus|below|following \w+)\W*$|:\W*$"
)


class Candidate(NamedTuple):
    at: int
    size: int
    terms: frozenset[str]


def candidate(sentences: Sequence[Sentence], at: int) -> Candidate:
    text = sentences[at].text
    terms = frozenset(_TERM.findall(_NUMBERING.sub("", text.lower()))) - _COMMON
    return Candidate(at, len(text.split()), terms)


def _promise(sentence: Sentence, topic: Topic, place: float) -> float:
    """What can be told without reading: the role's certainty, the length and the place."""
    length = len(sentence.text)
    shape = min(length / (40 if topic is ORDER else 130), 1, (260 / max(length, 1)) ** 0.8)
    certainty = 1 if sentence.confidence is None else sentence.confidence
    if sentence.role == "RATIO":  # The model's doubt is mostly between this and ANALYSIS.
        certainty = 0.7 + certainty / 2
    return float(shape * (0.3 + certainty) * (1 + topic.drift * (place - 0.5)))


def _fitness(sentences: Sequence[Sentence], at: int, topic: Topic) -> float:
    """How well a sentence makes its section's point when read alone."""
    text = _NUMBERING.sub("", sentences[at].text[:2000])
    lower = text.lower()
    fitness = 1.7 if topic.cue and topic.cue.search(lower) else 1
    if _LEANS.match(lower):
        fitness *= 0.65
    if _ROUTINE.search(lower):
        fitness *= 0.3
    if text[:1].islower() or text.rstrip("\"”’')] ")[-1:] not in ".?;":
        fitness *= 0.5
    if not topic.may_quote and is_quoted(sentences, at):
        fitness *= 0.25
    return fitness


def rank(
    sentences: Sequence[Sentence], members: Mapping[Topic, list[int]], depth: int
) -> dict[Topic, list[Candidate]]:
    """Each topic's candidates, best first. Only the `depth` a share that promise most are read."""
    promises, pool = {}, {}
    for topic, group in members.items():
        for place, at in enumerate(group):
            promises[at] = _promise(sentences[at], topic, place / len(group))
        shortlist = nlargest(depth * topic.share, group, promises.__getitem__)
        pool[topic] = [candidate(sentences, at) for at in shortlist]

    # A term weighs most when the judgment keeps coming back to it, yet it is not everywhere.
    counts = Counter(term for group in pool.values() for c in group for term in c.terms)
    total = sum(map(len, pool.values()))
    weights = {term: math.log(n) * math.log(1 + total / n) for term, n in counts.items()}

    def centrality(c: Candidate) -> float:
        return 1 + sum(map(weights.__getitem__, c.terms)) / (len(c.terms) + 6)

    return {
        topic: sorted(
            group, key=lambda c: -promises[c.at] * centrality(c) * _fitness(sentences, c.at, topic)
        )
        for topic, group in pool.items()
    }
