"""The Jain recipe (AILA 2020, Task 2): one encoder, tuned on single sentences."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from faisla.judgment import Judgment
from faisla.model.jain import CLASSIFIER
from faisla.roles import scheme_of
from faisla.train.finetune import DEFAULT_ENCODER, Tuning, finetune
from faisla.train.options import TrainOptions


def train(judgments: Sequence[Judgment], folder: Path, options: TrainOptions) -> dict[str, Any]:
    assert options.checkpoints
    sentences = [sentence for judgment in judgments for sentence in judgment.sentences]
    scheme, roles = scheme_of(judgments)
    tuning = Tuning(
        options.encoder or DEFAULT_ENCODER,
        hidden_layer=False,
        epochs=options.epochs or 4,
        batch=16,
        warm_up=0,
        seed=42 if options.seed is None else options.seed,
    )
    texts = [sentence.text for sentence in sentences]
    labels = [roles.index(str(sentence.role)) for sentence in sentences]
    finetune(texts, labels, tuning, folder / CLASSIFIER, options.checkpoints, "Fine-tuning")
    return {"schemes": {scheme: list(roles)}, "settings": tuning.record(), "scores": {}}
