"""Changing OUT in commits, so that a run stopped at any moment loses and doubles nothing."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from faisla.errors import InputError
from faisla.files import PARTIAL
from faisla.library.batch.journal import FAILURES, FOLDER, Journal, Line, Outputs
from faisla.library.batch.output.layouts import Layout, Parts
from faisla.library.batch.run import Done
from faisla.library.batch.stores import Missing, reaching
from faisla.library.report import Report
from faisla.library.seen import Seen

_BYTES_A_COMMIT = 48 << 20
_MOST_SECONDS_A_COMMIT = 60


class Committer:
    """The one writer of OUT. It gathers results, and commits them many at a time."""

    def __init__(self, journal: Journal, layout: Layout, settings: str, report: Report) -> None:
        self.journal, self.layout, self.settings, self.report = journal, layout, settings, report
        self.out = journal.out
        self.waiting: list[Done] = []
        self.held: set[str] = set()  # The sources of the waiting judgments.
        self.size = 0
        # Commits come soon in a short run, and seldom in a long one to keep its parts large.
        self.interval, self.committed_at = 1.0, time.monotonic()
        for name in (self.out / FOLDER).names():
            if name.endswith(PARTIAL):
                (self.out / FOLDER / name).remove()
        if isinstance(layout, Parts):
            self._refuse_unknown_parts()

    def _refuse_unknown_parts(self) -> None:
        for name in self.out.names():
            is_part = name.startswith("part-") and name.endswith(self.layout.suffix)
            if is_part and not self.journal.spellings(name):
                cause = f"the journal in {FOLDER} does not know this part; give another folder"
                raise InputError((self.out / name).source, cause)

    def add(self, done: Done) -> None:
        pieces = list(done.output or ())
        done.output = None if done.output is None or done.error else pieces
        self.report.unchanged += done.output is None and not done.error
        # A part gives up judgments by their source, so two files must not bring it the same one.
        if not self.held.isdisjoint(piece.source for piece in pieces):
            self.commit()
        if done.digest and (not done.error or self.journal.outputs(done.file.source)):
            self.waiting.append(done)
            self.held.update(piece.source for piece in pieces)
            self.size += 1000 + sum(len(piece.data) for piece in pieces)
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
        waiting, self.waiting, self.held, self.size = self.waiting, [], set(), 0
        if waiting:
            _Commit(self, waiting).make()
            self.committed_at = time.monotonic()


class _Commit:
    def __init__(self, committer: Committer, waiting: list[Done]) -> None:
        self.journal, self.layout = committer.journal, committer.layout
        self.report, self.out = committer.report, committer.out
        self.number = self.journal.last + 1
        self.finished = [
            Seen(d.file.source, d.file.stamp, d.digest, committer.settings)
            for d in waiting
            if not d.error
        ]
        self.labelled = {d.file.source: d for d in waiting if d.output is not None}
        # A result also goes when its file has moved, or has changed and can no longer be read.
        self.former = {s: self.journal.former_names(d.digest, s) for s, d in self.labelled.items()}
        outdated = [d.file.source for d in waiting if d.error or d.output is not None]
        outdated += [name for names in self.former.values() for name in names]
        self.old = {source: self.journal.outputs(source) for source in outdated}
        self.new: dict[str, Outputs] = {}
        self.pieces: dict[str, list[tuple[str, bytes]]] = defaultdict(list)
        self.chosen: set[str] = set()
        self.blocked: set[str] = set()

    def make(self) -> None:
        for source, done in self.labelled.items():
            self._place(source, done)
        unfinished = {source: self._unfinished(source) for source in self.old}
        self.journal.write(self.number, list(unfinished.values()))
        self._take_out_old()
        for name, pieces in self.pieces.items():
            kept = [(source, data) for source, data in pieces if source not in self.blocked]
            with self._unless_in_use({source for source, _ in kept}):
                self._write(name, [data for _, data in kept])
        lines = {source: Line(Seen(source), {}) for source in self.old}
        for seen in self.finished:
            outputs = self.new.get(seen.source) or self.journal.outputs(seen.source)
            lines[seen.source] = Line(seen, outputs)
        lines |= {source: unfinished[source] for source in self.blocked}
        self.journal.write(self.number, list(lines.values()))
        self.report.done += len(self.labelled.keys() - self.blocked)

    def _place(self, source: str, done: Done) -> None:
        """Choose a file's outputs. None takes the name of a file that is not its own."""
        own = {name for each in [source, *self.former[source]] for name in self.old[each]}
        names = self.layout.names(done, self.number, partial(self._is_free, own))
        self.new[source] = {}
        for name, piece in zip(names, done.output, strict=True):
            self.chosen.add(name.lower())
            self.new[source].setdefault(name, []).append(piece.source)
            self.pieces[name].append((source, piece.data))

    def _is_free(self, own: set[str], name: str) -> bool:
        if name.lower() in self.chosen or name == FAILURES:
            return False
        return name in own or not (self.journal.spellings(name) or self.journal.exists(name))

    def _unfinished(self, source: str) -> Line:
        # It keeps its digest, by which it is known if it has moved.
        digest = (self.labelled.get(source) or self.journal.get(source)).digest
        return Line(Seen(source, digest=digest), self.old[source] | self.new.get(source, {}))

    def _take_out_old(self) -> None:
        owners = defaultdict(list)
        for source, outputs in self.old.items():
            for name in outputs.keys() - self.pieces.keys():  # The rest are replaced in one step.
                owners[name].append(source)
        for name, sources in owners.items():
            with self._unless_in_use(sources):
                held = {each for source in sources for each in self.old[source][name]}
                self._write(name, self._without(name, held))

    def _without(self, name: str, sources: set[str]) -> list[bytes]:
        part = self.out / name
        if isinstance(self.layout, Parts):
            with suppress(Missing), reaching(part.source), part.open() as file:
                try:
                    return self.layout.without(sources, file)
                except (ValueError, KeyError, TypeError) as error:
                    cause = "it is damaged; delete it, and its judgments will be labelled again"
                    raise InputError(part.source, cause) from error
        return []

    def _write(self, name: str, pieces: list[bytes]) -> None:
        if not pieces:
            return (self.out / name).remove()
        with (self.out / name).replacing(self.out / FOLDER) as file:
            return self.layout.write(pieces, file)

    @contextmanager
    def _unless_in_use(self, sources: Collection[str]) -> Iterator[None]:
        """Windows bars changes to a file that another program has open. Its sources must wait."""
        try:
            yield
        except InputError as error:
            if not isinstance(error.__cause__, PermissionError):
                raise
            cause = f"its result {error.source} is open in another program, or is read-only"
            for source in sorted({*sources} - self.blocked):
                self.report.add(InputError(source, cause))
            self.blocked.update(sources)
            self.blocked.update(s for s, old in self.former.items() if self.blocked & {*old})
