"""A judgment: the data that every step takes and gives."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from faisla.judgment.references import Authority, Case, Mention, Provision
from faisla.judgment.sentence import Sentence
from faisla.judgment.structure import Footnote, Opinion, ReadingWarning, Removed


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
    warnings: list[ReadingWarning] = field(default_factory=list, repr=False)
    footnotes: list[Footnote] = field(default_factory=list, repr=False)
    case: Case = field(default_factory=Case, repr=False)
    authorities: list[Authority] = field(default_factory=list, repr=False)
    provisions: list[Provision] = field(default_factory=list, repr=False)

    @classmethod
    def from_text(cls, text: str, source: str | None = None) -> Judgment:
        """Clean running text and split it into sentences."""
        from faisla.pipeline import parse_text

        return parse_text(text, source)

    @classmethod
    def from_sentences(cls, sentences: Iterable[str], source: str | None = None) -> Judgment:
        """Take sentences as they are already split."""
        from faisla.reading import read_sentences

        if isinstance(sentences, str):
            raise TypeError("from_sentences takes a list of sentences; for a text, use from_text")
        return read_sentences(list(sentences), source)

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Judgment:
        """The inverse of `to_dict`. A missing field has its default; an unknown one is ignored."""
        return msgspec.convert(fields, cls)

    def to_dict(self) -> dict[str, Any]:
        """The object that `-f json` prints."""
        heading = {"source": self.source, "key": self.key, "model": self.model}
        plain: dict[str, Any] = heading | msgspec.to_builtins(self)
        for part in (plain, *plain["sentences"]):
            if part["id"] is None:
                del part["id"]
        if not self.meta:
            del plain["meta"]
        return plain

    def unlabelled(self) -> Judgment:
        """A copy without roles."""
        return replace(self, sentences=[s.unlabelled() for s in self.sentences], model=None)

    def only(self, roles: Collection[str]) -> Judgment:
        """A copy with only the sentences of these roles. What pointed to another points to none."""
        kept = [at for at, sentence in enumerate(self.sentences) if sentence.role in roles]
        moved: dict[int | None, int] = {old: new for new, old in enumerate(kept)}

        def mentions(old: list[Mention]) -> list[Mention]:
            return [Mention(m.start, m.end, moved.get(m.sentence)) for m in old]

        return replace(
            self,
            sentences=[self.sentences[at] for at in kept],
            footnotes=[replace(n, sentence=moved.get(n.sentence)) for n in self.footnotes],
            authorities=[
                replace(a, sentence=moved.get(a.sentence), mentions=mentions(a.mentions))
                for a in self.authorities
            ],
            provisions=[replace(p, mentions=mentions(p.mentions)) for p in self.provisions],
        )

    def opinion_of(self, sentence: Sentence) -> Opinion:
        return self.opinions[sentence.opinion - 1]

    def is_courts_own(self, sentence: Sentence) -> bool:
        """Whether the words are no quotation, headnote or dissent. The role may still say more."""
        return not (sentence.quoted or sentence.headnote) and self.opinion_of(sentence).may_bind

    def _repr_html_(self) -> str:
        """The reading view, for notebooks."""
        from faisla.present.html import notebook_view

        return notebook_view(self)

    @property
    def key(self) -> str:
        """Names the content, whatever the file is called and however its lines are broken."""
        printed = self.text.encode(errors="replace").translate(None, b" \t\r\n\f")
        return hashlib.sha256(printed).hexdigest()[:24]

    @property
    def is_labelled(self) -> bool:
        return all(sentence.role for sentence in self.sentences)

    @property
    def name(self) -> str:
        """What to call the judgment in a heading or a message."""
        source = self.source or "judgment"
        return source if self.id is None else f"{source}#{self.id}"
