from functools import partial
from typing import Annotated

import typer

from faisla.briefing import make_brief
from faisla.cli import destination
from faisla.cli.messages import conclude
from faisla.cli.options import (
    InputsArgument,
    JobsOption,
    ModelOption,
    PresplitOption,
    SchemeOption,
    TimeoutOption,
)
from faisla.errors import UsageError
from faisla.library.options import TIMEOUT, Options
from faisla.library.report import Report
from faisla.library.stream import are_several, render_files
from faisla.present.brief import Name, named_by, write_briefs


def brief(
    inputs: InputsArgument,
    out: Annotated[
        str | None, typer.Option("--out", "-o", metavar="OUT", help="One file for all the briefs.")
    ] = None,
    format: Annotated[
        Name | None,
        typer.Option("--format", "-f", help="By default, the one OUT's suffix names, else text."),
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="The most words in all sections.")] = 500,
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    presplit: PresplitOption = False,
    jobs: JobsOption = None,
    timeout: TimeoutOption = TIMEOUT,
) -> None:
    """Say what was decided and why, in the court's own words."""
    if out and destination.is_folder(out):
        raise UsageError(f"{out}: briefs go into one file; name it, as in -o briefs.docx")
    destination.refuse_an_input(out, inputs)
    write = partial(write_briefs, format or named_by(out), several=are_several(inputs))
    options = Options(
        model, scheme, presplit=presplit, jobs=jobs, timeout=timeout, keep_build_labels=True
    )
    report = Report()
    briefs = render_files(inputs, partial(make_brief, words=words), report, options, leave_out=out)
    destination.write(out, briefs, write)
    conclude(report)
