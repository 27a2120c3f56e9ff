from functools import partial
from pathlib import PurePath
from typing import Annotated, cast, get_args

import typer

from faisla.cli import destination
from faisla.cli.messages import conclude
from faisla.cli.options import (
    InputsArgument,
    JobsOption,
    ModelOption,
    PresplitOption,
    SchedulerOption,
    TimeoutOption,
)
from faisla.errors import UsageError, require_extra
from faisla.library.options import TIMEOUT, Options
from faisla.library.report import Report
from faisla.library.table import case_rows
from faisla.present.cases import Name, write_table


def table(
    inputs: InputsArgument,
    out: Annotated[
        str | None, typer.Option("--out", "-o", metavar="OUT", help="The file to write.")
    ] = None,
    format: Annotated[
        Name | None,
        typer.Option("--format", "-f", help="By default, the one OUT's suffix names, else csv."),
    ] = None,
    model: ModelOption = "fast",
    presplit: PresplitOption = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = TIMEOUT,
) -> None:
    """Give one row a judgment, from files, saved labels or a library."""
    format = format or _named_by(out)
    if format == "parquet":
        require_extra("parquet", "pyarrow")
    if out and destination.is_folder(out):
        raise UsageError(f"{out}: it is a folder, and a table is one file")
    destination.refuse_an_input(out, inputs)
    options = Options(
        model, None, (), presplit, jobs, scheduler, timeout, bool(out), keep_build_labels=True
    )
    report = Report()
    rows = case_rows(inputs, report, options, leave_out=out)
    destination.write(out, rows, partial(write_table, format))
    conclude(report)


def _named_by(out: str | None) -> Name:
    suffix = PurePath(out or "").suffix.lower().removeprefix(".")
    if suffix in ("json", "xls", "xlsx"):  # CSV under such a name would not open.
        raise UsageError(f"{out}: a table is written as {', '.join(get_args(Name))}")
    return cast(Name, suffix) if suffix in get_args(Name) else "csv"
