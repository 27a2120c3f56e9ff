from pathlib import Path
from typing import Annotated

import typer

from faisla.cli.messages import conclude
from faisla.cli.options import (
    InputsArgument,
    JobsOption,
    ModelOption,
    PresplitOption,
    SchedulerOption,
    SchemeOption,
    TimeoutOption,
)
from faisla.library.options import TIMEOUT, Options


def index(
    inputs: InputsArgument,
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
