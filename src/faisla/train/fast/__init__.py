"""The `fast` recipe: tables of words and phrases, and then readers of the whole judgment."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch

from faisla.evaluate import metrics
from faisla.evaluate.folds import assign_folds, fingerprint
from faisla.judgment import Judgment
from faisla.model.fast import NETWORK, PHRASES, VECTORS
from faisla.model.threads import torch_threads
from faisla.progress import progress
from faisla.train.fast.examples import Example, examples_of
from faisla.train.fast.export import export
from faisla.train.fast.fit import fit_reader, fit_sharpness, logits_of
from faisla.train.fast.phrases import PhraseLearner
from faisla.train.fast.schemes import Scheme, schemes_of
from faisla.train.fast.vectors import learn_vectors, read_unlabelled
from faisla.train.options import TrainOptions

FOLDS, MEMBERS, EPOCHS = 10, 8, 16
_HeldOut = list[tuple[Example, torch.Tensor]]


def train(judgments: Sequence[Judgment], folder: Path, options: TrainOptions) -> dict[str, Any]:
    seed, members, epochs = options.seed or 0, options.members or MEMBERS, options.epochs or EPOCHS
    judgments = [judgment for judgment in judgments if judgment.sentences]
    schemes = schemes_of(judgments)
    own = {id(j): number for number, scheme in enumerate(schemes) for j in scheme.judgments}
    texts = chain((j.text for j in judgments), *map(read_unlabelled, options.unlabelled))
    vectors = learn_vectors(progress(texts, "Reading words"), seed)
    vectors.save(folder / VECTORS)
    phrases = PhraseLearner(schemes, seed)
    phrases.fit().save(folder / PHRASES)

    # A reader must learn how far to trust the phrases' scores on a judgment that is new to them.
    count = min(FOLDS, len(set(map(fingerprint, judgments))))
    fold_of = assign_folds(judgments, count)
    folds: list[list[list[Example]]] = []
    for fold in progress(range(count), "Weighing phrases"):
        inside = [j for j, its_fold in zip(judgments, fold_of, strict=True) if its_fold == fold]
        table = phrases.fit(without=set(map(id, inside)))
        folds.append([examples_of(j, own[id(j)], schemes, table, vectors) for j in inside])

    # Each reader leaves out a fold, which calibrates it, unless the corpus has none to spare.
    readers = []
    held_out: _HeldOut = []
    for member in range(members):
        spared = folds[member % FOLDS] if count == FOLDS else []
        seen = [versions for fold in folds if fold is not spared for versions in fold]
        random, title = np.random.default_rng([seed, member]), f"Reader {member + 1} of {members}"
        # A network this small gains nothing from more, and its weights would depend on how many.
        with torch_threads(1):
            readers.append(reader := fit_reader(seen, schemes, epochs, random, title))
            held_out += [(versions[0], logits_of(reader, versions[0])) for versions in spared]
    scores = {
        scheme.name: _score(number, scheme, held_out) for number, scheme in enumerate(schemes)
    }
    sharpness = {name: score.get("sharpness", 1.0) for name, score in scores.items()}
    export(readers, sharpness, folder / NETWORK)

    unlabelled = [path.resolve().name for path in options.unlabelled]
    return {
        "schemes": {scheme.name: list(scheme.roles) for scheme in schemes},
        "settings": {"seed": seed, "members": members, "epochs": epochs, "unlabelled": unlabelled},
        "scores": {"single_readers_held_out": scores},
    }


def _score(number: int, scheme: Scheme, held_out: _HeldOut) -> dict[str, float]:
    own = [(example, logits) for example, logits in held_out if example.scheme == number]
    if not own:
        return {}
    logits = torch.cat([logits for _, logits in own])
    roles = np.concatenate([example.roles[:, number] for example, _ in own])
    f1 = metrics.f1_scores(metrics.confusion(roles, logits.argmax(1).numpy(), len(scheme.roles)))
    scores = {f"{name}_f1": value for name, value in f1._asdict().items()}
    scores["sharpness"] = fit_sharpness(logits, torch.from_numpy(roles))
    return {name: round(value, 4) for name, value in scores.items()}
