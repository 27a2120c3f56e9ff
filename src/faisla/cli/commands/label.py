from functools import partial
from pathlib import PurePath

import click

from faisla.cli import destination, options
from faisla.cli.messages import conclude
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.stream import are_several, as_it_is, render_files
from faisla.present import formats


@click.command()
@options.inputs
@options.out("A file, or a folder (OUT/) for a resumable batch.")
@options.format(formats.FORMATS, otherwise="text")
@options.model
@options.scheme
@options.role
@options.presplit
@options.jobs
@options.scheduler
@options.timeout
def label(
    inputs: list[str],
    out: str | None,
    format: formats.Name | None,
    model: str,
    scheme: str | None,
    role: tuple[str, ...],
    presplit: bool,
    jobs: int | None,
    scheduler: str | None,
    timeout: float,
) -> None:
    """INPUTS are files, folders, archives, URLs, or - for standard input."""
    format = format or formats.named_by(PurePath(out) if out else None)
    scheme = scheme or ("aila" if format == "aila" and model == "fast" else None)
    chosen = Options(model, scheme, role, presplit, jobs, scheduler, timeout, bool(out))
    if out and destination.is_folder(out):
        from faisla.library.batch import label_archive
        from faisla.library.batch.stores import without_secrets

        report = label_archive(inputs, out, format, chosen)
        conclude(report, f"labelled into {without_secrets(out)}")
        return
    destination.refuse_an_input(out, inputs)
    report = Report()
    judgments = render_files(inputs, as_it_is, report, chosen, leave_out=out)
    destination.write(out, judgments, partial(formats.write, format, several=are_several(inputs)))
    conclude(report)
