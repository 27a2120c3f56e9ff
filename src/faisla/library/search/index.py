"""Putting files, or a batch's output, into a library."""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path

from faisla.errors import InputError
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.library.batch.places import place
from faisla.library.batch.steps import plan, tally
from faisla.library.batch.walk import File, Found, Inputs, places, walk
from faisla.library.batch.workers import pool
from faisla.library.batch.workers.job import Done, Job, Task
from faisla.library.ledger import Ledger, Record, explaining
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.search import database, results, shelf
from faisla.library.search.entries import Entry, entries

_SECONDS_A_TRANSACTION = 2


def index_files(inputs: Inputs, library: StrPath, options: Options | None = None) -> Report:
    """Add what is new or changed under `inputs` to a library, which is made if need be.

    Judgments are labelled; what `faisla label` wrote is taken as it is.
    """
    job, report = Job.of(options or Options(), entries), Report()
    given, path = places(inputs), Path(library)
    files = partial(walk, given, leave_out=place(path), results=results.SUFFIXES)
    with (
        pool.open_pool(job) as workers,
        explaining(path),
        closing(database.connect(path, create=True)) as connection,
    ):
        indexer = _Indexer(connection, job, report)
        outcomes = pool.run(
            workers, map(indexer.plan, files()), while_waiting=indexer.commit_if_due
        )
        bar = "Indexing" if job.options.progress else None
        for done in tally(outcomes, report, given, files, bar):
            indexer.add(done)
        if report.done:
            shelf.forget_unused_roles(connection)
        connection.commit()
    return report


class _Indexer:
    """Commits every few seconds, and only between files: a stopped run loses just those."""

    def __init__(self, connection: sqlite3.Connection, job: Job, report: Report) -> None:
        self.connection, self.job, self.report = connection, job, report
        self.ledger = Ledger(connection)
        self.begun_at = 0.0
        # Spilling the cache before a commit would lock searches out until that commit.
        connection.execute("PRAGMA cache_size = -100000")

    def plan(self, found: Found) -> Task | pool.Outcome:
        planned = plan(found, self.ledger, self.job)
        try:
            if isinstance(planned, Task) and results.holds_results(planned.file.place):
                return Done(planned.file, output=results.read_results(planned.file.place))
        except InputError as error:
            return error
        return planned

    def add(self, done: Done) -> None:
        file, digest, output, error = done
        if error:
            return
        if output is None:
            self.report.unchanged += 1
        elif digest:
            self._put(file.source, output)
            for source in self.ledger.former_names(digest):
                shelf.remove(self.connection, source)
                self.ledger.put(Record(source))
        elif not self._put_results(file, output):
            return
        if digest or output is not None:
            self._begin()
            self.ledger.put(Record(file.source, file.status.stamp, digest, self.job.settings))
        self.commit_if_due()

    def _put_results(self, file: File, judgments: Iterable[Judgment]) -> bool:
        """False if the file could not be read to its end."""
        try:
            for origin, group in groupby(judgments, partial(results.origin, file.place)):
                self._put(origin, entries(list(group)))
                self.commit_if_due()
        except InputError as error:
            self.report.add(error)
            return False
        return True

    def _put(self, origin: str, made: list[Entry]) -> None:
        self._begin()
        is_new = shelf.put(self.connection, origin, made)
        self.report.done += is_new
        self.report.unchanged += not is_new

    def _begin(self) -> None:
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN IMMEDIATE")
            self.begun_at = time.monotonic()

    def commit_if_due(self) -> None:
        if time.monotonic() > self.begun_at + _SECONDS_A_TRANSACTION:
            self.connection.commit()
