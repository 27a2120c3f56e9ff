"""Where a court says that its facts begin, or that it is about to sum up."""

import re
from collections.abc import Iterator, Sequence

from faisla.judgment import Sentence
from faisla.reading.outline.quotations import LEAD_IN

_FACTS = re.compile(
    r"\b(?:brief|relevant|material|necessary|background|essential) facts\b"
    r"|\bfactual (?:matrix|back)"
    r"|\bfacts\b.{0,40}\b(?:brief|nutshell|giving rise|leading|are that|as under|as follows)"
    r"|\b(?:briefly|shortly) (?:stated|put)|\bprosecution (?:case|story)\b.{0,30}\b(?:is|was)\b"
)
_SUMMARY = re.compile(
    r"\b(?:we|i|our|my)\b.{0,60}\b(?:conclusions?|conclude|summari[sz]e|sum up|hold|answer)\b"
    r"|\b(?:to sum up|to summari[sz]e|following conclusions|conclusions (?:are|may be))\b"
)
_OPENING = 3  # Sentences: the first of a story say what it is about.
_LIST = 30  # The most sentences in a list of conclusions.


def story_openings(sentences: Sequence[Sentence], facts: list[int]) -> list[int]:
    """The first of the facts, and the first after words such as "The brief facts are:"."""
    start = facts[0] if facts else 0
    nearby = range(max(start - 1, 0), min(start + _LIST, len(sentences)))
    told = next((at for at in nearby if _FACTS.search(sentences[at].text[:200].lower())), start)
    return facts[:1] + [at for at in facts if at >= told][:_OPENING]


def conclusions(sentences: Sequence[Sentence]) -> Iterator[int]:
    """The sentences listed after words such as "We arrive at the following conclusions:"."""
    for lead, sentence in enumerate(sentences):
        is_lead = sentence.text.endswith(LEAD_IN) and _SUMMARY.search(sentence.text[-200:].lower())
        if is_lead and sentence.paragraph and not sentences[lead].quoted:
            for at, listed in enumerate(sentences[lead + 1 : lead + _LIST], lead + 1):
                if listed.paragraph != sentence.paragraph or listed.quoted:
                    break
                yield at
