from pathlib import Path

import click

from faisla.cli import options
from faisla.cli.messages import conclude, say
from faisla.errors import InputError
from faisla.library.options import Options
from faisla.library.search.index import index_files, remove_files


@click.command()
@options.inputs
@click.option(
    "--library", type=Path, required=True, metavar="FILE", help="The file to make or add to."
)
@click.option("--remove", is_flag=True, help="Take these files, folders or keys out instead.")
@options.model
@options.scheme
@options.presplit
@options.jobs
@options.scheduler
@options.timeout
def index(
    inputs: list[str],
    library: Path,
    remove: bool,
    model: str,
    scheme: str | None,
    presplit: bool,
    jobs: int | None,
    scheduler: str | None,
    timeout: float,
) -> None:
    """INPUTS are files, folders, archives, URLs, or - for standard input."""
    if remove:
        _remove(inputs, library)
        return
    chosen = Options(model, scheme, (), presplit, jobs, scheduler, timeout, progress=True)
    conclude(index_files(inputs, library, chosen), f"indexed in {library}")


def _remove(inputs: list[str], library: Path) -> None:
    removed = remove_files(inputs, library, progress=True)
    for copy in removed.copies:
        say(f"{copy}: this copy keeps the text in the library; remove it too to be rid of that")
    say(f"{removed.judgments:,} removed from {library}")
    if removed.unknown:
        raise InputError(library, f"it has nothing from {', '.join(removed.unknown)}")
