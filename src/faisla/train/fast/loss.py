"""What a reader is asked to learn: each sentence's role, and three things that help it to."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from faisla.train.fast.network import STATE
from faisla.train.fast.schemes import UNKNOWN, Scheme

# The weight of each loss, where that of the first scheme's roles is 1.
SECOND_SCHEME, BORROWED_ROLES, CHANGE, NEIGHBOURS, SIDE = 0.5, 0.2, 3.0, 0.5, 0.3
# How far each scheme's rare roles are favoured, as a power of their share. AILA's score is macro.
RARITY = {"aila": 0.4}
USUAL_RARITY = 0.15
_SIDES = {"ARG_PETITIONER": 1, "ARG_RESPONDENT": 2}


class Loss(nn.Module):
    """Its own heads say where the role changes, the neighbours' roles, and which side argues."""

    def __init__(self, schemes: Sequence[Scheme]) -> None:
        super().__init__()
        self.size = len(schemes[0].roles)
        self.hints = nn.Linear(STATE, 1 + 2 * self.size + 3)
        self.sides = torch.tensor([*(_SIDES.get(role, 0) for role in schemes[0].roles), UNKNOWN])
        self.shifts = [
            RARITY.get(scheme.name, USUAL_RARITY) * torch.from_numpy(scheme.log_shares())
            for scheme in schemes
        ]

    def forward(self, heads: nn.ModuleList, states: Tensor, roles: Tensor, own: Tensor) -> Tensor:
        """`roles` is (B, T, scheme), and `own` is each example's scheme."""
        loss = torch.zeros(())
        for number, (head, shift) in enumerate(zip(heads, self.shifts, strict=True)):
            weight = torch.where(own == number, SECOND_SCHEME if number else 1, BORROWED_ROLES)
            loss = loss + _errors(head(states) + shift, roles[..., number]) @ weight

        change, before, after, side = self.hints(states).split([1, self.size, self.size, 3], 2)
        first, gold = roles[..., 0], roles[torch.arange(len(own)), :, own]  # (B, T)
        changes, real = (gold[:, 1:] != gold[:, :-1]).float(), (gold[:, 1:] != UNKNOWN).float()
        hints = (
            NEIGHBOURS * _errors(before[:, 1:], first[:, :-1].where(real > 0, UNKNOWN))
            + NEIGHBOURS * _errors(after[:, :-1], first[:, 1:])
            + SIDE * _errors(side, self.sides[first])
        )
        missed = functional.binary_cross_entropy_with_logits(
            change[:, 1:, 0], changes, real, reduction="sum"
        )
        return loss + hints.sum() + CHANGE * missed


def _errors(logits: Tensor, labels: Tensor) -> Tensor:
    """(B,): cross-entropy, summed over each example's sentences."""
    each = functional.cross_entropy(
        logits.flatten(0, 1), labels.flatten(), ignore_index=UNKNOWN, reduction="none"
    )
    return each.view(labels.shape).sum(1)
