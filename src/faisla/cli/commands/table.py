from functools import partial
from pathlib import PurePath
from typing import cast, get_args

import click

from faisla.cli import destination, options
from faisla.cli.messages import conclude
from faisla.errors import UsageError, require_extra
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.table import case_rows
from faisla.present.cases import Name, write_table


@click.command()
@options.inputs
@options.out("The file to write.")
@options.format(get_args(Name), otherwise="csv")
@options.model
@options.presplit
@options.jobs
@options.scheduler
@options.timeout
def table(
    inputs: list[str],
    out: str | None,
    format: Name | None,
    model: str,
    presplit: bool,
    jobs: int | None,
    scheduler: str | None,
    timeout: float,
) -> None:
    """INPUTS are files, folders, archives, URLs, or - for standard input."""
    format = format or _named_by(out)
    if format == "parquet":
        require_extra("parquet", "pyarrow")
    if out and destination.is_folder(out):
        raise UsageError(f"{out}: it is a folder, and a table is one file")
    destination.refuse_an_input(out, inputs)
    chosen = Options(
        model, None, (), presplit, jobs, scheduler, timeout, bool(out), keep_build_labels=True
    )
    report = Report()
    rows = case_rows(inputs, report, chosen, leave_out=out)
    destination.write(out, rows, partial(write_table, format))
    conclude(report)


def _named_by(out: str | None) -> Name:
    suffix = PurePath(out or "").suffix.lower().removeprefix(".")
    if suffix in ("json", "xls", "xlsx"):  # CSV under such a name would not open.
        raise UsageError(f"{out}: a table is written as {', '.join(get_args(Name))}")
    return cast(Name, suffix) if suffix in get_args(Name) else "csv"
