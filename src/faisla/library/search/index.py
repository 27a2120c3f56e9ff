"""Putting files, or a batch's output, into a library."""

import sqlite3
import time
from contextlib import closing
from itertools import groupby
from pathlib import Path

from faisla.files import Inputs, StrPath
from faisla.judgment import Judgment
from faisla.library.batch.run import Done, Job, run
from faisla.library.batch.stores import locate
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.search import database, results, shelf
from faisla.library.search.entries import Entry, entries
from faisla.library.seen import Seen, SeenFiles, explaining

_SECONDS_A_TRANSACTION = 2


def index_files(inputs: Inputs, library: StrPath, options: Options | None = None) -> Report:
    """Add what is new or changed under `inputs` to a library, which is made if need be.

    Judgments are labelled; what `faisla label` wrote is taken as it is.
    """
    job, report, path = Job.of(options or Options(), _sourced_entries), Report(), Path(library)
    with explaining(path), closing(database.connect(path, create=True)) as connection:
        indexer, own = _Indexer(connection, job, report), {locate(path).source}
        outcomes = run(inputs, job, report, indexer.seen, own, "Indexing", indexer.commit_if_due)
        with closing(outcomes):
            for done in outcomes:
                indexer.add(done)
        if report.done:
            shelf.forget_unused_roles(connection)
        connection.commit()
    return report


def _sourced_entries(judgments: list[Judgment], data: bytes) -> list[tuple[str, bool, Entry]]:
    made = zip(judgments, entries(judgments), strict=True)
    return [(str(judgment.source), judgment.id is not None, entry) for judgment, entry in made]


class _Indexer:
    """Commits every few seconds, and only between files: a stopped run loses just those."""

    def __init__(self, connection: sqlite3.Connection, job: Job, report: Report) -> None:
        self.connection, self.job, self.report = connection, job, report
        self.seen = SeenFiles(connection)
        self.begun_at = 0.0
        # Spilling the cache before a commit would lock searches out until that commit.
        connection.execute("PRAGMA cache_size = -100000")

    def add(self, done: Done) -> None:
        file = done.file

        def origin(made: tuple[str, bool, Entry]) -> str:
            return made[0] if made[0] == file.source else results.origin(file, *made[:2])

        for name, group in groupby(done.output or (), origin):
            self._put(name, [entry for *_, entry in group])
            self.commit_if_due()
        if done.error:
            return
        if done.output is None:
            self.report.unchanged += 1
        else:
            for source in self.seen.former_names(done.digest, file.source):
                self._begin()
                shelf.remove(self.connection, source)
                self.seen.put(Seen(source))
        if done.digest:
            self._begin()
            self.seen.put(Seen(file.source, file.stamp, done.digest, self.job.settings))
        self.commit_if_due()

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
