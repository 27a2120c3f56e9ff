"""The network: a convolution reads each sentence's words, and BiLSTMs read the sentences."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from faisla.model.fast.inputs import KINDS


@dataclass(frozen=True)
class Shape:
    filters: int = 96
    width: int = 192
    memory: int = 96
    layers: int = 2
    dropout: float = 0.15
    word_dropout: float = 0.05
    leads: bool = True


class Batch(NamedTuple):
    """Some runs of sentences, end to end. The first five fields are the exported inputs."""

    sentences: Tensor
    leads: Tensor
    words: Tensor
    kinds: Tensor
    owners: Tensor
    lengths: Tensor
    wanted: Tensor
    own: Tensor


class Layer(nn.Module):
    """A BiLSTM whose result is added to its input."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.forwards = nn.LSTM(shape.width, shape.memory, batch_first=True)
        self.backwards = nn.LSTM(shape.width, shape.memory, batch_first=True)
        self.norm = nn.LayerNorm(shape.width)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        # Padding and reversing each run ourselves is several times as fast as packed sequences.
        steps = torch.arange(int(lengths.max()), device=states.device)
        real, starts = steps < lengths[:, None], (lengths.cumsum(0) - lengths)[:, None]
        ahead = (starts + steps) * real
        behind = (starts + lengths[:, None] - 1 - steps) * real
        inputs = self.norm(states)
        before = self.forwards(functional.embedding(ahead, inputs))[0][real]
        after = self.backwards(functional.embedding(behind, inputs))[0][real]
        return torch.cat([before, after.index_select(0, behind[real])], 1)


class Network(nn.Module):
    def __init__(self, shape: Shape, vectors: Tensor, features: int, outputs: int) -> None:
        super().__init__()
        self.shape, size = shape, vectors.shape[1]
        self.words = nn.Embedding.from_pretrained(vectors.clone(), freeze=False)
        self.kinds = nn.Embedding.from_pretrained(torch.zeros(KINDS, size), freeze=False)
        self.triples = nn.Linear(3 * size, shape.filters)
        self.mix = nn.Linear(features + shape.filters + size, shape.width)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.lead = nn.Linear(shape.width, shape.width, bias=False)
        self.last = nn.Linear(shape.width, shape.width)
        self.head = nn.Linear(shape.width, outputs)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each sentence's logits, and the state that they are read from."""
        words = batch.words
        if self.training:
            words = words * (torch.rand(words.shape, device=words.device) > self.shape.word_dropout)
        tokens, count = self.words(words) + self.kinds(batch.kinds), len(batch.sentences)
        padded = functional.pad(tokens, (0, 0, 1, 1))
        found = self.triples(torch.cat([padded[:-2], tokens, padded[2:]], 1))
        sizes = batch.owners.bincount(minlength=count)
        strongest = torch.segment_reduce(found, "max", lengths=sizes, unsafe=True).relu()
        mean = torch.segment_reduce(tokens, "sum", lengths=sizes, unsafe=True) / 8
        features = torch.cat([batch.sentences, strongest, mean], 1)
        states = self.mix(self._drop(features)).relu()
        for number, layer in enumerate(self.layers):
            if number == 1 and self.shape.leads:
                states = states + self._drop(self.lead(states).index_select(0, batch.leads))
            states = states + self._drop(layer(self._drop(states), batch.lengths))
        states = self._drop(self.last(states).relu())
        return self.head(states), states

    def _drop(self, values: Tensor) -> Tensor:
        # `torch.dropout` draws its mask far more slowly on a CPU.
        if not self.training:
            return values
        share = self.shape.dropout
        return values * torch.rand_like(values).gt_(share).div_(1 - share)
