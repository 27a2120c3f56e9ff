"""Putting files, or saved results, into a library, and taking them out."""

import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from faisla.files import Inputs, StrPath, is_url, listed
from faisla.library.batch.run import Done, Job, run
from faisla.library.batch.stores import locate, printable
from faisla.library.batch.walk import File
from faisla.library.options import Options
from faisla.library.report import Report, Skipped, Unread
from faisla.library.search.store import database, records, removal, writing
from faisla.library.search.store.entries import Entry, entries
from faisla.library.search.store.removal import Removal
from faisla.library.seen import Seen, SeenFiles, explaining

_SECONDS_A_TRANSACTION = 2


def index_files(inputs: Inputs, library: StrPath, options: Options | None = None) -> Report:
    """Add what is new or changed under `inputs` to a library, which is made if need be.

    Judgments are labelled. Saved results and BUILD files keep their labels and corrections.
    """
    options = replace(options or Options(), roles=(), keep_build_labels=True)
    job, report, path = Job.of(options, entries), Report(), Path(library)
    with (
        explaining(path),
        closing(database.connect(path, create=True, progress=options.progress)) as connection,
    ):
        indexer, own = _Indexer(connection, job, report), {locate(path).source}
        outcomes = run(inputs, job, report, indexer.seen, own, "Indexing", indexer.commit_if_due)
        with closing(outcomes):
            for done in outcomes:
                indexer.add(done)
        indexer.finish()
    return report


def remove_files(inputs: Inputs, library: StrPath, progress: bool = False) -> Removal:
    """Take out the judgments of these files or folders, which need not exist, or of these keys."""
    names = {printable(str(typed)): locate(typed).source for typed in listed(inputs)}
    path = Path(library)
    with explaining(path), closing(database.connect(path, progress=progress)) as connection:
        with database.transaction(connection):
            removed = removal.remove(connection, names)
        if removed.judgments:  # An earlier release may have left their text in free pages.
            connection.execute("VACUUM")
    return removed


class _Indexer:
    """Commits every few seconds, and only between judgments: a stopped run loses just those."""

    def __init__(self, connection: sqlite3.Connection, job: Job, report: Report) -> None:
        self.connection, self.job, self.report = connection, job, report
        self.seen = SeenFiles(connection)
        self.begun_at = 0.0
        # Spilling the cache before a commit would lock searches out until that commit.
        connection.execute("PRAGMA cache_size = -100000")

    def add(self, done: Done) -> None:
        if done.output is not None:
            self._replace(done)
        elif not done.error:
            self.report.unchanged += 1
        elif isinstance(done.error, Skipped) and done.digest:  # As is a file's name before a move.
            self._begin()
            writing.forget_name(self.connection, done.file.source)
            self.seen.put(Seen(done.file.source))
        if done.digest and not done.error:
            self._begin()
            file = done.file
            self.seen.put(Seen(file.source, file.stamp, done.digest, self.job.settings))
        self.commit_if_due()

    def finish(self) -> None:
        self._begin()
        for source in writing.forget_orphans(self.connection):
            message = "it now holds another judgment, so the corrections to the last one are gone"
            self.report.warnings.append(Unread(source, None, message))
        if self.report.done:
            records.forget_unused_roles(self.connection)
        self.connection.commit()

    def _replace(self, done: Done) -> None:
        """Make a file's output all that the library has from it, under any of its names."""
        file, connection = done.file, self.connection
        former_names = self.seen.former_names(done.digest, file.source)
        self._begin()
        for name in former_names:
            writing.rename(connection, name, file.source)
        taken: Counter[str] = Counter()
        own, effects = set(), set()
        for entry in done.output:
            origin = _origin(file, entry, taken)
            self._begin()
            effect = writing.put(connection, origin, entry)
            if effect not in ("written", "unchanged"):
                message = f"it has {effect} of {entry.source}, so the library keeps its own version"
                self.report.warnings.append(Unread(file.source, None, message))
            if origin.is_saved:
                self._count(effect == "written")
            else:
                own.add(origin.name)
                effects.add(effect)
            self.commit_if_due()
        self._begin()
        if own:
            self._count(bool(former_names) or "written" in effects)
        stale = writing.origins_in(connection, file.source) - own if own else set()
        for name in former_names:
            stale |= writing.origins_in(connection, name)
            self.seen.put(Seen(name))
        for name in stale:
            writing.unlink(connection, name)

    def _count(self, is_new: bool) -> None:
        self.report.done += is_new
        self.report.unchanged += not is_new

    def _begin(self) -> None:
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN IMMEDIATE")
            self.begun_at = time.monotonic()

    def commit_if_due(self) -> None:
        if time.monotonic() > self.begun_at + _SECONDS_A_TRANSACTION:
            self.connection.commit()


def _origin(file: File, entry: Entry, taken: Counter[str]) -> writing.Origin:
    """A saved result stands in for its source, if that names one file wherever it is read."""
    source = entry.source or file.source
    if source == file.source:
        return writing.Origin(writing.name_within(source, entry, taken), source, time.time())
    is_whole = (
        PurePosixPath(source).is_absolute() or PureWindowsPath(source).drive or is_url(source)
    )
    name = writing.name_within(source if is_whole else f"{file.source}#{source}", entry, taken)
    return writing.Origin(name, file.source, file.modified or time.time(), is_saved=True)
