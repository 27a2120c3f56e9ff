"""Scores, all computed from confusion matrices so that judgments can be resampled cheaply."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Counts = NDArray[np.int64]
Shares = NDArray[np.float64]


class F1(NamedTuple):
    micro: float
    weighted: float
    macro: float


class ByRole(NamedTuple):
    precision: Shares
    recall: Shares
    f1: Shares


def confusion(gold: ArrayLike, predicted: ArrayLike, size: int) -> Counts:
    """Counts of sentences by gold role (rows) and predicted role (columns)."""
    cells = np.asarray(gold, np.int64) * size + np.asarray(predicted, np.int64)
    return np.bincount(cells, minlength=size * size).reshape(size, size)


def by_role(matrices: Counts) -> ByRole:
    """Each role's scores, for one matrix or a stack of them. A score of 0/0 counts as 0."""
    right = np.diagonal(matrices, axis1=-2, axis2=-1)
    gold, predicted = matrices.sum(-1), matrices.sum(-2)
    return ByRole(
        right / np.maximum(predicted, 1),
        right / np.maximum(gold, 1),
        2 * right / np.maximum(gold + predicted, 1),
    )


def occurs(matrices: Counts) -> NDArray[np.bool_]:
    """Whether each role is in the gold labels or the predictions."""
    return np.asarray(matrices.sum(-1) + matrices.sum(-2) > 0)


def f1_averages(matrices: Counts) -> Shares:
    """Micro, weighted and macro F1 along a last axis. Macro covers the roles that occur."""
    f1, gold = by_role(matrices).f1, matrices.sum(-1)
    micro = np.trace(matrices, axis1=-2, axis2=-1) / gold.sum(-1)
    weighted = (f1 * gold).sum(-1) / gold.sum(-1)
    return np.stack([micro, weighted, f1.sum(-1) / occurs(matrices).sum(-1)], axis=-1)


def f1_scores(matrix: Counts) -> F1:
    return F1(*f1_averages(matrix).tolist())


def aila_scores(matrices: Counts, strict: bool) -> Shares:
    """Each judgment's macro precision, recall and F, the AILA track's metric.

    The strict reading averages over all roles; the lenient one over those that occur.
    """
    roles = np.full(len(matrices), matrices.shape[-1]) if strict else occurs(matrices).sum(-1)
    return np.asarray(np.stack(by_role(matrices), axis=-1).sum(-2) / roles[:, None])


def resample[Number: (np.int64, np.float64)](
    per_judgment: NDArray[Number], draws: int = 2000
) -> NDArray[Number]:
    """Totals over corpora drawn with replacement from the judgments; always the same draws."""
    count = len(per_judgment)
    times_drawn = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), draws)
    return np.tensordot(times_drawn, per_judgment, axes=1)


def calibration_error(confidence: Shares, right: NDArray[np.bool_], bins: int = 10) -> float:
    """The mean gap between confidence and accuracy, over bins of equal width."""
    bin_of = np.minimum((confidence * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bin_of, confidence - right)).sum() / len(confidence))
