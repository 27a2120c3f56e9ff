from pathlib import Path
from typing import get_args

import click

from faisla import train as training
from faisla.cli import options
from faisla.cli.messages import say
from faisla.corpus import read_corpus
from faisla.errors import UsageError
from faisla.train.options import Recipe


@click.command()
@click.argument("corpora", type=Path, nargs=-1, required=True)
@click.option("--out", "-o", type=Path, required=True, help="The model folder to write.")
@click.option(
    "--recipe", type=click.Choice(get_args(Recipe)), default="fast", help="The kind of model."
)
@options.epochs
@options.members
@options.seed
@options.unlabelled
@click.option(
    "--held-out",
    type=Path,
    multiple=True,
    metavar="CORPUS",
    help="Leave its judgments out of --unlabelled. May be repeated.",
)
@options.encoder
@click.option("--rules", metavar="paper|authors|FILE", help="tuereuth: the domain rules.")
@click.option("--beam", metavar="N|exact", help="tuereuth: the decoder's beam.")
def train(
    corpora: tuple[Path, ...],
    out: Path,
    recipe: Recipe,
    epochs: int | None,
    members: int | None,
    seed: int | None,
    unlabelled: tuple[Path, ...],
    held_out: tuple[Path, ...],
    encoder: str | None,
    rules: str | None,
    beam: str | None,
) -> None:
    """CORPORA are corpora, corrections, or folders of them."""
    if beam not in (None, "exact") and not (beam.isdecimal() and int(beam) > 0):
        raise UsageError(f"--beam takes a positive number or 'exact', not '{beam}'")
    chosen = training.TrainOptions(
        recipe=recipe,
        seed=seed,
        epochs=epochs,
        members=members,
        unlabelled=unlabelled,
        held_out=[judgment for corpus in held_out for judgment in read_corpus(corpus)],
        encoder=encoder,
        rules=rules,
        beam="exact" if beam == "exact" else int(beam) if beam else None,
    )
    judgments = [judgment for corpus in corpora for judgment in read_corpus(corpus)]
    record = training.train(judgments, out, chosen)
    say(f"wrote {out} in {record['seconds']} s; use it with --model {out}")
