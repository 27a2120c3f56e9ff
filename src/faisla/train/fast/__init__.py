"""The `fast` recipe: word vectors, a table of phrases, and a network over the whole judgment."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch

from faisla.errors import UsageError
from faisla.evaluate import metrics
from faisla.evaluate.folds import assign_folds, fingerprint
from faisla.judgment import Judgment
from faisla.model.fast import NETWORK, PHRASES, WORDS
from faisla.progress import progress
from faisla.train.fast.examples import Example, examples_of
from faisla.train.fast.export import export
from faisla.train.fast.fit import Calibration, fit_network, fit_sharpness, logits_of, shift_of
from faisla.train.fast.lessons import read_lessons, taught
from faisla.train.fast.network import Network, Shape
from faisla.train.fast.phrases import learn_phrases
from faisla.train.fast.schemes import Targets
from faisla.train.fast.vectors import learn_vectors, read_unlabelled
from faisla.train.options import TrainOptions

EPOCHS = 12
_SPARED = 20
"""One judgment in so many is kept from the network, to calibrate it."""


def train(judgments: Sequence[Judgment], folder: Path, options: TrainOptions) -> dict[str, Any]:
    if options.encoder and not options.unlabelled:
        raise UsageError("the fast recipe's --encoder labels the texts of --unlabelled; give both")
    seed, members, epochs = options.seed or 0, options.members or 1, options.epochs or EPOCHS
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    judgments = [judgment for judgment in judgments if judgment.sentences]
    targets, texts = Targets(judgments), list(chain(*map(read_unlabelled, options.unlabelled)))
    words, vectors = learn_vectors(
        progress([*(j.text for j in judgments), *texts], "Reading words"), seed
    )
    np.save(folder / WORDS, words.keys)

    seen: list[Example] = []
    spared: list[Example] = []
    can_spare = len(set(map(fingerprint, judgments))) >= _SPARED
    folds = assign_folds(judgments, _SPARED) if can_spare else [1] * len(judgments)
    for judgment, fold in zip(progress(judgments, "Describing sentences"), folds, strict=True):
        own, is_aside = targets.own(judgment), targets.is_aside(judgment)
        (seen if fold else spared).extend(
            examples_of(judgment, targets.of(judgment, own), words, own, is_aside)
        )
    lessons: list[Example] = []
    if options.encoder and options.checkpoints:
        read = list(read_lessons(progress(texts, "Reading unlabelled judgments")))
        labels = taught(
            read, judgments, targets, options.encoder, device, options.checkpoints, seed
        )
        lessons = [example for lesson in labels for example in examples_of(*lesson, words)]

    learn_phrases([*seen, *spared, *lessons], targets, device).save(folder / PHRASES)
    start = torch.from_numpy(vectors).to(device)
    networks = [
        fit_network(
            seen, lessons, start, targets, epochs, np.random.default_rng([seed, n]), Shape()
        )
        for n in range(members)
    ]
    scores, calibrations = {}, {}
    for number, scheme in enumerate(targets.schemes):
        calibrations[scheme.name], scores[scheme.name] = _calibrate(
            networks, number, targets, spared
        )
    export(networks, calibrations, folder / NETWORK)

    unlabelled = [path.resolve().name for path in options.unlabelled]
    settings = {"seed": seed, "members": members, "epochs": epochs, "unlabelled": unlabelled}
    return {
        "schemes": {scheme.name: list(scheme.roles) for scheme in targets.schemes},
        "marks": list(targets.marks),
        "settings": settings | {"encoder": options.encoder, "device": device.type},
        "scores": {"held_out": scores},
    }


def _calibrate(
    networks: Sequence[Network], number: int, targets: Targets, spared: Sequence[Example]
) -> tuple[Calibration, dict[str, float]]:
    """One scheme's calibration, and its scores on the spared judgments."""
    scheme, columns = targets.schemes[number], targets.columns[number]
    shift = shift_of(scheme)
    own = [e for e in spared if e.own == number and e.is_aside == (number > 0)]
    if not own:
        return Calibration(shift, 1.0), {}
    logits = torch.stack([logits_of(network, own) for network in networks]).mean(0)
    logits = logits[:, columns] + torch.from_numpy(shift)
    roles = np.vstack([example.wanted for example in own])[:, columns].argmax(1)
    f1 = metrics.f1_scores(metrics.confusion(roles, logits.argmax(1).numpy(), len(scheme.roles)))
    scores = {f"{name}_f1": round(value, 4) for name, value in f1._asdict().items()}
    return Calibration(shift, fit_sharpness(logits, torch.from_numpy(roles))), scores
