from pathlib import Path
from typing import get_args

import click

from faisla import pipeline
from faisla.cli import options
from faisla.corpus import read_corpus
from faisla.errors import InputError, UsageError
from faisla.evaluate.predictions import read_predictions
from faisla.evaluate.report import score
from faisla.judgment import Judgment
from faisla.present.records import to_json
from faisla.present.scores import scores_text
from faisla.roles import SCHEMES, labels_of, scheme_for
from faisla.train import TrainOptions, cross_validate
from faisla.train.options import Recipe


@click.command()
@click.argument("corpus", type=Path)
@click.option("--model", metavar="NAME|DIR", help="Score this model; by default, fast.")
@click.option("--predictions", type=Path, help="Score these labels: BUILD, AILA or faisla's JSON.")
@click.option(
    "--folds", type=click.IntRange(min=2), metavar="K", help="Cross-validate a recipe by judgment."
)
@click.option(
    "--recipe", type=click.Choice(get_args(Recipe)), help="With --folds; by default, fast."
)
@click.option(
    "--also", type=Path, multiple=True, help="With --folds: a corpus that every fold trains on."
)
@options.epochs
@options.members
@options.seed
@options.unlabelled
@options.encoder
@options.text_or_json
def evaluate(
    corpus: Path,
    model: str | None,
    predictions: Path | None,
    folds: int | None,
    recipe: Recipe | None,
    also: tuple[Path, ...],
    epochs: int | None,
    members: int | None,
    seed: int | None,
    unlabelled: tuple[Path, ...],
    encoder: str | None,
    format: str,
) -> None:
    """CORPUS is a corpus, corrections, or a folder of them."""
    if sum(choice is not None for choice in (model, predictions, folds)) > 1:
        raise UsageError("give only one of --model, --predictions and --folds")
    if not folds and any((recipe, also, epochs, members, seed is not None, unlabelled, encoder)):
        raise UsageError("the options of training need --folds")
    gold = read_corpus(corpus)
    if predictions:
        predicted = read_predictions(predictions, gold)
    elif folds:
        chosen = TrainOptions(recipe or "fast", seed, epochs, members, unlabelled, encoder)
        others = [judgment for path in also for judgment in read_corpus(path)]
        predicted = cross_validate(gold, folds, chosen, others)
    else:
        predicted = _label(gold, model or "fast")
    report = score(gold, predicted)
    print(to_json(report).decode() if format == "json" else scores_text(report))


def _label(gold: list[Judgment], name: str) -> list[Judgment]:
    model = pipeline.load(name)
    if (scheme := scheme_for(gold, model.record["schemes"])) != model.scheme:
        model = pipeline.load(name, scheme)
    if others := sorted(labels_of(gold) - {*model.roles, *SCHEMES.get(scheme, ())}):
        raise InputError(name, f"the corpus has the label {others[0]}, which this model lacks")
    return list(model.label_many(judgment.unlabelled() for judgment in gold))
