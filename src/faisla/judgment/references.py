"""Which case a judgment is, and the cases and provisions that it cites."""

from dataclasses import dataclass, field
from datetime import date as Day
from typing import Literal

Treatment = Literal["followed", "distinguished", "overruled", "argued", "mentioned"]

_NUMBERS_SHOWN = 2  # Connected appeals run to hundreds.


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

    @property
    def title(self) -> str | None:
        """The first party on each side: "Alpha Mills v. Beta Board", or "In re Gamma Lake"."""
        if self.petitioners and self.respondents:
            return f"{self.petitioners[0]} v. {self.respondents[0]}"
        return next((name for name in self.petitioners[:1] if name.startswith("In re ")), None)

    @property
    def line(self) -> str:
        """What is known of the court, date, bench and numbers, as every view opens with it."""
        numbers = ", ".join(self.numbers[:_NUMBERS_SHOWN])
        if more := self.numbers[_NUMBERS_SHOWN:]:
            numbers += f" and {len(more)} more"
        parts = self.court, _spelt(self.date), ", ".join(self.judges), numbers
        return " · ".join(filter(None, parts))


def _spelt(date: str | None) -> str | None:
    """2031-03-04 as 4 March 2031. A saved file may hold anything, which is then shown as it is."""
    try:
        day = Day.fromisoformat(date or "")
    except ValueError:
        return date
    return f"{day.day} {day:%B %Y}"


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
