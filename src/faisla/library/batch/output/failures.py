"""The table of the latest run's failures."""

import csv
import hashlib
import io

from faisla.errors import InputError
from faisla.library.batch.journal import FAILURES, FOLDER, SPARE_FAILURES
from faisla.library.batch.stores import Location, reaching
from faisla.library.report import Report
from faisla.present.escape import for_spreadsheet

_DIGEST = "failures.sha256"
"""In the journal's folder: of the table that we last wrote, to tell it from a user's file."""


def list_failures(out: Location, report: Report, was_batch: bool) -> None:
    """Write the table, or take it away after a run without failures."""
    present = out.names()
    is_foreign = FAILURES in present and not _is_ours(out, was_batch)
    table, data = out / (SPARE_FAILURES if is_foreign else FAILURES), _table(report.failures)
    try:
        for name in present & ({SPARE_FAILURES} if is_foreign else {FAILURES, SPARE_FAILURES}):
            (out / name).remove()
        if report.failures or is_foreign:
            with (out / FOLDER / _DIGEST).replacing(out / FOLDER) as file:
                file.write(b"" if is_foreign else _digest(data))
        if report.failures:
            with table.replacing(out / FOLDER) as file:
                file.write(data)
            report.failures_table = table.source
    except InputError as error:  # As when it is open in Excel. The other failures are still told.
        report.add(error)


def _is_ours(out: Location, was_batch: bool) -> bool:
    data = _read(out / FAILURES)
    if _DIGEST in (out / FOLDER).names():
        return _read(out / FOLDER / _DIGEST) == _digest(data)
    return was_batch and data.startswith(b"source,cause\r\n")  # From before digests were kept.


def _table(failures: list[InputError]) -> bytes:
    rows = sorted((for_spreadsheet(each.source), for_spreadsheet(each.cause)) for each in failures)
    csv.writer(text := io.StringIO()).writerows([("source", "cause"), *rows])
    return text.getvalue().encode("utf-8-sig", errors="backslashreplace")


def _read(location: Location) -> bytes:
    with reaching(location.source), location.open() as file:
        return file.read()


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()
