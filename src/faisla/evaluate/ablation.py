"""What each part of the TüReuth system adds: every setting, from one pass of the classifier."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

import numpy as np

from faisla.evaluate.metrics import F1, confusion, f1_scores
from faisla.present.scores import table
from faisla.structure.decoder import Beam, Breaks, Indices, Scores
from faisla.structure.parts import PARTS, Structure

SETTINGS = [
    parts
    for size in range(1, len(PARTS) + 1)
    for parts in combinations(PARTS, size)
    if parts != ("DK",)  # Rules forbid; alone, they cannot choose.
]


def ablate(
    structure: Structure,
    gold: Sequence[Indices],
    classified: Sequence[Scores],
    rules: Sequence[Breaks],
    beam: Beam,
) -> dict[str, Any]:
    """F1 under each setting, and each part's mean gain in micro-F1 over those that use LM.

    The three sequences hold one item for each judgment.
    """
    labels = np.concatenate(gold)
    scores = {}
    for parts in SETTINGS:
        paths = [
            structure.best_path(classifier, breaks, beam, parts)
            for classifier, breaks in zip(classified, rules, strict=True)
        ]
        size = max(len(structure.first), int(labels.max()) + 1)
        scores[parts] = f1_scores(confusion(labels, np.concatenate(paths), size))
    gains = {
        part: fmean(
            score.micro - scores[tuple(other for other in parts if other != part)].micro
            for parts, score in scores.items()
            if "LM" in parts and part in parts
        )
        for part in PARTS[1:]
    }
    settings = [{"parts": list(parts)} | score._asdict() for parts, score in scores.items()]
    return {"settings": settings, "gains": gains}


def ablation_text(report: dict[str, Any]) -> str:
    settings = [
        (" + ".join(setting["parts"]), *(f"{100 * setting[kind]:.2f}" for kind in F1._fields))
        for setting in sorted(report["settings"], key=lambda setting: "LM" not in setting["parts"])
    ]
    gains = [(part, f"{100 * gain:+.2f}") for part, gain in report["gains"].items()]
    return "\n\n".join(
        [
            table([("Setting", "Micro-F1", "Weighted", "Macro"), *settings]),
            table([("Part", "Mean gain in micro-F1, with LM"), *gains]),
        ]
    )
