"""What every run over many files does: walk, leave out what is done, label, and report."""

import io
from collections.abc import Callable, Container, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from faisla.errors import InputError, UsageError
from faisla.files import Inputs, StrPath, listed
from faisla.library.batch import results
from faisla.library.batch.renames import with_renames
from faisla.library.batch.stores import reaching, without_secrets
from faisla.library.batch.walk import File, Found, walk, walk_as_typed
from faisla.library.batch.workers import pool
from faisla.library.batch.workers.job import Done, Job, Task, digest_of, fetch
from faisla.library.options import LARGE_RESULTS
from faisla.library.report import Report, Skipped
from faisla.library.seen import Seen, SeenFiles
from faisla.progress import progress

__all__ = ["Done", "Job", "run"]


def run(
    inputs: Inputs,
    job: Job,
    report: Report,
    seen: SeenFiles | None = None,
    leave_out: Container[str] = (),
    bar: str = "Labelling",
    while_waiting: Callable[[], None] = lambda: None,
) -> Generator[Done]:
    """What became of each file under `inputs`, but for the sources in `leave_out`.

    With `seen`, unchanged files are not labelled, and the others come as they finish. Without it,
    they come in order, named as they were typed. Failures and warnings also go into `report`.
    """
    given = listed(inputs)
    if "-" in given:
        raise UsageError("standard input has no name to be kept under; give a file or a folder")
    files = partial(walk if seen else walk_as_typed, given)
    with pool.open_pool(job) as workers:
        tasks = map(_Planner(job, workers, seen, report).plan, files(leave_out))
        outcomes: Iterator[pool.Outcome] = pool.run(workers, tasks, not seen, while_waiting)
        if job.options.progress:
            outcomes = progress(outcomes, bar, total=lambda: sum(1 for _ in files()))
        reported = _reported(outcomes, given, report)
        yield from with_renames(reported, given, seen) if seen else reported


def _reported(
    outcomes: Iterator[pool.Outcome], inputs: list[StrPath], report: Report
) -> Iterator[Done]:
    is_empty = True
    for outcome in outcomes:
        error = outcome if isinstance(outcome, InputError) else outcome.error
        is_empty &= isinstance(error, Skipped)
        if error:
            report.add(error)
        if isinstance(outcome, Done):
            report.warnings += outcome.warnings
            yield outcome
    for typed in inputs if is_empty else ():
        report.add(InputError(without_secrets(str(typed)), "it holds no judgments"))


class _Planner:
    def __init__(self, job: Job, workers: pool.Pool, seen: SeenFiles | None, report: Report):
        self.job, self.workers, self.seen, self.report = job, workers, seen, report

    def plan(self, file: Found) -> Task | pool.Outcome:
        """A task for a file, unless its last result still holds or it needs many tasks."""
        if isinstance(file, InputError):
            return file
        last = self.seen.get(file.source) if self.seen else Seen(file.source)
        is_current = last.settings == self.job.settings
        if is_current and last.stamp and last.stamp == file.stamp:
            return Done(file)
        try:
            if digest := _digest_if_large_result(file):
                done = Done(file, digest)
                if not (is_current and digest == last.digest):
                    done.output = self._in_slices(done)
                return done
            if file.is_packed:
                return Task(replace(file, open=io.BytesIO), last, fetch(file))
        except InputError as error:
            return Done(file, error=error)
        return Task(file, last)

    def _in_slices(self, done: Done) -> Iterator[Any]:
        """The output of a large file of saved results. If it fails on the way, `done` says so."""
        file = replace(done.file, name="slice.jsonl", open=io.BytesIO)
        try:
            with reaching(file.source), done.file.open() as stream:
                tasks = (
                    Task(replace(file, size=len(data)), Seen(file.source), data)
                    for data in results.slices(done.file.suffix, stream)
                )
                with closing(pool.run(self.workers, tasks, in_order=True)) as outcomes:
                    for part in outcomes:
                        assert isinstance(part, Done)
                        if part.error and not isinstance(part.error, Skipped):
                            raise part.error
                        self.report.warnings += part.warnings
                        yield from part.output or ()
        except InputError as error:
            if error.source != file.source:  # The model or the scheduler, which ends the run.
                raise
            done.digest, done.error = None, error
            self.report.add(error)


def _digest_if_large_result(file: File) -> str | None:
    if file.size <= LARGE_RESULTS or file.suffix not in (".jsonl", ".parquet"):
        return None
    with reaching(file.source), file.open() as stream:
        if not results.can_be_sliced(file.suffix, stream):
            return None
        stream.seek(0)
        return digest_of(iter(partial(stream.read, 1 << 20), b""))
