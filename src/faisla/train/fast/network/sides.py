"""Whose argument a sentence is, which the readers often lose track of.

Each of the `SIGNS` is weighed alike for both sides, and their sum is carried along an argument.
"""

import torch
from torch import Tensor, nn

from faisla.model.fast.inputs import SIGNS
from faisla.train.fast.network.runs import apart, dropped, padded
from faisla.train.fast.schemes import Targets

WIDTH, DROPOUT = 32, 0.1


class Sides(nn.Module):
    def __init__(self, features: int, targets: Targets) -> None:
        super().__init__()
        self.roles = len(targets.schemes[0].roles)
        self.pair = nn.Buffer(torch.from_numpy(targets.sides))
        self.read = nn.Linear(features + 1, WIDTH)
        self.weigh = nn.Linear(WIDTH, SIGNS + 2)
        self.weigh.weight.data /= 10
        self.weigh.bias.data[-1] = -2.5  # The logit of a break, at first.

    def forward(self, sentences: Tensor, logits: Tensor, lengths: Tensor) -> Tensor:
        """The logit of the petitioner's side against the respondent's."""
        arguing = (logits[:, : self.roles].softmax(1) @ self.pair[:, : self.roles].T).sum(1, True)
        signs, others = dropped(sentences, DROPOUT * self.training).tensor_split([SIGNS], 1)
        read = self.read(torch.cat([signs.abs(), others, arguing], 1)).relu()
        weights, lean, breaks = self.weigh(read).split([SIGNS, 1, 1], 1)
        evidence = arguing * ((weights * signs).sum(1, True) + lean)
        real, ahead, _ = padded(lengths)
        kept = (-apart(breaks[ahead, 0])).exp()
        return torch.matmul(kept, evidence[ahead] * real[..., None])[real]

    def heard(self, logits: Tensor, side: Tensor) -> Tensor:
        """The mean of this and the logits picks the side. An argument stays as likely as it was."""
        pair = logits @ self.pair.T
        lead = (pair - pair.flip(1) + torch.cat([side, -side], 1)) / 2
        return logits + (pair.amax(1, True) - (-lead).relu() - pair) @ self.pair
