"""Each phrase's weight for each role, from linear models that see one sentence at a time."""

import warnings
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
import torch
from scipy import sparse
from torch import Tensor

from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.table import Table, known_rows
from faisla.train.fast.examples import Example
from faisla.train.fast.schemes import MARKS, Targets

MOST_PHRASES, FOLDS, STEPS, PENALTY = 200_000, 5, 22, 0.15


def learn_phrases(examples: Sequence[Example], targets: Targets) -> Table:
    """Also gives each example its `scores`, from a table that was fitted without it.

    The network must learn how far to trust the scores on a judgment that is new to them.
    """
    lexicon = _usual_phrases(examples)
    counts = sparse.vstack([_count(example, lexicon) for example in examples], "csr")
    wanted = np.vstack([_wanted(example, targets) for example in examples])
    groups = [len(targets.schemes[0].roles) + 1, *(len(s.roles) for s in targets.schemes)]
    regression = _Regression(counts, torch.from_numpy(wanted), groups)
    sizes = list(map(len, examples))
    # Copies of a text go together, or each would give the other's labels away.
    folds = np.repeat([int(example.phrases[:200].sum()) % FOLDS for example in examples], sizes)
    scores = np.zeros_like(wanted)
    for fold in np.unique(folds):
        others = folds != fold if np.ptp(folds) else folds == fold  # A lone judgment has none.
        scores[folds == fold] = counts[folds == fold] @ regression.fit(others)
    for example, (start, end) in zip(examples, pairwise(accumulate(sizes, initial=0)), strict=True):
        example.scores = scores[start:end]
    return Table.of(lexicon, regression.fit(folds >= 0))


def _usual_phrases(examples: Sequence[Example]) -> Lexicon:
    distinct = [np.setdiff1d(example.phrases, np.uint64(0)) for example in examples]
    keys, counts = np.unique(np.concatenate(distinct), return_counts=True)
    # A phrase of one judgment alone is mostly a name, unless there are very few judgments.
    usual = min(np.count_nonzero(counts >= (2 if len(examples) > 10 else 1)), MOST_PHRASES)
    return Lexicon(keys[np.argsort(-counts, kind="stable")[:usual]])


def _count(example: Example, lexicon: Lexicon) -> sparse.csr_matrix:
    """(sentence, phrase), scaled as `Table.pool` scales."""
    rows, edges = known_rows(lexicon.rows(example.phrases), example.starts)
    sizes = np.diff(edges)
    shares = np.repeat(sizes**-0.5, sizes).astype(np.float32) * (rows > 0)
    counts = sparse.csr_matrix((shares, rows, edges), (len(sizes), len(lexicon)))
    counts.sum_duplicates()
    return counts


def _wanted(example: Example, targets: Targets) -> np.ndarray:
    """The words that open a passage ("Per contra") are not those that carry it on."""
    roles = example.wanted[:, targets.columns[0]]
    goes_on = roles * np.vstack([0 * roles[:1], roles[:-1]])
    return np.hstack([roles - goes_on, goes_on.sum(1, keepdims=True), example.wanted])


class _Regression:
    """Logistic regressions side by side: one for each group of columns, and one for each mark."""

    def __init__(self, counts: sparse.csr_matrix, wanted: Tensor, groups: list[int]) -> None:
        self._wanted, self._groups = wanted, [*groups, len(MARKS)]
        self._counts, self._turned = (_sparse(m) for m in (counts, counts.T.tocsr()))
        # Steps in proportion to a phrase's rarity make a few dozen of them enough.
        spread = torch.from_numpy(np.asarray(counts.power(2).sum(0))).T
        self._scale = (spread / 10 + PENALTY) ** -0.5

    def fit(self, seen: np.ndarray) -> np.ndarray:
        """(phrase, column)"""
        mask = torch.from_numpy(seen)[:, None]
        scaled = self._scale.new_zeros(len(self._scale), self._wanted.shape[1])
        optimizer = torch.optim.LBFGS(
            [scaled], max_iter=STEPS, history_size=8, line_search_fn="strong_wolfe"
        )

        def loss() -> Tensor:
            weights = scaled * self._scale
            logits = (self._counts @ weights).requires_grad_()
            errors = self._errors(logits, mask)
            [slope] = torch.autograd.grad(errors, logits)
            scaled.grad = (self._turned @ slope + PENALTY * weights) * self._scale
            return errors.detach() + PENALTY * weights.square().sum() / 2

        optimizer.step(loss)
        return np.asarray((scaled * self._scale / 2).numpy())

    def _errors(self, logits: Tensor, mask: Tensor) -> Tensor:
        *roles, marks = logits.split(self._groups, 1)
        *chances, marked = self._wanted.split(self._groups, 1)
        errors = [-each.log_softmax(1) * gold for each, gold in zip(roles, chances, strict=True)]
        errors.append((torch.nn.functional.softplus(marks) - marks * marked) * (marked >= 0))
        return (torch.cat(errors, 1) * mask).sum()


def _sparse(matrix: sparse.csr_matrix) -> Tensor:
    with warnings.catch_warnings(action="ignore"):  # PyTorch calls this layout a beta.
        return torch.sparse_csr_tensor(matrix.indptr, matrix.indices, matrix.data, matrix.shape)
