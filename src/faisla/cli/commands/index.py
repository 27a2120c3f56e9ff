from pathlib import Path
from typing import Annotated

import typer

from faisla.cli.messages import conclude, say
from faisla.cli.options import (
    InputsArgument,
    JobsOption,
    ModelOption,
    PresplitOption,
    SchedulerOption,
    SchemeOption,
    TimeoutOption,
)
from faisla.errors import InputError
from faisla.library.options import TIMEOUT, Options


def index(
    inputs: InputsArgument,
    library: Annotated[Path, typer.Option(metavar="FILE", help="The file to make or add to.")],
    remove: Annotated[
        bool, typer.Option("--remove", help="Take these files, folders or keys out instead.")
    ] = False,
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    presplit: PresplitOption = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = TIMEOUT,
) -> None:
    """Put judgments into a library that faisla search reads, or take them out."""
    from faisla.library.search.index import index_files

    if remove:
        _remove(inputs, library)
        return
    options = Options(model, scheme, (), presplit, jobs, scheduler, timeout, progress=True)
    conclude(index_files(inputs, library, options), f"indexed in {library}")


def _remove(inputs: list[str], library: Path) -> None:
    from faisla.library.search.index import remove_files

    removed = remove_files(inputs, library, progress=True)
    for copy in removed.copies:
        say(f"{copy}: this copy keeps the text in the library; remove it too to be rid of that")
    say(f"{removed.judgments:,} removed from {library}")
    if removed.unknown:
        raise InputError(library, f"it has nothing from {', '.join(removed.unknown)}")
