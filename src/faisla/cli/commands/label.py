import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from faisla import pipeline
from faisla.cli.messages import say
from faisla.cli.options import ModelOption, PresplitOption, RolesOption, SchemeOption
from faisla.errors import InputError, UsageError, naming
from faisla.files import replacing
from faisla.judgment import Judgment
from faisla.present import formats
from faisla.roles import check_roles


def label(
    inputs: Annotated[list[str], typer.Argument(help="Files, or - for standard input.")],
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Write here.")] = None,
    format: Annotated[
        formats.Name | None,
        typer.Option("--format", "-f", help="By default, the one OUT's suffix names, else text."),
    ] = None,
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    role: RolesOption = None,
    presplit: PresplitOption = False,
) -> None:
    """Give each sentence of a judgment its role."""
    format = format or formats.named_by(out)
    if out and out.exists() and any(Path(i).exists() and out.samefile(i) for i in inputs):
        raise UsageError(f"{out}: it is an input, and inputs are never overwritten")
    labeller = pipeline.load(
        model, scheme or ("aila" if format == "aila" and model == "fast" else None)
    )
    roles = check_roles(role or [], labeller.roles)
    failures = []

    def labelled() -> Iterator[Judgment]:
        for path in inputs:
            try:
                for judgment in labeller.label_many(pipeline.read_all(path, presplit)):
                    yield judgment.only(roles) if roles else judgment
            except InputError as error:
                say(error)
                failures.append(error)

    judgments = labelled()
    # With nothing to write, an earlier OUT stays as it is.
    if (first := next(judgments, None)) is not None:
        with replacing(out) if out else naming("standard output") as file:
            formats.write(
                format, chain([first], judgments), file or sys.stdout.buffer, len(inputs) > 1
            )
    if failures:
        raise typer.Exit(1)
