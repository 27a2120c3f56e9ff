"""The steps that every run over many files shares: walk, leave out what is done, label, count."""

from collections.abc import Callable, Iterator
from functools import partial

from faisla.errors import InputError
from faisla.library.batch.places import Place
from faisla.library.batch.walk import Found
from faisla.library.batch.workers.job import Done, Job, Task
from faisla.library.batch.workers.pool import Outcome
from faisla.library.ledger import Ledger
from faisla.library.report import Report, Skipped
from faisla.progress import progress


def plan(found: Found, ledger: Ledger, job: Job) -> Task | Outcome:
    """A task for a file, unless its stamp shows that its last result still holds."""
    if isinstance(found, InputError):
        return found
    record = ledger.get(found.source)
    if record.settings != job.settings:
        return Task(found)
    if record.stamp and record.stamp == found.status.stamp:
        return Done(found)
    return Task(found, record.digest)


def tally(
    outcomes: Iterator[Outcome],
    report: Report,
    inputs: list[Place],
    walk: Callable[[], Iterator[Found]],
    bar: str | None,
) -> Iterator[Done]:
    """Put errors in the report. A progress bar titled `bar` gets its total from another `walk`."""
    if bar:
        outcomes = progress(outcomes, bar, total=partial(_count, walk))
    is_empty = True
    for outcome in outcomes:
        is_empty &= isinstance(outcome, Skipped)
        if error := outcome if isinstance(outcome, InputError) else outcome.error:
            report.add(error)
        if isinstance(outcome, Done):
            yield outcome
    if is_empty:
        report.failures += [InputError(given.source, "it holds no judgments") for given in inputs]


def _count(walk: Callable[[], Iterator[Found]]) -> int:
    return sum(1 for _ in walk())
