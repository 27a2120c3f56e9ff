"""What a brief holds. Every text in it is a whole sentence of the judgment."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from faisla.judgment import Judgment

Kind = Literal[
    "allowed",
    "partly allowed",
    "dismissed",
    "disposed of",
    "remanded",
    "convicted",
    "acquitted",
    "other",
]


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence, with what is needed to cite it."""

    index: int
    """Its place in the judgment's `sentences`."""
    text: str
    role: str | None
    paragraph: str | None
    page: int | None
    opinion: int
    author: str | None
    """Who wrote its opinion; given only where the judgment has several."""
    quoted: bool = field(default=False, kw_only=True)
    """The court is quoting these words, though the sentence may show no quotation marks."""

    @classmethod
    def at(cls, judgment: Judgment, index: int, **more: Any) -> Self:
        s, opinions = judgment.sentences[index], judgment.opinions
        is_named = len(opinions) > 1 and s.opinion <= len(opinions)
        author = opinions[s.opinion - 1].author if is_named else None
        return cls(
            index, s.text, s.role, s.paragraph, s.page, s.opinion, author, quoted=s.quoted, **more
        )


@dataclass(frozen=True, slots=True)
class Order(Line):
    """The sentence that ends a matter, and how it ends it."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    sentences: list[Line]


@dataclass(frozen=True, slots=True)
class Brief:
    outcome: Order | None
    """The deciding order: none where the text has no order, or its orders conflict."""
    orders: list[Order]
    sections: list[Section]
    source: str
    title: str | None
    opinions: int
    """How many separate opinions the judgment has."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `faisla brief -f json` prints."""
        return asdict(self)
