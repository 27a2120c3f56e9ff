"""The skimmer: each sentence votes on its passage's role, by its features and its neighbours'.

It reads no words and has no memory, so it cannot learn judgments by heart.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from faisla.train.fast.network.runs import Batch, apart, dropped, padded

WIDTH, SETTING, DROPOUT = 96, 32, 0.05
_BREAKS = (-1.0, -2.5, -2.5)
"""The logit of a break, at first, for each ballot. In the last, no sentence votes backwards."""


class Skimmer(nn.Module):
    def __init__(self, features: int, outputs: int) -> None:
        super().__init__()
        self.sizes = [len(_BREAKS), len(_BREAKS), len(_BREAKS) * outputs]
        self.mix = nn.Linear(features, WIDTH)
        self.around = nn.Linear(4 * WIDTH, SETTING)
        self.own = nn.Linear(WIDTH + SETTING, outputs)
        self.read = nn.Linear(WIDTH + SETTING, sum(self.sizes))
        self.read.weight.data /= 10
        self.read.bias.data[: len(_BREAKS)] = torch.tensor(_BREAKS)

    def forward(self, batch: Batch) -> Tensor:
        """(sentence, column)"""
        real, ahead, _ = padded(batch.lengths)
        states = self.mix(dropped(batch.sentences, DROPOUT * self.training)).relu()
        runs = functional.pad(functional.embedding(ahead, states) * real[..., None], (0, 0, 1, 1))
        near = [runs[:, :-2][real], states, runs[:, 2:][real], states.index_select(0, batch.leads)]
        states = torch.cat([states, self.around(torch.cat(near, 1)).relu()], 1)

        read = functional.embedding(ahead, self.read(states))
        breaks, telling, votes = read.mT.split(self.sizes, 1)
        later = torch.zeros(len(_BREAKS), real.shape[1], real.shape[1])
        later[-1] = (later[-1] - torch.inf).triu(1)
        telling = telling.masked_fill(~real[:, None], -torch.inf)
        heed = (telling[:, :, None] - apart(breaks) + later).softmax(3)
        ballots = heed @ votes.unflatten(1, (len(_BREAKS), -1)).mT
        return torch.add(self.own(states), ballots.sum(1)[real], alpha=2)
