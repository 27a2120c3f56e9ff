"""Options that several commands share."""

import glob
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from faisla.files import is_url
from faisla.library.options import TIMEOUT

POSITIVE = click.IntRange(min=1)


def _expanded(inputs: Iterable[str]) -> list[str]:
    """Windows' shells leave *.pdf to the program. Brackets, as in [2024]*.pdf, stay brackets."""
    paths = []
    for typed in inputs:
        is_pattern = not (is_url(typed) or os.path.lexists(typed)) and {"*", "?"} & {*typed}
        matches = glob.glob(typed.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        paths += sorted(matches) or [typed]
    return paths


def out(help: str) -> Callable[[Any], Any]:
    return click.option("--out", "-o", metavar="OUT", help=help)


def format(names: Iterable[str], otherwise: str) -> Callable[[Any], Any]:
    help = f"By default, the one OUT's suffix names, else {otherwise}."
    return click.option("--format", "-f", type=click.Choice(list(names)), help=help)


inputs = click.argument(
    "inputs", nargs=-1, required=True, callback=lambda _, __, typed: _expanded(typed)
)
text_or_json = click.option("--format", "-f", type=click.Choice(["text", "json"]), default="text")
jobs = click.option("--jobs", type=POSITIVE, metavar="N", help="Cores to use; by default, all.")
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Label on this Dask scheduler's workers."
)
timeout = click.option(
    "--timeout",
    default=TIMEOUT,
    metavar="SECONDS",
    help="Of many files, give up one that takes longer.",
)
model = click.option(
    "--model", default="fast", metavar="NAME|DIR", help="A bundled model or a model folder."
)
scheme = click.option("--scheme", metavar="build|aila", help="The set of roles; by default, build.")
presplit = click.option("--presplit", is_flag=True, help="Read one sentence a line.")
role = click.option(
    "--role", multiple=True, metavar="ROLE", help="Keep only this role. May be repeated."
)
library = click.option(
    "--library", type=Path, required=True, metavar="FILE", help="A file made by faisla index."
)
epochs = click.option("--epochs", type=POSITIVE, metavar="N", help="Passes over the corpus.")
members = click.option("--members", type=POSITIVE, metavar="N", help="Networks in the ensemble.")
seed = click.option("--seed", type=click.IntRange(0, 2**31), metavar="N", help="The random seed.")
unlabelled = click.option(
    "--unlabelled",
    type=Path,
    multiple=True,
    help="fast: a folder or tar archive of judgments as text. May be repeated.",
)
encoder = click.option("--encoder", metavar="NAME|DIR", help="tuereuth, jain: the encoder to tune.")
