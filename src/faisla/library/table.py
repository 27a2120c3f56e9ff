"""The rows of the table of cases, from files or from a library, made on all cores."""

from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from multiprocessing import get_context

from faisla.errors import InputError
from faisla.files import Inputs, StrPath, listed
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.search import Library, is_library
from faisla.library.stream import render_files
from faisla.present.cases import Row, row

_SHARE = 100
"""How many judgments of a library a core takes at a time. Fewer are not worth its start."""


def case_rows(
    inputs: Inputs, report: Report, options: Options, leave_out: StrPath | None = None
) -> Generator[Row]:
    """A row for each judgment, in order. Failures go into `report`."""
    for are_libraries, paths in groupby(listed(inputs), is_library):
        if not are_libraries:
            yield from render_files(list(paths), row, report, options, leave_out)
            continue
        for path in paths:
            try:
                yield from _library_rows(path, options.cores)
                report.done += 1
            except InputError as error:
                report.add(error)


def _library_rows(path: StrPath, cores: int) -> Generator[Row]:
    with Library(path) as library:
        ids = library.ids()
    shares = [ids[start : start + _SHARE] for start in range(0, len(ids), _SHARE)]
    if cores == 1 or len(shares) < 2:
        yield from (each for share in shares for each in _rows(path, share))
        return
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        # A round at a time, so that rows never pile up behind a slow reader.
        for start in range(0, len(shares), 4 * cores):
            for rows in pool.map(partial(_rows, path), shares[start : start + 4 * cores]):
                yield from rows


def _rows(path: StrPath, ids: list[int]) -> list[Row]:
    with Library(path) as library:
        return [row(library.judgment(each)) for each in ids]
