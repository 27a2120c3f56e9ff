import os
from collections.abc import Generator
from contextlib import closing
from itertools import chain
from pathlib import PurePath
from typing import Annotated

import typer

from faisla import pipeline
from faisla.cli import destination
from faisla.cli.many import JobsOption, SchedulerOption, TimeoutOption, conclude
from faisla.cli.options import ModelOption, PresplitOption, RolesOption, SchemeOption
from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.library.options import THREAD_LIMITS, TIMEOUT, Options
from faisla.library.report import Report
from faisla.present import formats
from faisla.roles import check_roles

_FILES_WORTH_WORKERS = 10


def label(
    inputs: Annotated[list[str], typer.Argument(help="Files, folders, or - for standard input.")],
    out: Annotated[
        str | None,
        typer.Option(
            "--out", "-o", metavar="OUT", help="A file, or a folder (OUT/) for a resumable batch."
        ),
    ] = None,
    format: Annotated[
        formats.Name | None,
        typer.Option("--format", "-f", help="By default, the one OUT's suffix names, else text."),
    ] = None,
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    role: RolesOption = None,
    presplit: PresplitOption = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = TIMEOUT,
) -> None:
    """Give each sentence of a judgment its role."""
    format = format or formats.named_by(PurePath(out) if out else None)
    scheme = scheme or ("aila" if format == "aila" and model == "fast" else None)
    options = Options(model, scheme, role or (), presplit, jobs, scheduler, timeout, bool(out))
    if out and destination.is_folder(out):
        from faisla.library.batch import FAILURES, label_archive

        report = label_archive(inputs, out, format, options)
        conclude(report, f"labelled into {out}", table=f"{out.removesuffix('/')}/{FAILURES}")
        return

    if out:
        destination.refuse_an_input(out, inputs)
    report, has_folder = Report(), any(map(os.path.isdir, inputs))
    are_many = len(inputs) >= _FILES_WORTH_WORKERS and "-" not in inputs
    if scheduler or has_folder or are_many or any("://" in path for path in inputs):
        from faisla.library.batch import label_files

        judgments = label_files(inputs, report, options)
    else:
        judgments = _label_here(inputs, report, options)
    with closing(judgments):
        # With nothing to write, an earlier OUT stays as it is.
        if (first := next(judgments, None)) is not None:
            with destination.opened(out) as file:
                several = has_folder or len(inputs) > 1
                formats.write(format, chain([first], judgments), file, several)
    conclude(report)


def _label_here(
    inputs: list[str], report: Report, options: Options
) -> Generator[Judgment, None, None]:
    """A few files are done sooner than a worker starts."""
    if options.jobs:
        os.environ.update(dict.fromkeys(THREAD_LIMITS, str(options.jobs)))
    model = pipeline.load(options.model, options.scheme, threads=options.cores)
    roles = check_roles(options.roles, model.roles)
    for path in inputs:
        try:
            for read in pipeline.read_all(path, options.presplit):
                judgment = pipeline.labelled(read, model)
                yield judgment.only(roles) if roles else judgment
        except InputError as error:
            report.add(error)
