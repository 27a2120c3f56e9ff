"""Runs of sentences in a batch, and what every part of the network does with them."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional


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


def padded(lengths: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """(run, step): whether a sentence is there, and its row, forwards and backwards."""
    steps = torch.arange(int(lengths.max()))
    real, starts = steps < lengths[:, None], (lengths.cumsum(0) - lengths)[:, None]
    return real, (starts + steps) * real, (starts + lengths[:, None] - 1 - steps) * real


def apart(breaks: Tensor) -> Tensor:
    """From the logit of a break above each sentence, the -log chance of none between each two."""
    places = functional.softplus(breaks).cumsum(-1)
    return (places[..., None] - places[..., None, :]).abs()


def dropped(values: Tensor, share: float) -> Tensor:
    """`torch.dropout` draws its mask far more slowly on a CPU."""
    return values * torch.rand_like(values).gt_(share).div_(1 - share) if share else values
