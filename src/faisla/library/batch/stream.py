"""Labelling many files on all cores, for a caller that wants the judgments and not a folder."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from faisla.errors import InputError
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.library.batch.places import Place, is_url, printable
from faisla.library.batch.steps import tally
from faisla.library.batch.walk import Found, Inputs, listed, places, walk
from faisla.library.batch.workers import pool
from faisla.library.batch.workers.job import Job, Task, as_they_are
from faisla.library.options import Options
from faisla.library.report import Report


def label_files(
    inputs: Inputs, report: Report, options: Options | None = None
) -> Generator[Judgment, None, None]:
    """The judgments under `inputs`, labelled, in order. Files that fail go into `report`."""
    job = Job.of(options or Options(), as_they_are)
    typed = listed(inputs)
    given = places(typed)
    files = partial(_walk_each, typed, given)
    with pool.open_pool(job) as workers:
        tasks = (found if isinstance(found, InputError) else Task(found) for found in files())
        outcomes = pool.run(workers, tasks, in_order=True)
        bar = "Labelling" if job.options.progress else None
        for done in tally(outcomes, report, given, files, bar):
            report.done += not done.error
            yield from done.output or ()


def _walk_each(typed: list[StrPath], given: list[Place]) -> Iterator[Found]:
    """As in a run on single files, a source is spelt as it was typed, and may come twice."""
    for spelling, root in zip(typed, given, strict=True):
        for found in walk([root]):
            if isinstance(found, InputError) or is_url(spelling):
                yield found
            else:
                path = spelling if found.place is root else Path(spelling, found.name)
                yield replace(found, source=printable(str(path)))
