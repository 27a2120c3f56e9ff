from pathlib import Path
from typing import Annotated

import typer

from faisla.cli.many import JobsOption, SchedulerOption, TimeoutOption, conclude
from faisla.cli.options import ModelOption, PresplitOption, SchemeOption
from faisla.library.options import TIMEOUT, Options


def index(
    inputs: Annotated[list[str], typer.Argument(help="Files, folders, or a batch's output.")],
    library: Annotated[Path, typer.Option(metavar="FILE", help="The file to make or add to.")],
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    presplit: PresplitOption = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = TIMEOUT,
) -> None:
    """Put judgments into a library that faisla search reads."""
    from faisla.library.search.index import index_files

    options = Options(model, scheme, (), presplit, jobs, scheduler, timeout, progress=True)
    conclude(index_files(inputs, library, options), f"indexed in {library}")
