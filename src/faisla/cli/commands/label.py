from functools import partial
from pathlib import PurePath
from typing import Annotated

import typer

from faisla.cli import destination
from faisla.cli.messages import conclude
from faisla.cli.options import (
    InputsArgument,
    JobsOption,
    ModelOption,
    PresplitOption,
    RolesOption,
    SchedulerOption,
    SchemeOption,
    TimeoutOption,
)
from faisla.library.options import TIMEOUT, Options
from faisla.library.report import Report
from faisla.library.stream import are_several, as_it_is, render_files
from faisla.present import formats


def label(
    inputs: InputsArgument,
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
        from faisla.library.batch import label_archive
        from faisla.library.batch.stores import without_secrets

        report = label_archive(inputs, out, format, options)
        conclude(report, f"labelled into {without_secrets(out)}")
        return
    destination.refuse_an_input(out, inputs)
    report = Report()
    judgments = render_files(inputs, as_it_is, report, options, leave_out=out)
    destination.write(out, judgments, partial(formats.write, format, several=are_several(inputs)))
    conclude(report)
