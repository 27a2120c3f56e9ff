"""What a run over many files did."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

from faisla.errors import InputError


class Skipped(InputError):
    """A file in a folder that is no kind of judgment, such as a spreadsheet."""


@dataclass
class Report:
    done: int = 0
    """Files labelled or indexed in this run."""
    unchanged: int = 0
    """Files whose earlier result still holds."""
    failures: list[InputError] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    """Files in a folder that are no kind of judgment, counted by suffix."""
    first_skipped: dict[str, str] = field(default_factory=dict)

    def add(self, error: InputError) -> None:
        if isinstance(error, Skipped):
            suffix = PurePath(error.source).suffix.lower()
            self.skipped[suffix] += 1
            self.first_skipped.setdefault(suffix, error.source)
        else:
            self.failures.append(error)

    def notes(self) -> Iterator[str]:
        """A line for each kind of file that was skipped."""
        for suffix, count in self.skipped.items():
            others = f" and {count - 1:,} like it" if count > 1 else ""
            yield f"skipped {self.first_skipped[suffix]}{others}: not a kind of file faisla reads"
