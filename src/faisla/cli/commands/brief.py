from functools import partial
from typing import get_args

import click

from faisla.briefing import make_brief
from faisla.cli import destination, options
from faisla.cli.messages import conclude
from faisla.errors import UsageError
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.library.stream import are_several, render_files
from faisla.present.brief import Name, named_by, write_briefs


@click.command()
@options.inputs
@options.out("One file for all the briefs.")
@options.format(get_args(Name), otherwise="text")
@click.option(
    "--words",
    type=options.POSITIVE,
    default=500,
    metavar="N",
    help="The most words in all sections.",
)
@options.model
@options.scheme
@options.presplit
@options.jobs
@options.timeout
def brief(
    inputs: list[str],
    out: str | None,
    format: Name | None,
    words: int,
    model: str,
    scheme: str | None,
    presplit: bool,
    jobs: int | None,
    timeout: float,
) -> None:
    """INPUTS are files, folders, archives, URLs, or - for standard input."""
    if out and destination.is_folder(out):
        raise UsageError(f"{out}: briefs go into one file; name it, as in -o briefs.docx")
    destination.refuse_an_input(out, inputs)
    write = partial(write_briefs, format or named_by(out), several=are_several(inputs))
    chosen = Options(
        model, scheme, presplit=presplit, jobs=jobs, timeout=timeout, keep_build_labels=True
    )
    report = Report()
    briefs = render_files(inputs, partial(make_brief, words=words), report, chosen, leave_out=out)
    destination.write(out, briefs, write)
    conclude(report)
