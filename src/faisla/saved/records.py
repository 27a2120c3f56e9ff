"""A saved record as a judgment that every later step can rely on."""

from dataclasses import replace
from typing import Any

from faisla.citing import cite
from faisla.judgment import Judgment
from faisla.reading.footnotes import list_footnotes
from faisla.reading.outline.quotations import mark_quotations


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


def _check(judgment: Judgment) -> None:
    if any(not 1 <= s.opinion <= len(judgment.opinions) for s in judgment.sentences):
        raise ValueError("a sentence belongs to an opinion that is not listed")
    cited = [*judgment.authorities, *judgment.provisions]
    pointers = [*judgment.footnotes, *judgment.authorities]
    indexes = [p.sentence for p in pointers] + [m.sentence for c in cited for m in c.mentions]  # type: ignore[attr-defined]
    if any(at is not None and not 0 <= at < len(judgment.sentences) for at in indexes):
        raise ValueError("a footnote or a citation points to a sentence that is not there")
