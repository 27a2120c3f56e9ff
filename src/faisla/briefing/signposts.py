"""Where a court says that its facts begin."""

from collections.abc import Sequence

from faisla.judgment import Sentence
from faisla.patterns import regex

# "The brief facts are", "shortly stated", "the prosecution case is".
_FACTS = regex(
    r"\b(?:brief|relevant|material|necessary|background|essential) facts\b"
    r"|\bfactual (?:matrix|back)"
    r"|\bfacts\b.{0,40}\b(?:brief|nutshell|giving rise|leading|are that|as under|as follows)"
    r"|\b(?:briefly|shortly) (?:stated|put)|\bprosecution (?:case|story)\b.{0,30}\b(?:is|was)\b"
)
_OPENING = 3  # Sentences: the first of a story say what it is about.
_REACH = 30  # Sentences.


def story_openings(sentences: Sequence[Sentence], facts: list[int]) -> list[int]:
    """The first of the facts, and the first after words such as "The brief facts are:"."""
    start = facts[0] if facts else 0
    nearby = range(max(start - 1, 0), min(start + _REACH, len(sentences)))
    told = next((at for at in nearby if _FACTS.search(sentences[at].text[:200].lower())), start)
    return facts[:1] + [at for at in facts if at >= told][:_OPENING]
