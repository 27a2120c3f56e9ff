from pathlib import Path
from typing import Annotated, Literal

import typer

from faisla import pipeline
from faisla.cli.options import (
    EncoderOption,
    EpochsOption,
    MembersOption,
    SeedOption,
    UnlabelledOption,
)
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


def evaluate(
    corpus: Annotated[Path, typer.Argument(help="A corpus, corrections, or a folder of them.")],
    model: Annotated[
        str | None, typer.Option(metavar="NAME|DIR", help="Score this model; by default, fast.")
    ] = None,
    predictions: Annotated[
        Path | None, typer.Option(help="Score these labels: BUILD, AILA or faisla's JSON.")
    ] = None,
    folds: Annotated[
        int | None, typer.Option(min=2, metavar="K", help="Cross-validate a recipe by judgment.")
    ] = None,
    recipe: Annotated[Recipe | None, typer.Option(help="With --folds; by default, fast.")] = None,
    also: Annotated[
        list[Path] | None, typer.Option(help="With --folds: a corpus that every fold trains on.")
    ] = None,
    epochs: EpochsOption = None,
    members: MembersOption = None,
    seed: SeedOption = None,
    unlabelled: UnlabelledOption = None,
    encoder: EncoderOption = None,
    format: Annotated[Literal["text", "json"], typer.Option("--format", "-f")] = "text",
) -> None:
    """Score a model, a file of predictions, or a recipe by cross-validation."""
    if sum(choice is not None for choice in (model, predictions, folds)) > 1:
        raise UsageError("give only one of --model, --predictions and --folds")
    if not folds and any((recipe, also, epochs, members, seed is not None, unlabelled, encoder)):
        raise UsageError("the options of training need --folds")
    gold = read_corpus(corpus)
    if predictions:
        predicted = read_predictions(predictions, gold)
    elif folds:
        options = TrainOptions(
            recipe or "fast", seed, epochs, members, tuple(unlabelled or ()), encoder
        )
        others = [judgment for path in also or () for judgment in read_corpus(path)]
        predicted = cross_validate(gold, folds, options, others)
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
