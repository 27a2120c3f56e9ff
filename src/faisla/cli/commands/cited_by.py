from pathlib import Path

import click

from faisla.cli import options
from faisla.cli.destination import opened
from faisla.cli.messages import say
from faisla.library.search import Library
from faisla.present.hits.terminal import write_citing
from faisla.present.hits.wording import ONLY_THIS_LIBRARY, counted
from faisla.present.records import to_json


@click.command()
@click.argument("case", nargs=-1, required=True)
@options.library
@options.text_or_json
def cited_by(case: tuple[str, ...], library: Path, format: str) -> None:
    """CASE is a name, a citation, both, or a hit's key."""
    with Library(library, progress=True) as searched:
        found = [citing.to_dict() for citing in searched.cited_by(" ".join(case))]
    with opened("-") as out:
        if format == "json":
            out.write(to_json(found) + b"\n")
        else:
            write_citing(found, out)
            say(f"cited in {counted(len(found), 'judgment')}. {ONLY_THIS_LIBRARY}")
