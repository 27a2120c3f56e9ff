import sys
from pathlib import Path
from typing import Annotated

import typer

from faisla import pipeline
from faisla.briefing import make_brief
from faisla.cli.messages import conclude
from faisla.cli.options import ModelOption, PresplitOption, SchemeOption
from faisla.errors import naming
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.present.brief import Name, write_briefs
from faisla.reading import read_bytes


def brief(
    input: Annotated[str, typer.Argument(help="A file, a folder, or - for standard input.")],
    words: Annotated[int, typer.Option(min=1, help="The most words in all sections.")] = 500,
    format: Annotated[Name, typer.Option("--format", "-f", help="How to write it.")] = "text",
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
    presplit: PresplitOption = False,
) -> None:
    """Say what was decided and why, in the court's own words."""
    report, is_folder = Report(), Path(input).is_dir()
    if is_folder:
        from faisla.library.batch import label_files

        judgments = label_files(input, report, Options(model, scheme, presplit=presplit))
        briefs = [make_brief(judgment, words) for judgment in judgments]
    else:
        labeller = pipeline.load(model, scheme)
        read = pipeline.parse(read_bytes(input), input, presplit)
        briefs = [make_brief(pipeline.labelled(j, labeller), words) for j in read]
    if briefs:
        with naming("standard output"):
            write_briefs(format, briefs, sys.stdout.buffer, several=is_folder)
    conclude(report)
