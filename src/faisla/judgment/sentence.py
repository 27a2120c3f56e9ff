"""A sentence. Its fields are declared here alone: JSON, CSV, Parquet and SQL follow from them."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, cast, get_args


@dataclass(slots=True)
class Sentence:
    """One sentence. `text` is its clean reading; `start` and `end` index the judgment's text.

    A new field needs a default, which is what older files get.
    """

    text: str
    start: int
    end: int
    role: str | None = None
    confidence: float | None = None
    page: int | None = None
    paragraph: str | None = None
    """The court's own paragraph number."""
    opinion: int = 1
    block: int = 0
    """Counts the blocks of text as laid out (paragraphs, headings, quotations), from 0."""
    headnote: bool = False
    """The words are a reporter's, not the court's."""
    id: str | int | None = None
    """The sentence's id in a BUILD file."""
    quoted: bool = False
    """The words are another text's, verbatim: the model's verdict, or until then `set_off`."""
    holding: float | None = None
    """How likely a lawyer is to quote it as what this court held."""
    corrected: bool = False
    """A person chose or confirmed the role, so no model changes it."""

    # How it stands on the page. A measure is None where the format does not show it.
    caption: bool = False
    """It is part of a cause title, above the court's first word."""
    set_off: bool = False
    """Quotation marks, its lead-in or its layout set it off as a quotation."""
    blockquote: bool = False
    """The page's markup calls it a quotation."""
    italic: bool = False
    indent: float | None = None
    """Points from the margin of the court's own text."""
    size: float | None = None
    """Its type size, as a multiple of the usual one."""
    spacing: float | None = None
    """The distance between its lines, as a multiple of the usual one."""

    def to_dict(self) -> dict[str, Any]:
        plain = dict(zip(SENTENCE_FIELDS, sentence_values(self), strict=True))
        if self.id is None:
            del plain["id"]
        return plain

    def with_role(self, role: str | None, confidence: float | None = None) -> Sentence:
        copy = Sentence(*sentence_values(self))  # Several times as fast as `dataclasses.replace`.
        copy.role, copy.confidence = role, confidence
        return copy

    def unlabelled(self) -> Sentence:
        """A copy as the reader gave it."""
        copy = self.with_role(None)
        copy.quoted, copy.holding, copy.corrected = self.set_off, None, False
        return copy


SENTENCE_FIELDS: dict[str, type] = {
    field.name: cast(type, (*get_args(field.type), field.type)[0]) for field in fields(Sentence)
}
"""Each field's name and plain type (`str`, `int`, `float` or `bool`), in order."""

sentence_values = attrgetter(*SENTENCE_FIELDS)
"""Gives a sentence's values in that order, so that `Sentence(*values)` is its copy."""
