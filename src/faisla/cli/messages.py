"""What commands say on standard error."""

import sys

from faisla.library.report import Report
from faisla.present.escape import for_terminal

_FAILURES_SHOWN = 20


def say(message: object) -> None:
    """One line, whatever a file's name or a library's message holds."""
    print("faisla:", for_terminal(" ".join(str(message).split())), file=sys.stderr)


def conclude(report: Report, did: str | None = None) -> None:
    """Say what was left out and what was done, and exit with 1 if a file failed."""
    table = report.failures_table
    failures = report.failures[: _FAILURES_SHOWN if table else None]
    for line in [*report.notes(), *report.warnings, *failures]:
        say(line)
    if did:
        counts = [f"{report.done:,} {did}", f"{report.unchanged:,} unchanged"]
        if warned := len({warning.source for warning in report.warnings}):
            counts.append(f"{warned:,} with warnings")
        if report.failures:
            counts.append(f"{len(report.failures):,} failed" + (f" (see {table})" if table else ""))
        say(", ".join(counts))
    if report.failures:
        sys.exit(1)
