"""What the commands that take many files share: their options and their last words."""

from typing import Annotated

import typer

from faisla.cli.messages import say
from faisla.library.report import Report

JobsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cores to use; by default, all.")
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Label on this Dask scheduler's workers.")
]
TimeoutOption = Annotated[
    float, typer.Option(metavar="SECONDS", help="Of many files, give up one that takes longer.")
]

_FAILURES_SHOWN = 20


def conclude(report: Report, did: str | None = None, table: str | None = None) -> None:
    """Say what was left out and what was done, and exit with 1 if a file failed."""
    for line in [*report.notes(), *report.failures[: _FAILURES_SHOWN if table else None]]:
        say(line)
    if did:
        counts = [f"{report.done:,} {did}", f"{report.unchanged:,} unchanged"]
        failed = f"{len(report.failures):,} failed" + (f" (see {table})" if table else "")
        say(", ".join([*counts, failed] if report.failures else counts))
    if report.failures:
        raise typer.Exit(1)
