"""The `fast` recipe: word vectors, a table of phrases, and a network over the whole judgment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch

from faisla.evaluate import metrics
from faisla.evaluate.folds import assign_folds, fingerprint
from faisla.judgment import Judgment
from faisla.model.fast import NETWORK, PHRASES, WORDS
from faisla.model.fast.lexicon import Lexicon
from faisla.model.threads import torch_threads
from faisla.progress import progress
from faisla.train.fast.examples import Example, examples_of
from faisla.train.fast.export import export
from faisla.train.fast.fit import Calibration, fit_networks, fit_sharpness, logits_of, shift_of
from faisla.train.fast.lessons import read_lessons, teach, without_copies
from faisla.train.fast.network import Network
from faisla.train.fast.phrases import learn_phrases
from faisla.train.fast.schemes import Targets
from faisla.train.fast.vectors import learn_vectors, read_unlabelled
from faisla.train.options import TrainOptions

EPOCHS, TEACHERS = 10, 4
SHARPNESS, _ITS_SAY = 0.7, 25
"""The factor that logits usually need. Few opinions are spared, so it counts as so many more."""
_HALF_WAY = 0.5
"""Bare sentences may be from a corpus such as BUILD, so they get habits between it and ours."""
_SPARED = 30
"""One judgment in so many is kept from the networks, to calibrate them."""


# The networks are too small to gain from more threads, and their weights would depend on how many.
@torch_threads(1)
def train(judgments: Sequence[Judgment], folder: Path, options: TrainOptions) -> dict[str, Any]:
    seed, members, epochs = options.seed or 0, options.members or 1, options.epochs or EPOCHS
    judgments = [judgment for judgment in judgments if judgment.sentences]
    targets = Targets(judgments)
    texts = list(without_copies(chain(*map(read_unlabelled, options.unlabelled)), options.held_out))
    everything = [*(judgment.text for judgment in judgments), *texts]
    words, vectors = learn_vectors(progress(everything, "Reading words"), seed)
    np.save(folder / WORDS, words.keys)
    seen, spared = _examples(judgments, targets, words)
    phrases = learn_phrases([*seen, *spared], targets)
    phrases.save(folder / PHRASES)

    fit = partial(fit_networks, seen, vectors, targets, epochs)
    lessons: list[Example] = []
    if texts:
        teachers = fit([(seed, members + n) for n in range(TEACHERS)])
        lessons += read_lessons(progress(texts, "Reading judgments"), words, phrases, targets.width)
        if lessons:
            teach(lessons, teachers, targets)
    networks = list(fit([(seed, n) for n in range(members)], lessons))

    names = [scheme.name for scheme in targets.schemes]
    calibrations, scores = zip(
        *(_calibrate(networks, n, targets, spared) for n in range(len(names))), strict=True
    )
    export(networks, dict(zip(names, calibrations, strict=True)), folder / NETWORK)
    is_mixed = any(map(targets.is_aside, targets.schemes[0].judgments))
    unlabelled = [path.resolve().name for path in options.unlabelled]
    settings = {"seed": seed, "members": members, "epochs": epochs, "unlabelled": unlabelled}
    return {
        "schemes": {scheme.name: list(scheme.roles) for scheme in targets.schemes},
        "marks": list(targets.marks),
        "aside_for_bare_sentences": {names[0]: _HALF_WAY * is_mixed},
        "settings": settings | {"unlabelled_judgments": len(texts)},
        "scores": {"held_out": dict(zip(names, scores, strict=True))},
    }


def _examples(
    judgments: Sequence[Judgment], targets: Targets, words: Lexicon
) -> tuple[list[Example], list[Example]]:
    """Those to train on, and those spared, unless the corpus has none to spare."""
    seen: list[Example] = []
    spared: list[Example] = []
    can_spare = len(set(map(fingerprint, judgments))) >= _SPARED
    folds = assign_folds(judgments, _SPARED) if can_spare else [1] * len(judgments)
    for judgment, fold in zip(progress(judgments, "Describing sentences"), folds, strict=True):
        own, is_aside = targets.own(judgment), targets.is_aside(judgment)
        (seen if fold else spared).extend(
            examples_of(judgment, targets.of(judgment), words, own, is_aside)
        )
    return seen, spared


def _calibrate(
    networks: Sequence[Network], number: int, targets: Targets, spared: Sequence[Example]
) -> tuple[Calibration, dict[str, float]]:
    """One scheme's calibration, and its scores on the spared judgments."""
    scheme, columns = targets.schemes[number], targets.columns[number]
    shift = shift_of(scheme)
    own = [
        replace(e, is_aside=False) for e in spared if e.own == number and (number or not e.is_aside)
    ]
    if not own:
        return Calibration(shift, SHARPNESS), {}
    logits = torch.stack([logits_of(network, own) for network in networks]).mean(0)
    logits = logits[:, columns] + torch.from_numpy(shift)
    roles = np.vstack([example.wanted for example in own])[:, columns].argmax(1)
    f1 = metrics.f1_scores(metrics.confusion(roles, logits.argmax(1).numpy(), len(scheme.roles)))
    scores = {f"{name}_f1": round(value, 4) for name, value in f1._asdict().items()}
    fitted = fit_sharpness(logits, torch.from_numpy(roles))
    sharpness = np.average([fitted, SHARPNESS], weights=[len(own), _ITS_SAY])
    return Calibration(shift, float(sharpness)), scores
