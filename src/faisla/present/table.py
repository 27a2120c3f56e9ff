"""CSV: one row a sentence."""

import codecs
import csv
from collections.abc import Iterable
from itertools import chain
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
    sentences = ((j.name, *_kept(row)) for j in judgments for row in rows.rows(j))
    write_rows(chain([["source", *_KEPT]], sentences), out)


def write_rows(all_rows: Iterable[Iterable[object]], out: BinaryIO) -> None:
    """Any table, with each text kept from being a formula."""
    out.write(codecs.BOM_UTF8)  # Without it, Excel on Windows garbles curly quotes.
    csv.writer(codecs.getwriter("utf-8")(out)).writerows(
        [for_spreadsheet(cell) if isinstance(cell, str) else cell for cell in row]
        for row in all_rows
    )
