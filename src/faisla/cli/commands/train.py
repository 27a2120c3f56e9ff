from pathlib import Path
from typing import Annotated

import typer

from faisla import train as training
from faisla.cli.messages import say
from faisla.cli.options import (
    EncoderOption,
    EpochsOption,
    MembersOption,
    SeedOption,
    UnlabelledOption,
)
from faisla.corpus import read_corpus
from faisla.errors import UsageError
from faisla.train.options import Recipe


def train(
    corpora: Annotated[
        list[Path], typer.Argument(help="Corpora, corrections, or folders of them.")
    ],
    out: Annotated[Path, typer.Option("--out", "-o", help="The model folder to write.")],
    recipe: Annotated[Recipe, typer.Option(help="The kind of model.")] = "fast",
    epochs: EpochsOption = None,
    members: MembersOption = None,
    seed: SeedOption = None,
    unlabelled: UnlabelledOption = None,
    encoder: EncoderOption = None,
    rules: Annotated[
        str | None, typer.Option(metavar="paper|authors|FILE", help="tuereuth: the domain rules.")
    ] = None,
    beam: Annotated[
        str | None, typer.Option(metavar="N|exact", help="tuereuth: the decoder's beam.")
    ] = None,
) -> None:
    """Train a model on labelled judgments."""
    if beam not in (None, "exact") and not (beam.isdecimal() and int(beam) > 0):
        raise UsageError(f"--beam takes a positive number or 'exact', not '{beam}'")
    options = training.TrainOptions(
        recipe=recipe,
        seed=seed,
        epochs=epochs,
        members=members,
        unlabelled=tuple(unlabelled or ()),
        encoder=encoder,
        rules=rules,
        beam="exact" if beam == "exact" else int(beam) if beam else None,
    )
    judgments = [judgment for corpus in corpora for judgment in read_corpus(corpus)]
    record = training.train(judgments, out, options)
    say(f"wrote {out} in {record['seconds']} s; use it with --model {out}")
