import sys
from typing import Annotated

import typer

from faisla import pipeline
from faisla.briefing import make_brief
from faisla.cli.options import ModelOption, PresplitOption, SchemeOption
from faisla.errors import naming
from faisla.present.brief import Name, write_briefs


def brief(
    input: Annotated[str, typer.Argument(help="A file, or - for standard input.")],
    words: Annotated[int, typer.Option(min=1, help="The most words in all sections.")] = 500,
    format: Annotated[Name, typer.Option("--format", "-f", help="How to write it.")] = "text",
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    presplit: PresplitOption = False,
) -> None:
    """Say what was decided and why, in the court's own words."""
    judgments = pipeline.load(model, scheme).label_many(pipeline.read_all(input, presplit))
    briefs = [make_brief(judgment, words) for judgment in judgments]
    with naming("standard output"):
        write_briefs(format, briefs, sys.stdout.buffer)
