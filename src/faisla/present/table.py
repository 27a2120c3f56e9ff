"""One row a sentence."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from faisla.judgment import Judgment
from faisla.present.escape import for_spreadsheet

COLUMNS = (
    "source", "sentence", "page", "paragraph", "opinion", "role", "confidence", "text",
    "start", "end",
)  # fmt: skip


def rows(judgment: Judgment) -> Iterator[tuple[object, ...]]:
    """A judgment's rows, in the order of `COLUMNS`."""
    name = judgment.name
    for n, s in enumerate(judgment.sentences, 1):
        yield name, n, s.page, s.paragraph, s.opinion, s.role, s.confidence, s.text, s.start, s.end


def write_csv(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    out.write(",".join(COLUMNS).encode() + b"\r\n")
    for judgment in judgments:
        lines = io.StringIO()
        csv.writer(lines).writerows(
            [for_spreadsheet(cell) if isinstance(cell, str) else cell for cell in row]
            for row in rows(judgment)
        )
        out.write(lines.getvalue().encode())
