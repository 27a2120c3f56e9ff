"""Labelling into the folder OUT, in a run that can be stopped at any moment and resumed.

Results are put into `layouts` by `commits`, and `failures` are listed beside them.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from faisla.errors import InputError, UsageError, naming
from faisla.files import Inputs, StrPath, listed
from faisla.library.batch.journal import FOLDER, Journal
from faisla.library.batch.output.commits import Committer
from faisla.library.batch.output.failures import list_failures
from faisla.library.batch.output.layouts import layout_for
from faisla.library.batch.run import Job, run
from faisla.library.batch.stores import Location, is_named_by, locate
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.seen import explaining
from faisla.present.formats import FORMATS, Name


def label_archive(
    inputs: Inputs, out: StrPath, format: Name = "jsonl", options: Options | None = None
) -> Report:
    """Label the files under `inputs` into the folder `out`, but for those it already holds.

    Both may be fsspec URLs. A file that fails is in the report and in `out/_failures.csv`.
    """
    if format not in FORMATS:
        raise UsageError(f"there is no format '{format}'; the formats are {', '.join(FORMATS)}")
    given, folder, layout = listed(inputs), locate(out), layout_for(format)
    if is_named_by(given, folder):
        raise UsageError(f"{folder.source}: it is an input; give another folder for the results")
    job, report = Job.of(options or Options(), layout.render), Report()
    was_batch = folder.url is None and Path(folder.path, FOLDER).is_dir()
    with (
        nullcontext() if folder.url else _locked(folder),
        explaining("the temporary folder"),
        closing(Journal(folder, format)) as journal,
    ):
        was_batch = was_batch or journal.last > 0
        committer = Committer(journal, layout, job.settings, report)
        outcomes = run(given, job, report, journal, journal, while_waiting=committer.commit_if_due)
        try:
            with closing(outcomes):
                for done in outcomes:
                    committer.add(done)
        finally:
            committer.commit()  # After Ctrl-C or a lost scheduler too.
        list_failures(folder, report, was_batch)
    return report


@contextmanager
def _locked(out: Location) -> Iterator[None]:
    """Keep other runs out. SQLite's lock works on every system, and ends with its process."""
    with naming(out.source):
        if Path(out.path).is_file():
            raise InputError(out.source, "it is a file, and a batch needs a folder")
        Path(out.path, FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        lock = sqlite3.connect(Path(out.path, FOLDER, "lock"), timeout=0)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        is_busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        cause = "another run is writing there" if is_busy else str(error)
        raise InputError(out.source, cause) from error
    with closing(lock):
        yield
