"""The TüReuth recipe (SemEval-2023, Task 6A): sentence classifiers, structure and rules."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from faisla.errors import UsageError
from faisla.judgment import Judgment
from faisla.model.tuereuth import RULES, STRUCTURE, member_folder, units_of
from faisla.roles import scheme_of
from faisla.structure.parts import MAX_ROLES, role_indices
from faisla.structure.rules import read_rules
from faisla.train.finetune import DEFAULT_ENCODER, Tuning, finetune
from faisla.train.options import TrainOptions
from faisla.train.structure import fit_structure

DEFAULT_RULES = "authors"
"""Chosen by cross-validation: `python -m benchmarks rulesets`."""


def train(judgments: Sequence[Judgment], folder: Path, options: TrainOptions) -> dict[str, Any]:
    assert options.checkpoints
    judgments = [judgment for judgment in judgments if judgment.sentences]
    scheme, roles = scheme_of(judgments)
    if len(roles) > MAX_ROLES:
        raise UsageError(
            f"the tuereuth recipe takes up to {MAX_ROLES} labels, and the corpus has {len(roles)}"
        )
    rules = options.rules or (DEFAULT_RULES if scheme == "build" else "none")
    (folder / RULES).write_bytes(read_rules(rules, roles).text.encode())

    sequences = role_indices(judgments, roles)
    units = [unit for judgment in judgments for unit in units_of(judgment)]
    texts = [sentence for unit in units for sentence in unit]
    labels = np.concatenate(sequences).repeat([len(unit) for unit in units]).tolist()
    tuning = Tuning(
        options.encoder or DEFAULT_ENCODER,
        hidden_layer=True,
        epochs=options.epochs or 2,
        batch=8,
        warm_up=1000,
        seed=1 if options.seed is None else options.seed,
    )
    members = options.members or 5
    for member in range(members):
        own, title = replace(tuning, seed=tuning.seed + member), f"Member {member + 1} of {members}"
        finetune(texts, labels, own, member_folder(folder, member), options.checkpoints, title)
    fit_structure(sequences, len(roles), tuning.seed).save(folder / STRUCTURE)

    settings = {"members": members, "rules": Path(rules).name, "beam": options.beam or 100}
    return {"schemes": {scheme: list(roles)}, "settings": tuning.record() | settings, "scores": {}}
