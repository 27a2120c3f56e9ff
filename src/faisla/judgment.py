"""A judgment and its sentences: the data that every step takes and gives."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(slots=True)
class Sentence:
    """One sentence. `text` is its clean reading; `start` and `end` index the judgment's text."""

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
    id: str | None = None
    """The sentence's id in a BUILD file."""

    def to_dict(self) -> dict[str, Any]:
        fields = {
            "text": self.text,
            "start": self.start,
            "end": self.end,
            "role": self.role,
            "confidence": self.confidence,
            "page": self.page,
            "paragraph": self.paragraph,
            "opinion": self.opinion,
            "block": self.block,
            "headnote": self.headnote,
        }
        return fields if self.id is None else fields | {"id": self.id}

    def with_role(self, role: str | None, confidence: float | None = None) -> "Sentence":
        # Spelt out because `dataclasses.replace` takes a tenth of the time of labelling.
        return Sentence(
            self.text, self.start, self.end, role, confidence,
            self.page, self.paragraph, self.opinion, self.block, self.headnote, self.id,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Opinion:
    """One judge's separate opinion."""

    author: str | None = None


@dataclass(frozen=True, slots=True)
class Removed:
    """A span of page furniture, such as a footer, that belongs to no sentence."""

    start: int
    end: int
    kind: str


@dataclass(slots=True)
class Judgment:
    """All the text of a judgment, split into sentences. Labelling returns a new one."""

    text: str = field(repr=False)
    sentences: list[Sentence] = field(repr=False)
    source: str | None = None
    model: str | None = None
    title: str | None = None
    opinions: list[Opinion] = field(default_factory=lambda: [Opinion()])
    removed: list[Removed] = field(default_factory=list, repr=False)
    id: int | str | None = None
    """The judgment's id in a BUILD file."""
    meta: dict[str, Any] = field(default_factory=dict, repr=False)
    """What a BUILD file says about the judgment, kept to be written back."""

    @classmethod
    def from_text(cls, text: str, source: str | None = None) -> "Judgment":
        """Clean running text and split it into sentences."""
        from faisla.reading import read_text

        return read_text(text, source)

    @classmethod
    def from_sentences(cls, sentences: Iterable[str], source: str | None = None) -> "Judgment":
        """Take sentences as they are already split."""
        if isinstance(sentences, str):
            raise TypeError("from_sentences takes a list of sentences; for a text, use from_text")
        texts = list(sentences)
        spans, start = [], 0
        for block, text in enumerate(texts):
            spans.append(Sentence(" ".join(text.split()), start, start + len(text), block=block))
            start += len(text) + 1
        return cls("\n".join(texts), spans, source)

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Judgment":
        """The inverse of `to_dict`."""
        return cls(
            text=fields["text"],
            sentences=[Sentence(**sentence) for sentence in fields["sentences"]],
            source=fields["source"],
            model=fields["model"],
            title=fields["title"],
            opinions=[Opinion(**opinion) for opinion in fields["opinions"]],
            removed=[Removed(**span) for span in fields["removed"]],
            id=fields.get("id"),
        )

    def to_dict(self) -> dict[str, Any]:
        """The object that `-f json` prints."""
        fields = {
            "source": self.source,
            "model": self.model,
            "text": self.text,
            "sentences": [sentence.to_dict() for sentence in self.sentences],
            "title": self.title,
            "opinions": [{"author": opinion.author} for opinion in self.opinions],
            "removed": [{"start": r.start, "end": r.end, "kind": r.kind} for r in self.removed],
        }
        return fields if self.id is None else fields | {"id": self.id}

    def unlabelled(self) -> "Judgment":
        """A copy without roles."""
        return replace(self, sentences=[s.with_role(None) for s in self.sentences], model=None)

    def only(self, roles: Collection[str]) -> "Judgment":
        """A copy with only the sentences of these roles."""
        return replace(self, sentences=[s for s in self.sentences if s.role in roles])

    def _repr_html_(self) -> str:
        """The reading view, for notebooks."""
        from faisla.present.html import notebook_view

        return notebook_view(self)

    @property
    def is_labelled(self) -> bool:
        return all(sentence.role for sentence in self.sentences)

    @property
    def name(self) -> str:
        """What to call the judgment in a heading or a message."""
        source = self.source or "judgment"
        return source if self.id is None else f"{source}#{self.id}"
