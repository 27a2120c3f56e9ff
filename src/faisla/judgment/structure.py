"""What the reader finds besides sentences: opinions, footnotes, furniture and faults."""

from dataclasses import dataclass
from typing import Literal

Stance = Literal["majority", "concurring", "dissenting", "partly dissenting", "split", "court"]


@dataclass(frozen=True, slots=True)
class Opinion:
    """One judge's separate opinion, or with the stance "court", a joint order after them all."""

    author: str | None = None
    stance: Stance | None = None
    """None where the text does not show it. "split" is each half of an evenly divided bench."""

    @property
    def may_bind(self) -> bool:
        """False for what must never be shown as the court's holding."""
        return self.stance not in ("dissenting", "partly dissenting", "split")

    @property
    def byline(self) -> str | None:
        """The author and the stance, as every view names them: "Zeta, J. (dissenting)"."""
        if self.stance == "court":
            return "The Court"
        stance = "divided bench" if self.stance == "split" else self.stance
        return f"{self.author or 'Unnamed judge'} ({stance})" if stance else self.author


@dataclass(frozen=True, slots=True)
class Footnote:
    """A note's clean text. `start` and `end` index the judgment's text."""

    number: str
    """Empty where a note runs on from the page before, or its marker was not found."""
    text: str
    start: int
    end: int
    sentence: int | None = None
    """The index of the sentence that carries its marker."""
    offset: int = 0
    """Where the marker stands in that sentence's clean text."""


@dataclass(frozen=True, slots=True)
class Removed:
    """A span of page furniture, such as a footer, that belongs to no sentence."""

    start: int
    end: int
    kind: str


@dataclass(frozen=True, slots=True)
class ReadingWarning:
    """Something in the file that could not be read. The message names the page too."""

    page: int | None
    message: str
