"""Cross-validation: a recipe scored on judgments that it was not trained on."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from faisla.evaluate.folds import assign_folds, fingerprint
from faisla.judgment import Judgment
from faisla.model import open_model
from faisla.roles import scheme_for
from faisla.train.options import TrainOptions
from faisla.train.recipes import train


def cross_validate(
    judgments: Sequence[Judgment],
    folds: int,
    options: TrainOptions | None = None,
    also: Sequence[Judgment] = (),
) -> list[Judgment]:
    """Each judgment, labelled by a model trained on the other folds and on `also`."""
    options = options or TrainOptions()
    fold_of = assign_folds(judgments, folds)
    labelled: dict[int, Judgment] = {}
    for fold in range(folds):
        held_out = {i: judgments[i] for i, its_fold in enumerate(fold_of) if its_fold == fold}
        unseen = set(map(fingerprint, held_out.values()))
        training = [j for j in (*judgments, *also) if fingerprint(j) not in unseen]
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "model"
            record = train(training, folder, replace(options, held_out=list(held_out.values())))
            scheme = scheme_for(judgments, record["schemes"])
            model = open_model(folder, f"fold {fold + 1}", scheme, threads=1)
            labelled |= {i: model.label(judgment.unlabelled()) for i, judgment in held_out.items()}
    return [labelled[index] for index in range(len(judgments))]
