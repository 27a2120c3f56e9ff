"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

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
EpochsOption = Annotated[int | None, typer.Option(min=1, help="Passes over the corpus.")]
MembersOption = Annotated[int | None, typer.Option(min=1, help="Networks in the ensemble.")]
SeedOption = Annotated[int | None, typer.Option(min=0, max=2**31, help="The random seed.")]
UnlabelledOption = Annotated[
    list[Path] | None,
    typer.Option(help="fast: a folder or tar archive of judgments as text. May be repeated."),
]
EncoderOption = Annotated[
    str | None, typer.Option(metavar="NAME|DIR", help="tuereuth, jain: the encoder to tune.")
]
