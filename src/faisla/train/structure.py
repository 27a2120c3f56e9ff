"""Fitting the TüReuth system's positions and transitions to sequences of gold roles."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.optimize import minimize
from torch import nn

from faisla.structure.decoder import Indices, Scores
from faisla.structure.parts import Structure
from faisla.structure.positions import cumulative, relative_positions

_BINS = 100
_SHAPES = (0.1, 200)
"""Unbounded, a rare role's density narrows to spikes that miss even its own positions."""
_STARTS = ([1, 1, 1, 1, 0.1], [2, 5, 5, 2, 0.5])
"""From the authors' start, the first, several roles settle on a single density."""
_EPOCHS = 20
_BATCH = 32


def fit_structure(sequences: Sequence[Indices], roles: int, seed: int) -> Structure:
    """Each sequence is one judgment's roles, as indices."""
    labels = np.concatenate(sequences)
    positions = np.concatenate([relative_positions(len(sequence)) for sequence in sequences])
    follows = np.zeros((roles, roles), np.bool_)
    for sequence in sequences:
        follows[sequence[:-1], sequence[1:]] = True
    return Structure(
        np.stack([fit_mixture(positions[labels == role]) for role in range(roles)]),
        _fit_still_occurs(sequences, roles, seed),
        follows,
        np.bincount([sequence[0] for sequence in sequences], minlength=roles) / len(sequences),
    )


def fit_mixture(positions: Scores) -> Scores:
    edges = relative_positions(_BINS)
    empirical = (positions[:, None] <= edges).mean(axis=0)
    fits = (
        minimize(
            lambda mixture: np.linalg.norm(cumulative(mixture, edges) - empirical),
            start,
            method="L-BFGS-B",
            bounds=[_SHAPES] * 4 + [(0, 1)],
        )
        for start in _STARTS
    )
    return np.asarray(min(fits, key=lambda fit: fit.fun).x)


def _fit_still_occurs(sequences: Sequence[Indices], roles: int, seed: int) -> Scores:
    def flags(sets: Indices) -> torch.Tensor:
        return torch.from_numpy(sets[:, None] >> np.arange(roles) & 1).float()

    union = np.bitwise_or.accumulate
    used = flags(np.concatenate([union(np.r_[0, 1 << each[:-1]]) for each in sequences]))
    to_come = flags(np.concatenate([union(1 << each[::-1])[::-1] for each in sequences]))
    torch.manual_seed(seed)
    network = nn.Sequential(
        nn.Linear(roles, 256), nn.GELU(), nn.Linear(256, 64), nn.GELU(), nn.Linear(64, roles)
    )
    optimizer = torch.optim.AdamW(network.parameters(), fused=True)
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(used)).split(_BATCH):
            optimizer.zero_grad()
            logits = network(used[batch])
            nn.functional.binary_cross_entropy_with_logits(logits, to_come[batch]).backward()
            optimizer.step()
    table = nn.functional.logsigmoid(network(flags(np.arange(2**roles))))
    return table.detach().double().numpy()
