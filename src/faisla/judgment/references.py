"""Which case a judgment is, and the cases and provisions that it cites."""

from dataclasses import dataclass, field
from typing import Literal

Treatment = Literal["followed", "distinguished", "overruled", "argued", "mentioned"]


@dataclass(frozen=True, slots=True)
class Case:
    """What the text does not show is None or empty, never a guess."""

    court: str | None = None
    date: str | None = None
    """The day of the decision, as in 2031-03-04."""
    judges: list[str] = field(default_factory=list)
    petitioners: list[str] = field(default_factory=list)
    respondents: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    citations: list[str] = field(default_factory=list)
    """Where this judgment itself is reported."""


@dataclass(frozen=True, slots=True)
class Mention:
    """`start` and `end` index the judgment's text."""

    start: int
    end: int
    sentence: int | None
    """The index of its sentence; in a footnote, of the one with the marker, if that is known."""


@dataclass(frozen=True, slots=True)
class Authority:
    """A case that this court or counsel cites."""

    name: str | None
    citations: list[str] = field(default_factory=list)
    treatment: Treatment = "mentioned"
    sentence: int | None = None
    """The index of the sentence that shows the treatment."""
    mentions: list[Mention] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Provision:
    """A section, article, rule or order."""

    act: str | None
    provision: str
    mentions: list[Mention] = field(default_factory=list)
