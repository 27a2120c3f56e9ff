"""The network: two readers of different kinds, whose errors differ, and a judge of sides."""

from typing import NamedTuple

from torch import Tensor, nn

from faisla.train.fast.network.close import CloseReader, Reading
from faisla.train.fast.network.runs import Batch
from faisla.train.fast.network.sides import Sides
from faisla.train.fast.network.skimmer import Skimmer
from faisla.train.fast.schemes import Targets


class Parts(NamedTuple):
    """What each part makes of a batch. They learn apart, so that none leans on another."""

    close: Reading
    skim: Tensor
    mean: Tensor
    """Of the two readers' logits."""
    side: Tensor


class Network(nn.Module):
    def __init__(self, vectors: Tensor, features: int, targets: Targets) -> None:
        super().__init__()
        self.close = CloseReader(vectors, features, targets.width)
        self.skim = Skimmer(features, targets.width)
        self.sides = Sides(features, targets)

    def parts(self, batch: Batch) -> Parts:
        close, skim = self.close(batch), self.skim(batch)
        mean = (close.logits + skim).detach() / 2
        return Parts(close, skim, mean, self.sides(batch.sentences, mean, batch.lengths))

    def forward(self, batch: Batch) -> Tensor:
        """(sentence, column)"""
        parts = self.parts(batch)
        return self.sides.heard(parts.mean, parts.side)
