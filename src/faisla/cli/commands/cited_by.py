from typing import Annotated, Literal

import typer

from faisla.cli.destination import opened
from faisla.cli.messages import say
from faisla.cli.options import LibraryOption
from faisla.library.search import Library
from faisla.present.hits.terminal import write_citing
from faisla.present.hits.wording import ONLY_THIS_LIBRARY, counted
from faisla.present.records import to_json


def cited_by(
    case: Annotated[list[str], typer.Argument(help="A name, a citation, both, or a hit's key.")],
    library: LibraryOption,
    format: Annotated[Literal["text", "json"], typer.Option("--format", "-f")] = "text",
) -> None:
    """List the judgments of a library that cite a case: how, and in which sentence."""
    with Library(library, progress=True) as searched:
        found = [citing.to_dict() for citing in searched.cited_by(" ".join(case))]
    with opened("-") as out:
        if format == "json":
            out.write(to_json(found) + b"\n")
        else:
            write_citing(found, out)
            say(f"cited in {counted(len(found), 'judgment')}. {ONLY_THIS_LIBRARY}")
