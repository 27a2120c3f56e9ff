"""Predictions set against gold labels: everything that `faisla evaluate` shows."""

from collections.abc import Sequence
from heapq import nlargest
from typing import Any

import numpy as np

from faisla.evaluate import metrics
from faisla.judgment import Judgment
from faisla.roles import ANOTHERS, SCHEMES, THE_COURTS, scheme_of

_CONFIDENCE_STEPS = (0.0, 0.5, 0.7, 0.9)


def score(gold: Sequence[Judgment], predicted: Sequence[Judgment]) -> dict[str, Any]:
    """Scores from 0 to 1, with 95% intervals from resampling the judgments.

    The two lists hold the same sentences, with gold and predicted roles.
    """
    scheme, roles = scheme_of([*gold, *predicted])
    roles = tuple(SCHEMES.get(scheme, roles))
    number = {role: index for index, role in enumerate(roles)}

    def numbers(judgment: Judgment) -> list[int]:
        return [number[sentence.role or ""] for sentence in judgment.sentences]

    pairs = list(zip(gold, predicted, strict=True))
    matrices = np.array([metrics.confusion(numbers(g), numbers(p), len(roles)) for g, p in pairs])
    total, resampled = matrices.sum(0), metrics.resample(matrices)
    averages = zip(
        metrics.F1._fields,
        metrics.f1_scores(total),
        _intervals(metrics.f1_averages(resampled)),
        strict=True,
    )
    report: dict[str, Any] = {"judgments": len(gold), "sentences": int(total.sum())}
    report["intervals"] = {}
    for name, value, interval in averages:
        report[f"{name}_f1"], report["intervals"][f"{name}_f1"] = value, interval
    report["roles"] = _role_table(roles, total, resampled)
    report["confusion"] = {"roles": list(roles), "matrix": total.tolist()}
    if scheme == "aila":
        report["aila"] = _aila_table([judgment.name for judgment in gold], matrices)
    if scheme == "build":
        report["mistaken_for_the_court"] = _mistaken(roles, total)
    if all(s.holding is not None for judgment in gold for s in judgment.sentences):
        report["marks"] = _marks(pairs)
    if all(s.confidence is not None for judgment in predicted for s in judgment.sentences):
        report["calibration"] = _calibration(pairs)
    return report


def _mistaken(roles: Sequence[str], total: metrics.Counts) -> float:
    """Of what is shown as this court's reasons or ruling, the share that is another's."""
    shown = total[:, np.isin(roles, THE_COURTS)]
    return float(shown[np.isin(roles, ANOTHERS)].sum() / max(int(shown.sum()), 1))


def _marks(pairs: Sequence[tuple[Judgment, Judgment]]) -> dict[str, float]:
    """The F1 of `quoted`, and how often the best holding is among the five likeliest."""
    gold, found = (
        np.array([s.quoted for pair in pairs for s in pair[side].sentences]) for side in (0, 1)
    )

    def likeliest(judgment: Judgment) -> list[int]:
        holdings = [sentence.holding or 0 for sentence in judgment.sentences]
        return [
            at for at in nlargest(5, range(len(holdings)), holdings.__getitem__) if holdings[at]
        ]

    hits = [best[0] in likeliest(p) for g, p in pairs if (best := likeliest(g))]
    return {
        "quoted_f1": float(2 * (gold & found).sum() / max(gold.sum() + found.sum(), 1)),
        "holding_in_top_five": sum(hits) / max(len(hits), 1),
    }


def _intervals(draws: metrics.Shares) -> list[list[float]]:
    intervals: list[list[float]] = np.percentile(draws, [2.5, 97.5], axis=0).T.tolist()
    return intervals


def _role_table(
    roles: Sequence[str], total: metrics.Counts, resampled: metrics.Counts
) -> dict[str, Any]:
    scores, intervals = metrics.by_role(total), _intervals(metrics.by_role(resampled).f1)
    return {
        roles[index]: {name: float(values[index]) for name, values in scores._asdict().items()}
        | {"interval": intervals[index], "support": int(total[index].sum())}
        for index in np.flatnonzero(metrics.occurs(total)).tolist()
    }


def _aila_table(names: Sequence[str], matrices: metrics.Counts) -> dict[str, Any]:
    def named(row: metrics.Shares) -> dict[str, Any]:
        return dict(zip(metrics.ByRole._fields, row.tolist(), strict=True))

    readings = {
        "strict": metrics.aila_scores(matrices, strict=True),
        "lenient": metrics.aila_scores(matrices, strict=False),
    }
    means = {
        reading: named(scores.mean(0))
        | {"interval": _intervals(metrics.resample(scores) / len(scores))[-1]}
        for reading, scores in readings.items()
    }
    rows = [
        {"judgment": name} | {reading: named(scores[row]) for reading, scores in readings.items()}
        for row, name in enumerate(names)
    ]
    return means | {"judgments": rows}


def _calibration(pairs: Sequence[tuple[Judgment, Judgment]]) -> dict[str, Any]:
    sentences = [pair for g, p in pairs for pair in zip(g.sentences, p.sentences, strict=True)]
    confidence = np.array([predicted.confidence for _, predicted in sentences])
    right = np.array([gold.role == predicted.role for gold, predicted in sentences])
    step = np.digitize(confidence, _CONFIDENCE_STEPS[1:])
    bands = [
        {"from": low, "share": float(inside.mean()), "accuracy": float(right[inside].mean())}
        for index, low in enumerate(_CONFIDENCE_STEPS)
        if (inside := step == index).any()
    ]
    return {"error": metrics.calibration_error(confidence, right), "by_confidence": bands}
