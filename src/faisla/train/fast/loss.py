"""What a network is asked to learn: each sentence's role and marks, and hints that help it to."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from faisla.train.fast.network.close import Reading
from faisla.train.fast.schemes import MARKS, Targets

# The weight of each loss, where that of the first scheme's roles is 1.
SECOND_SCHEME, BORROWED_ROLES, CHANGE, BREAK, NEIGHBOURS, SIDE = 0.7, 0.1, 1.5, 0.5, 0.3, 0.3
MARK_WEIGHTS = {"quoted": 1.0, "holding": 3.0}


def main_loss(logits: Tensor, wanted: Tensor, own: Tensor, targets: Targets) -> Tensor:
    """The sum over sentences. `own` is the number of the scheme that each was labelled in."""
    loss = logits.new_zeros(())
    for number, columns in enumerate(targets.columns):
        weight = torch.where(own == number, SECOND_SCHEME if number else 1, BORROWED_ROLES)
        loss = loss + _errors(logits[:, columns], wanted[:, columns]) @ weight
    for column, name in enumerate(MARKS, -len(MARKS)):
        mark = wanted[:, column]
        loss = loss + MARK_WEIGHTS[name] * _misses(logits[:, column], mark, mark >= 0)
    return loss


def side_loss(logits: Tensor, wanted: Tensor, targets: Targets) -> Tensor:
    """The sum over the sentences that are arguments. `logits` has a column for each side."""
    return _errors(logits, wanted @ torch.from_numpy(targets.sides).T).sum()


class Hints(nn.Module):
    """Heads for training alone: where the role changes, the neighbours' roles, and whose side."""

    def __init__(self, width: int, targets: Targets) -> None:
        super().__init__()
        self._targets, roles = targets, targets.schemes[0].roles
        self._sizes = [1, len(roles), len(roles), len(targets.sides)]
        self.heads = nn.Linear(width, sum(self._sizes))

    def forward(self, reading: Reading, wanted: Tensor, follows: Tensor) -> Tensor:
        """`follows` is 1 for each sentence but an example's first."""
        change, before, after, side = self.heads(reading.states).split(self._sizes, 1)
        roles, follows = wanted[:, self._targets.columns[0]], follows[1:]
        changes, known = 1 - (roles[1:] * roles[:-1]).sum(1), follows * roles[1:].sum(1)
        neighbours = _errors(before[1:], roles[:-1]) + _errors(after[:-1], roles[1:])
        return (
            CHANGE * _misses(change[1:, 0], changes, known)
            + BREAK * _misses(reading.breaks[1:], changes, known)
            + NEIGHBOURS * neighbours @ follows
            + SIDE * side_loss(side, wanted, self._targets)
        )


def _errors(logits: Tensor, chances: Tensor) -> Tensor:
    """Each sentence's cross-entropy, which is 0 where its role is unknown."""
    return -(logits.log_softmax(1) * chances).sum(1)


def _misses(logits: Tensor, chances: Tensor, weights: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(
        logits, chances.clamp(0, 1), weights.float(), reduction="sum"
    )
