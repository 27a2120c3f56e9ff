"""Options that several commands share."""

import glob
import os
from pathlib import Path
from typing import Annotated

import typer

from faisla.files import is_url


def _expanded(inputs: list[str]) -> list[str]:
    """Windows' shells leave *.pdf to the program. Brackets, as in [2024]*.pdf, stay brackets."""
    paths = []
    for typed in inputs:
        is_pattern = not (is_url(typed) or os.path.lexists(typed)) and {"*", "?"} & {*typed}
        matches = glob.glob(typed.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        paths += sorted(matches) or [typed]
    return paths


InputsArgument = Annotated[
    list[str],
    typer.Argument(callback=_expanded, help="Files, folders, archives, URLs, or - for stdin."),
]
JobsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cores to use; by default, all.")
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Label on this Dask scheduler's workers.")
]
TimeoutOption = Annotated[
    float, typer.Option(metavar="SECONDS", help="Of many files, give up one that takes longer.")
]
ModelOption = Annotated[
    str, typer.Option("--model", metavar="NAME|DIR", help="A bundled model or a model folder.")
]
SchemeOption = Annotated[
    str | None, typer.Option(metavar="build|aila", help="The set of roles; by default, build.")
]
PresplitOption = Annotated[bool, typer.Option("--presplit", help="Read one sentence a line.")]
RolesOption = Annotated[
    list[str] | None,
    typer.Option("--role", metavar="ROLE", help="Keep only this role. May be repeated."),
]
LibraryOption = Annotated[Path, typer.Option(metavar="FILE", help="A file made by faisla index.")]
EpochsOption = Annotated[int | None, typer.Option(min=1, help="Passes over the corpus.")]
MembersOption = Annotated[int | None, typer.Option(min=1, help="Networks in the ensemble.")]
SeedOption = Annotated[int | None, typer.Option(min=0, max=2**31, help="The random seed.")]
UnlabelledOption = Annotated[
    list[Path] | None,
    typer.Option(help="fast: a folder or tar archive of judgments as text. May be repeated."),
]
EncoderOption = Annotated[
    str | None,
    typer.Option(metavar="NAME|DIR", help="The encoder to tune; for fast, as a teacher."),
]
