"""Options that several commands share."""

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
