"""What a brief holds. Every text in it is a whole sentence of the judgment."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from faisla.judgment import Case, Judgment, Opinion, ReadingWarning, Stance, Treatment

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

_WEIGHTIEST_FIRST: list[Treatment] = [
    "overruled",
    "distinguished",
    "followed",
    "argued",
    "mentioned",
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
    stance: Stance | None = field(default=None, kw_only=True)
    rejects: bool = field(default=False, kw_only=True)
    """It is the court's answer to the point in the line before."""
    continuation: str | None = field(default=None, kw_only=True)
    """What follows an order that breaks off, as "is allowed in these terms:" does."""

    @classmethod
    def at(cls, judgment: Judgment, index: int, **more: Any) -> Self:
        s = judgment.sentences[index]
        opinion = judgment.opinion_of(s)
        author = opinion.byline if opinion.stance == "court" else opinion.author
        is_named = len(judgment.opinions) > 1 or not opinion.may_bind
        place = s.paragraph, s.page, s.opinion, author if is_named else None
        return cls(index, s.text, s.role, *place, quoted=s.quoted, stance=opinion.stance, **more)

    @property
    def writer(self) -> Opinion:
        return Opinion(self.author, self.stance)


@dataclass(frozen=True, slots=True)
class Order(Line):
    """The sentence that ends a matter, and how it ends it."""

    kind: Kind


def deciding(orders: list[Order]) -> list[Order]:
    """Those that speak for the court: its joint order, else its majority's, and never a dissent."""
    binding = [order for order in orders if order.writer.may_bind]
    joint, majority = ([o for o in binding if o.stance == s] for s in ("court", "majority"))
    # A joint order may only add a direction to the result that the opinions give.
    return _results(joint) or majority or _results(binding) or joint or binding


def _results(orders: list[Order]) -> list[Order]:
    return [order for order in orders if order.kind != "other"]


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    sentences: list[Line]


@dataclass(frozen=True, slots=True)
class CitedCase:
    """An authority, and how the court treated it."""

    name: str | None
    citations: list[str]
    treatment: Treatment
    line: Line | None
    """The sentence that shows the treatment, or else the first to mention the case."""

    @classmethod
    def all_in(cls, judgment: Judgment) -> list[Self]:
        cases = []
        for a in sorted(judgment.authorities, key=lambda a: _WEIGHTIEST_FIRST.index(a.treatment)):
            places = [a.sentence, *(mention.sentence for mention in a.mentions)]
            line = next((Line.at(judgment, at) for at in places if at is not None), None)
            cases.append(cls(a.name, a.citations, a.treatment, line))
        return cases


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
    case: Case = field(default_factory=Case)
    authorities: list[CitedCase] = field(default_factory=list)
    warnings: list[ReadingWarning] = field(default_factory=list)
    extract: bool = False
    """Sentences were left out, as by `--role`. The order may be among them, so none is given."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `faisla brief -f json` prints."""
        return asdict(self)
