from pathlib import Path
from typing import Annotated, Literal

import typer

from faisla.cli.destination import opened
from faisla.cli.messages import say
from faisla.cli.options import RolesOption
from faisla.library.search import Library
from faisla.present.hits import write_hits
from faisla.present.records import to_json


def search(
    query: Annotated[list[str], typer.Argument(help='Words, "quoted phrases" and provisions.')],
    library: Annotated[Path, typer.Option(metavar="FILE", help="A file made by faisla index.")],
    role: RolesOption = None,
    limit: Annotated[int, typer.Option(min=1, help="The most hits to show.")] = 20,
    format: Annotated[Literal["text", "json"], typer.Option("--format", "-f")] = "text",
) -> None:
    """Find the passages of a library that best match a query."""
    with Library(library) as searched:
        hits = [hit.to_dict() for hit in searched.search(" ".join(query), role or (), limit)]
    with opened("-") as out:
        if format == "json":
            out.write(to_json(hits) + b"\n")
        elif hits:
            write_hits(hits, out)
        else:
            say("no passage holds all of these words")
