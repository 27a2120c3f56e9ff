"""The one progress bar, on standard error."""

import time
from collections.abc import Callable, Iterable, Iterator
from operator import length_hint
from threading import Thread

_SECONDS_A_LINE = 60


def progress[Item](
    items: Iterable[Item],
    description: str,
    total: int | Callable[[], int] | None = None,
    done: int = 0,
) -> Iterator[Item]:
    """Yield the items while showing the count, the rate and the time left.

    `done` is for resumed work. A `total` that is slow to count may be a function, which runs
    beside the work.
    """
    from rich import progress as bars
    from rich.console import Console
    from rich.text import Text

    class Rate(bars.ProgressColumn):
        def render(self, task: bars.Task) -> Text:
            rate = task.finished_speed or task.speed
            return Text(
                "" if not rate else f"{rate:,.1f}/s" if rate >= 1 else f"{1 / rate:,.0f} s each"
            )

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        Rate(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
    )
    console = Console(stderr=True)
    with bars.Progress(
        *columns, console=console, redirect_stdout=False, refresh_per_second=4
    ) as bar:
        task = bar.add_task(description, total=None, completed=done)
        if callable(total):
            Thread(target=lambda: bar.update(task, total=total()), daemon=True).start()
        else:
            bar.update(task, total=total or length_hint(items) or None)
        logged_at = time.monotonic()
        for item in items:
            yield item
            bar.advance(task)
            # A log file cannot be redrawn, so it gets a line now and then.
            if not console.is_interactive and time.monotonic() > logged_at + _SECONDS_A_LINE:
                console.print(bar.get_renderable())
                logged_at = time.monotonic()
