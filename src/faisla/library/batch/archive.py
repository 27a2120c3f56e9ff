"""Labelling an archive into a folder, in a run that can be stopped at any moment and resumed."""

from contextlib import closing
from functools import partial

from faisla.errors import InputError, UsageError
from faisla.files import StrPath
from faisla.library.batch.output.journal import FOLDER, Journal
from faisla.library.batch.output.layouts import layout_for
from faisla.library.batch.output.writer import Writer, write_failures
from faisla.library.batch.places import place
from faisla.library.batch.steps import plan, tally
from faisla.library.batch.walk import Inputs, places, walk
from faisla.library.batch.workers import pool
from faisla.library.batch.workers.job import Job
from faisla.library.ledger import explaining
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.present.formats import FORMATS, Name


def label_archive(
    inputs: Inputs, out: StrPath, format: Name = "jsonl", options: Options | None = None
) -> Report:
    """Label the files under `inputs` into the folder `out`, but for those it already holds.

    Both may be fsspec URLs. A file that fails is in the report and in `out/_failures.csv`.
    """
    if format not in FORMATS:
        raise UsageError(f"there is no format '{format}'; the formats are {', '.join(FORMATS)}")
    options = options or Options()
    given, folder, layout = places(inputs), place(out), layout_for(format)
    if any(folder.source == each.source for each in given):
        raise UsageError(f"{out}: it is an input; give another folder for the results")
    if folder.exists() and folder.status().kind != "folder":
        raise InputError(out, "it is a file, and a batch needs a folder")
    job, report = Job.of(options, layout.render), Report()
    files = partial(walk, given, leave_out=folder)
    with (
        pool.open_pool(job) as workers,
        (folder / FOLDER).locked(),
        explaining("the temporary folder"),
        closing(Journal(folder, format)) as journal,
    ):
        writer = Writer(journal, layout, job.settings)
        tasks = (plan(found, journal, job) for found in files())
        outcomes = pool.run(workers, tasks, while_waiting=writer.commit_if_due)
        bar = "Labelling" if options.progress else None
        try:
            for done in tally(outcomes, report, given, files, bar):
                writer.add(done)
                report.done += done.output is not None
                report.unchanged += done.output is None and not done.error
        finally:
            writer.commit()  # After Ctrl-C or a lost scheduler too.
        write_failures(folder, report.failures)
    return report
