"""The network that reads a judgment's sentences in order."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

WIDTH, MEMORY = 128, 96
STATE = 2 * MEMORY + WIDTH


class Reader(nn.Module):
    """A BiLSTM, with a head for each scheme of roles."""

    def __init__(self, features: int, roles: Sequence[int]) -> None:
        super().__init__()
        self.mix = nn.Linear(features, WIDTH)
        self.forwards = nn.LSTM(WIDTH, MEMORY, batch_first=True)
        self.backwards = nn.LSTM(WIDTH, MEMORY, batch_first=True)
        self.heads = nn.ModuleList(nn.Linear(STATE, count) for count in roles)

    def forward(self, features: Tensor, lengths: Tensor) -> Tensor:
        """(B, T, STATE), which the heads read, for a batch padded at the end."""
        mixed = self._drop(self.mix(self._drop(features, 0.3)).relu(), 0.2)  # (B, T, WIDTH)
        # Reversing each judgment ourselves is several times as fast as packed sequences.
        steps, rows = torch.arange(features.shape[1]), torch.arange(len(features))[:, None]
        reverse = torch.where(steps < lengths[:, None], lengths[:, None] - 1 - steps, steps)
        after = self.backwards(mixed[rows, reverse])[0][rows, reverse]  # (B, T, MEMORY)
        context = self._drop(torch.cat([self.forwards(mixed)[0], after], 2), 0.2)
        return torch.cat([context, mixed], 2)

    def _drop(self, values: Tensor, share: float) -> Tensor:
        # `torch.dropout` draws its mask far more slowly on a CPU.
        if not self.training:
            return values
        return values * torch.rand(values.shape).gt_(share).div_(1 - share)
