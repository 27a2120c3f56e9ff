"""Changing OUT in commits, so that a run stopped at any moment loses and doubles nothing."""

import csv
import io
import time
from collections import defaultdict
from functools import partial

from faisla.errors import InputError
from faisla.library.batch.output.journal import FAILURES, FOLDER, Journal, Line
from faisla.library.batch.output.layouts import Layout, Parts
from faisla.library.batch.places import STAGED, Place
from faisla.library.batch.workers.job import Done
from faisla.library.ledger import Record
from faisla.present.escape import for_spreadsheet

_BYTES_A_COMMIT = 48 << 20
_MOST_SECONDS_A_COMMIT = 60


class Writer:
    """The one writer of OUT. It gathers results, and commits them many at a time."""

    def __init__(self, journal: Journal, layout: Layout, settings: str) -> None:
        self.journal, self.layout, self.settings = journal, layout, settings
        self.out = journal.out
        self.waiting: list[Done] = []
        self.size = 0
        # Commits come soon in a short run, and seldom in a long one to keep its parts large.
        self.interval, self.committed_at = 1.0, time.monotonic()
        for name, file in (self.out / FOLDER).children() if (self.out / FOLDER).exists() else ():
            if name.endswith(STAGED):
                file.remove()
        if isinstance(layout, Parts):
            self._refuse_unknown_parts()

    def _refuse_unknown_parts(self) -> None:
        for name, part in self.out.children() if self.out.exists() else ():
            number = name.removeprefix("part-").removesuffix(f".{self.layout.format}")
            if name == f"part-{number}.{self.layout.format}" and (
                not number.isdecimal() or not 0 < int(number) <= self.journal.last
            ):
                cause = f"the journal in {FOLDER} does not know this part; give another folder"
                raise InputError(part.source, cause)

    def add(self, done: Done) -> None:
        if done.digest or (done.error and self.journal.outputs(done.file.source)):
            self.waiting.append(done)
            self.size += 1000 + sum(map(len, done.output or ()))
        self.commit_if_due()

    def commit_if_due(self) -> None:
        is_late = time.monotonic() > self.committed_at + self.interval
        if self.waiting and (is_late or self.size > _BYTES_A_COMMIT):
            self.commit()
            self.interval = min(2 * self.interval, _MOST_SECONDS_A_COMMIT)

    def commit(self) -> None:
        """Say in the journal what will change, change it, and say that it has.

        Stopped in between, the files count as unfinished: the next run takes them out of every
        output that may hold them and labels them again, so none is lost or doubled.
        """
        waiting, self.waiting, self.size = self.waiting, [], 0
        if not waiting:
            return
        number = self.journal.last + 1
        labelled = [done for done in waiting if done.output is not None]
        # A result also goes when its file has moved, or has changed and can no longer be read.
        outdated = [done.file.source for done in waiting if done.error or done.output is not None]
        outdated += [name for done in labelled for name in self.journal.former_names(done.digest)]
        old = {source: self.journal.outputs(source) for source in outdated}
        new = self._choose_names(labelled, number, old)

        # An unfinished file keeps its digest, by which it is known if it has moved.
        digests = {s: self.journal.get(s).digest for s in old}
        digests |= {done.file.source: done.digest for done in labelled}
        unfinished = [
            Line(Record(s, digest=digests[s]), sorted({*old[s], *new.get(s, ())})) for s in old
        ]
        self.journal.write(number, unfinished)
        holders = defaultdict(set)
        for source, names in old.items():
            for name in names:
                holders[name].add(source)
        for name, sources in holders.items():
            self.layout.forget(self.out, name, sources)
        self.layout.write(self.out, [(new[done.file.source], done.output) for done in labelled])

        finished = {source: Line(Record(source), []) for source in old}
        for file, digest, _, error in waiting:
            if not error:
                record = Record(file.source, file.status.stamp, digest, self.settings)
                names = (
                    new[file.source] if file.source in new else self.journal.outputs(file.source)
                )
                finished[file.source] = Line(record, names)
        self.journal.write(number, list(finished.values()))
        self.committed_at = time.monotonic()

    def _choose_names(
        self, labelled: list[Done], number: int, old: dict[str, list[str]]
    ) -> dict[str, list[str]]:
        """Each file's outputs. None takes the name of a file that is not its own."""
        chosen: set[str] = set()

        def is_free(own: set[str], name: str) -> bool:
            if name.lower() in chosen or name == FAILURES:
                return False
            return name in own or not (self.journal.is_taken(name) or (self.out / name).exists())

        new = {}
        for done in labelled:
            sources = [done.file.source, *self.journal.former_names(done.digest)]
            own = {name for source in sources for name in old.get(source, ())}
            new[done.file.source] = self.layout.names(done, number, partial(is_free, own))
            chosen.update(name.lower() for name in new[done.file.source])
        return new


def write_failures(out: Place, failures: list[InputError]) -> None:
    """The table of the latest run's failures, or no table where it had none."""
    if not failures:
        (out / FAILURES).remove()
        return
    table = io.StringIO()
    rows = sorted(
        (for_spreadsheet(error.source), for_spreadsheet(error.cause)) for error in failures
    )
    csv.writer(table).writerows([("source", "cause"), *rows])
    with (out / FAILURES).writing(out / FOLDER) as file:
        file.write(table.getvalue().encode())
