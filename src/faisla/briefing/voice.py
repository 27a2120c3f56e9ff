"""Whose words a sentence is, and how far its role can be trusted."""

from faisla.briefing.companions import is_turned_down
from faisla.judgment import Judgment, Sentence
from faisla.patterns import regex
from faisla.reading.outline.quotations import own_words

REASONING = ("RATIO", "ANALYSIS")

_LEAST_CONFIDENCE = 0.5
_FORUM = (
    r"(?:(?:high|trial|appellate|sessions|family|labour|lower|supreme|apex) court|courts? below"
    r"|tribunal|(?:division|full|constitution) bench|(?:single|sessions|trial) judge|magistrate)"
)
_REPORTS = regex(
    # Counsel's point: "he submits that", "it was urged", "the case of the appellant is that".
    r"\b(?:submit(?:s|ted)?|contend(?:s|ed)?|argue[sd]?|urge[sd]?)\b(?: \w+){0,3},? that\b"
    r"|\bit (?:is|was|has been) (?:\w+ )?(?:submitted|contended|argued|urged)"
    r"|\b(?:case|contention|submission|argument|plea) (?:\w+ ){0,2}(?:of|by) .{0,60}"
    r"\b(?:is|was) that"
    r"|\baccording to (?:him|her|them|(?:the )?(?:learned|counsel|appellant|petitioner|respondent))"
    # Another court's view: "the High Court has held that", "it was observed that".
    rf"|\b(?:{_FORUM}|it was|it has been|this court)\b.{{0,60}}"
    r"\b(?:held|observed|noted|opined|found|concluded|ruled),? that\b"
)
# The court's verdict on what it reports: "we agree with", "... is misconceived", "erred in".
_JUDGES = regex(
    r"\b(?:we|i)\b.{0,30}\b(?:agree|accept|hold|find|view|opinion|persuaded|impressed|reject)"
    r"|\b(?:our|my) (?:\w+ )?(?:view|opinion)|\b(?:erred|misconceived|untenable|fallacious|rightly"
    r"|correctly|erroneous(?:ly)?|wrongly|(?:no|without|without any) (?:merit|force|substance))\b"
)


def is_certain(sentence: Sentence) -> bool:
    """Whether a person gave the role. In a BUILD file, only the lack of a confidence shows it."""
    return sentence.corrected or sentence.confidence is None


def certainty(sentence: Sentence) -> float:
    return 1 if is_certain(sentence) else sentence.confidence or 0


def unquoted(sentence: Sentence) -> str:
    """A sentence less its quotations. What a person calls this court's ruling is none."""
    is_ruling = sentence.corrected and sentence.role in ("RATIO", "RPC")
    return sentence.text if is_ruling else own_words(sentence)


def is_authors_own(judgment: Judgment, at: int) -> bool:
    """Whether a sentence of reasoning is safe to show as its judge's view, and nobody else's."""
    sentence = judgment.sentences[at]
    if 2 * len(words := unquoted(sentence)) < len(sentence.text):
        return False
    if sentence.corrected:
        return True
    lower = words[:1500].lower()
    is_anothers = _REPORTS.search(lower) or is_turned_down(judgment.sentences, at)
    if is_anothers and not _JUDGES.search(lower):
        return False
    return sentence.role == "RATIO" or certainty(sentence) >= _LEAST_CONFIDENCE
