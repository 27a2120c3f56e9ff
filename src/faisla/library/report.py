"""What a run over many files did."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from faisla.errors import InputError
from faisla.files import split_packed
from faisla.judgment import Judgment


class Skipped(InputError):
    """A file in a folder that is no judgment, such as a spreadsheet."""


class Unread(NamedTuple):
    """A part of a labelled judgment that could not be read."""

    source: str
    page: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.source}: warning: {self.message}"


def warnings_of(judgments: Iterable[Judgment]) -> list[Unread]:
    return [Unread(j.name, w.page, w.message) for j in judgments for w in j.warnings]


@dataclass
class Report:
    done: int = 0
    """Files labelled or indexed in this run."""
    unchanged: int = 0
    """Files whose earlier result still holds."""
    failures: list[InputError] = field(default_factory=list)
    warnings: list[Unread] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    """Files in a folder that are no judgments, counted by suffix."""
    first_skipped: dict[str, InputError] = field(default_factory=dict)
    failures_table: str | None = None
    """Where a batch listed its failures."""

    def add(self, error: InputError) -> None:
        if isinstance(error, Skipped):
            member, path = split_packed(error.source)
            suffix = PurePath(member or path).suffix.lower()
            self.skipped[suffix] += 1
            self.first_skipped.setdefault(suffix, error)
        else:
            self.failures.append(error)

    def notes(self) -> Iterator[str]:
        """A line for each kind of file that was skipped."""
        for suffix, count in self.skipped.items():
            first = self.first_skipped[suffix]
            others = f" and {count - 1:,} like it" if count > 1 else ""
            yield f"skipped {first.source}{others}: {first.cause}"
