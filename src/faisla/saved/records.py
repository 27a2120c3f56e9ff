"""A saved record as a judgment that every later step can rely on."""

import re
from dataclasses import replace
from typing import Any

from faisla.citing import cite
from faisla.judgment import Judgment, Removed
from faisla.judgment.omissions import omissions
from faisla.patterns import regex
from faisla.reading.footnotes import list_footnotes
from faisla.reading.outline.quotations import mark_quotations

# A sentence, however short, as in "Appeal dismissed.", but not "with costs." or "Sd/- JUDGE".
_SENTENCE = regex(r"[A-Z]\w*\s.*\w[.?]", re.DOTALL)
_FEW_WORDS = 6


def from_record(record: dict[str, Any]) -> Judgment:
    """Raises `ValueError`, naming the field, for what is no judgment."""
    judgment = Judgment.from_dict(record)
    _check(judgment)
    return judgment if "key" in record else completed(judgment)


def completed(judgment: Judgment) -> Judgment:
    """A judgment saved with roles alone, and now also its quotations, footnotes and citations."""
    mark_quotations(judgment.sentences)
    from faisla.briefing.treatment import with_treatment

    cited = cite(replace(judgment, footnotes=list_footnotes(judgment)))
    return with_treatment(cited, keeps_roles=True)


def skipped_words(judgment: Judgment) -> list[Removed]:
    """What a corpus's spans miss by a slip. Only a missing sentence makes an entry an extract."""
    sentences, text, skipped = judgment.sentences, judgment.text, []
    for at in sorted(omissions(judgment)):
        start = sentences[at - 1].end if at else 0
        end = sentences[at].start if at < len(sentences) else len(text)
        if len(text[start:end].split()) <= _FEW_WORDS and not _SENTENCE.search(text, start, end):
            skipped.append(Removed(start, end, "skipped"))
    return skipped


def _check(judgment: Judgment) -> None:
    if any(not 1 <= s.opinion <= len(judgment.opinions) for s in judgment.sentences):
        raise ValueError("a sentence belongs to an opinion that is not listed")
    cited = [*judgment.authorities, *judgment.provisions]
    pointers = [*judgment.footnotes, *judgment.authorities]
    indexes = [p.sentence for p in pointers] + [m.sentence for c in cited for m in c.mentions]  # type: ignore[attr-defined]
    if any(at is not None and not 0 <= at < len(judgment.sentences) for at in indexes):
        raise ValueError("a footnote or a citation points to a sentence that is not there")
