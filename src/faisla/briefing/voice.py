"""Whose words a sentence is, and how far its role can be trusted."""

from collections.abc import Sequence

from faisla.briefing.companions import breaks_off, is_turned_down
from faisla.judgment import Sentence
from faisla.patterns import regex
from faisla.reading.outline.quotations import own_words

REASONING = ("RATIO", "ANALYSIS")

_SURE, _LIKELY = 0.9, 0.6  # Confidences.
_QUOTABLE = 0.3  # A `holding`.
_PARAGRAPH, _NEAR = 200, 10  # Sentences looked back on, in a numbered paragraph and outside one.
# A lead-in to a precedent ("in Gamma v. Delta it was held:"), unless it is "we hold as follows:".
_CITES = regex(r"\b(?:vs?|versus|supra|held|observed|observations?|court|para(?:graph)?s?)\b")
_FIRST_PERSON = regex(r"\b(?:we|i|our|my)\b")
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


def is_doubted(sentence: Sentence) -> bool:
    return certainty(sentence) < _LIKELY


def is_quotable(sentence: Sentence) -> bool:
    """Whether a lawyer may well quote it as what the court held."""
    return (sentence.holding or 0) >= _QUOTABLE


def unquoted(sentence: Sentence) -> str:
    """A sentence less its quotations. What a person calls this court's ruling is none."""
    is_ruling = sentence.corrected and sentence.role in ("RATIO", "RPC")
    return sentence.text if is_ruling else own_words(sentence)


def _may_be_an_extract(sentences: Sequence[Sentence], at: int) -> bool:
    """Whether the paragraph has announced a quotation, which may run on with nothing to show it."""
    paragraph = sentences[at].paragraph
    for earlier in reversed(sentences[max(at - (_PARAGRAPH if paragraph else _NEAR), 0) : at]):
        if earlier.paragraph != paragraph:
            break
        if not earlier.quoted and breaks_off(earlier.text):
            words = earlier.text[-600:].lower()
            if _CITES.search(words) and not _FIRST_PERSON.search(words[-100:]):
                return True
    return False


def is_authors_own(sentences: Sequence[Sentence], at: int) -> bool:
    """Whether a sentence of reasoning is safe to show as its judge's view, and nobody else's."""
    sentence = sentences[at]
    if 2 * len(words := unquoted(sentence)) < len(sentence.text):
        return False
    if sentence.corrected:
        return True
    lower = words[:1500].lower()
    if (_REPORTS.search(lower) or is_turned_down(sentences, at)) and not _JUDGES.search(lower):
        return False
    # Courts indent their own conclusions too, but little else of their own.
    if sentence.blockquote and sentence.holding is not None and not is_quotable(sentence):
        return False
    if certainty(sentence) >= _SURE:
        return True
    # The model's doubt about a conclusion is mostly between RATIO and ANALYSIS.
    is_likely = sentence.role == "RATIO" or is_quotable(sentence) or not is_doubted(sentence)
    return is_likely and not _may_be_an_extract(sentences, at)
