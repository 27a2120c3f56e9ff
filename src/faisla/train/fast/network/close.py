"""The close reader: a convolution reads each sentence's words, and BiLSTMs read the sentences."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from faisla.model.fast.inputs import KINDS
from faisla.train.fast.network.runs import Batch, apart, dropped, padded

FILTERS, WIDTH, DROPOUT, WORD_DROPOUT = 48, 160, 0.2, 0.12
SUMMARY = 48
_BREAKS = (-1.5, -4.0)
"""The logit of a break between two sentences, at first: for short passages, and for long ones."""


class Layer(nn.Module):
    """A BiLSTM whose result is added to its input."""

    def __init__(self) -> None:
        super().__init__()
        self.forwards = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True)
        self.backwards = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True)
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        # Padding and reversing each run ourselves is several times as fast as packed sequences.
        real, ahead, behind = padded(lengths)
        inputs = self.norm(states)
        before = self.forwards(functional.embedding(ahead, inputs))[0][real]
        after = self.backwards(functional.embedding(behind, inputs))[0][real]
        return torch.cat([before, after.index_select(0, behind[real])], 1)


class Passages(nn.Module):
    """Gives each sentence a summary of its passage, whose speaker is often named just once.

    It heeds another sentence by how telling that is, times the chance of no break between them.
    """

    def __init__(self) -> None:
        super().__init__()
        self.sizes = [len(_BREAKS), len(_BREAKS), len(_BREAKS) * SUMMARY]
        self.norm = nn.LayerNorm(WIDTH)
        self.read = nn.Linear(WIDTH, sum(self.sizes))
        self.write = nn.Linear(self.sizes[-1], WIDTH)
        self.read.bias.data[: len(_BREAKS)] = torch.tensor(_BREAKS)

    def forward(self, states: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """What to add to each state, and the logit that a short passage opens there."""
        real, ahead, _ = padded(lengths)
        read = self.read(self.norm(states))
        breaks, telling, said = functional.embedding(ahead, read).mT.split(self.sizes, 1)
        telling = (2 * telling).masked_fill(~real[:, None], -torch.inf)
        heed = (telling[:, :, None] - apart(breaks)).softmax(3)  # (run, kind of passage, to, from)
        summaries = heed @ said.unflatten(1, (len(_BREAKS), SUMMARY)).mT
        return self.write(summaries.transpose(1, 2).flatten(2)[real]), read[:, 0]


class Reading(NamedTuple):
    """A row a sentence."""

    logits: Tensor
    states: Tensor
    breaks: Tensor


class CloseReader(nn.Module):
    def __init__(self, vectors: Tensor, features: int, outputs: int) -> None:
        super().__init__()
        size = vectors.shape[1]
        self.words = nn.Embedding.from_pretrained(vectors.clone(), freeze=False)
        self.kinds = nn.Embedding.from_pretrained(torch.zeros(KINDS, size), freeze=False)
        self.triples = nn.Linear(3 * size, FILTERS)
        self.mix = nn.Linear(features + FILTERS + size, WIDTH)
        self.layers = nn.ModuleList([Layer(), Layer()])
        self.lead = nn.Linear(WIDTH, WIDTH, bias=False)
        self.passages = Passages()
        self.last = nn.Linear(WIDTH, WIDTH)
        self.head = nn.Linear(WIDTH, outputs)

    def forward(self, batch: Batch) -> Reading:
        words = batch.words
        if self.training:
            words = words * (torch.rand(words.shape) > WORD_DROPOUT)
        tokens, count = self.words(words) + self.kinds(batch.kinds), len(batch.sentences)
        wide = functional.pad(tokens, (0, 0, 1, 1))
        found = self.triples(torch.cat([wide[:-2], tokens, wide[2:]], 1))
        sizes = batch.owners.bincount(minlength=count)
        strongest = torch.segment_reduce(found, "max", lengths=sizes, unsafe=True).relu()
        mean = torch.segment_reduce(tokens, "sum", lengths=sizes, unsafe=True) / 8
        features = torch.cat([batch.sentences, strongest, mean], 1)
        states = self.mix(self._drop(features)).relu()
        for number, layer in enumerate(self.layers):
            if number == 1:  # The second layer is also told what the first made of its lead.
                states = states + self._drop(self.lead(states).index_select(0, batch.leads))
            states = states + self._drop(layer(self._drop(states), batch.lengths))
        summaries, breaks = self.passages(states, batch.lengths)
        states = self._drop(self.last(states + self._drop(summaries)).relu())
        return Reading(self.head(states), states, breaks)

    def _drop(self, values: Tensor) -> Tensor:
        return dropped(values, DROPOUT * self.training)
