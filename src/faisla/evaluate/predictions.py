"""A file of predictions, matched to the corpus that it labels."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from faisla.corpus import read_entries
from faisla.errors import InputError
from faisla.evaluate.folds import fingerprint
from faisla.judgment import Judgment


def read_predictions(path: Path, gold: Sequence[Judgment]) -> list[Judgment]:
    """The prediction for each gold judgment, whatever the order of judgments and spans."""
    candidates: dict[str, list[Judgment]] = {}
    for judgment in read_entries(path):
        candidates.setdefault(fingerprint(judgment), []).append(judgment)
    return [_match(judgment, candidates.get(fingerprint(judgment), []), path) for judgment in gold]


def _match(gold: Judgment, same_text: list[Judgment], path: Path) -> Judgment:
    if not same_text:
        raise InputError(path, f"it has no judgment with the text of {gold.name}")
    # Copies of a text may be split differently, so the copy with this id comes first.
    same_text.sort(key=lambda judgment: judgment.id != gold.id)
    found = same_text.pop(0) if len(same_text) > 1 else same_text[0]
    sentences = found.sentences
    if gold.id is not None and found.text == gold.text:
        by_span = {(s.start, s.end): s for s in sentences}
        sentences = [by_span[span] for s in gold.sentences if (span := (s.start, s.end)) in by_span]
    if [s.text for s in sentences] != [s.text for s in gold.sentences]:
        raise InputError(path, f"its sentences are not those of {gold.name}")
    for number, sentence in enumerate(sentences, 1):
        if sentence.role is None:
            raise InputError(path, f"sentence {number} of {gold.name} has no label")
    return replace(found, sentences=sentences)
