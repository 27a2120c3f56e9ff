"""The BUILD format of SemEval-2023 Task 6A: a JSON list of texts with labelled spans."""

import json
from typing import Any

from faisla.errors import InputError
from faisla.judgment import Judgment, Sentence
from faisla.reading.outline.quotations import mark_quotations
from faisla.reading.sentences import one_a_line


def parse_build(data: bytes, source: str) -> list[Judgment]:
    """Every entry of a BUILD file, with its ids and whatever labels it has."""
    if not data.strip():
        raise InputError(source, "it is empty")
    try:
        entries = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(source, f"it is not valid JSON: {error}") from error
    if not isinstance(entries, list) or not entries:
        raise InputError(source, "it is not a BUILD file, which is a JSON list of judgments")
    judgments = []
    for number, entry in enumerate(entries, 1):
        try:
            judgments.append(_judgment(entry, number, source))
        except KeyError as error:
            raise InputError(source, f"entry {number} lacks BUILD's field {error}") from error
        except ValueError as error:
            raise InputError(source, f"entry {number}: {error}") from error
    return judgments


def _field(parent: object, name: str, kind: type) -> Any:
    if not isinstance(parent, dict):
        raise ValueError(f"expected an object with the field '{name}'")
    if not isinstance(parent[name], kind):
        raise ValueError(f"'{name}' should be {kind.__name__}, not {type(parent[name]).__name__}")
    return parent[name]


def _judgment(entry: Any, number: int, source: str) -> Judgment:
    text = _field(_field(entry, "data", dict), "text", str)
    # Any later set of annotations is another labelling of the same text.
    annotations = _field(entry, "annotations", list)
    spans = _field(annotations[0], "result", list) if annotations else []
    sentences = [_sentence(span, block, text) for block, span in enumerate(spans)]
    mark_quotations(sentences)
    return Judgment(text, sentences, source, id=entry.get("id", number), meta=entry.get("meta", {}))


def _sentence(span: Any, block: int, text: str) -> Sentence:
    value = _field(span, "value", dict)
    start, end = _field(value, "start", int), _field(value, "end", int)
    if not 0 <= start <= end <= len(text):
        raise ValueError(f"the span {start}-{end} is outside its text of {len(text)} characters")
    words = _field(value, "text", str) if "text" in value else text[start:end]
    labels = value.get("labels")
    role = labels[0] if isinstance(labels, list) and labels else None
    return Sentence(
        " ".join(words.split()),
        start,
        end,
        role if isinstance(role, str) and role else None,
        block=block,
        id=span.get("id"),
    )


def to_build(judgment: Judgment, number: int = 1) -> dict[str, Any]:
    """One entry of a BUILD file; `number` is its id unless it came with one."""
    # BUILD has no place for page furniture, so a document is written as its clean sentences.
    is_entry = judgment.id is not None
    layout = judgment if is_entry else one_a_line([s.text for s in judgment.sentences])
    entry_id = judgment.id if is_entry else number
    spans = [
        {
            "id": f"{entry_id}-{index}" if sentence.id is None else sentence.id,
            "type": "labels",
            "to_name": "text",
            "from_name": "label",
            "value": {
                "start": place.start,
                "end": place.end,
                "text": layout.text[place.start : place.end],
                "labels": [sentence.role] if sentence.role else [],
            },
        }
        for index, (sentence, place) in enumerate(
            zip(judgment.sentences, layout.sentences, strict=True), 1
        )
    ]
    return {
        "id": entry_id,
        "annotations": [{"result": spans}],
        "data": {"text": layout.text},
        "meta": judgment.meta if is_entry else {"source": judgment.source},
    }
