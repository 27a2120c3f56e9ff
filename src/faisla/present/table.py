"""CSV: one row a sentence."""

import codecs
import csv
import io
from collections.abc import Iterable
from operator import itemgetter
from typing import BinaryIO

from faisla.judgment import Judgment
from faisla.present.escape import for_spreadsheet
from faisla.saved import rows

# What is the same on every row of a judgment is left to its name.
_LEFT_OUT = ("source", "judgment", "title", "model", "key")
_KEPT = [name for name in rows.COLUMNS if name not in _LEFT_OUT]
_kept = itemgetter(*map(list(rows.COLUMNS).index, _KEPT))


def write_csv(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    out.write(codecs.BOM_UTF8)  # Without it, Excel on Windows garbles curly quotes.
    out.write(",".join(["source", *_KEPT]).encode() + b"\r\n")
    for judgment in judgments:
        lines = io.StringIO()
        csv.writer(lines).writerows(
            [for_spreadsheet(c) if isinstance(c, str) else c for c in (judgment.name, *_kept(row))]
            for row in rows.rows(judgment)
        )
        out.write(lines.getvalue().encode())
