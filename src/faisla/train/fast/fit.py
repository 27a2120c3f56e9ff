"""Training the network, and calibrating it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from torch import Tensor, nn

from faisla.model.base import Floats
from faisla.model.fast.inputs import KINDS
from faisla.progress import progress
from faisla.roles import ANOTHERS
from faisla.train.fast.examples import Example, Variation, inputs_of, variations, whole
from faisla.train.fast.loss import Hints, main_loss, side_loss
from faisla.train.fast.network import Network
from faisla.train.fast.network.close import WIDTH
from faisla.train.fast.network.runs import Batch
from faisla.train.fast.schemes import Scheme, Targets

BATCH_SENTENCES, WEIGHT_DECAY, LESSONS_AN_EPOCH = 1024, 0.1, 0.5
LEARNING_RATES = 5e-3, 1.5e-2, 5e-3
"""Of the close reader, the skimmer and the judge of sides."""
FEWEST_EXAMPLES = 8

CAUTION = dict.fromkeys(ANOTHERS, 1.1) | {"PRE_NOT_RELIED": 1.6}
"""Added to BUILD's logits. It does most harm to show such words as the court's, or as good law."""
RARITY = {"aila": 0.4, "custom": 0.15}
"""How far other schemes' rare roles are favoured, as a power of their share."""


class Calibration(NamedTuple):
    """What is added to a scheme's logits, and what they are then multiplied by."""

    shift: Floats
    sharpness: float


def fit_networks(
    examples: Sequence[Example],
    vectors: Floats,
    targets: Targets,
    epochs: int,
    seeds: Iterable[Sequence[int]],
    lessons: Sequence[Example] = (),
) -> Iterator[Network]:
    """A network for each seed. An epoch sees every example, and a share of the lessons."""
    features = batch_of([whole(examples[0])]).sentences.shape[1]
    # A small corpus needs small batches, and a tiny one repeats, or it would end in a few steps.
    examples = [*examples] * math.ceil(FEWEST_EXAMPLES / len(examples))
    size = min(BATCH_SENTENCES, sum(map(len, examples)) // 40 + 1)
    for seed in seeds:
        random = np.random.default_rng(seed)
        torch.manual_seed(int(random.integers(2**62)))
        network = Network(torch.from_numpy(vectors), features, targets)
        drawn = [
            [*examples, *(lesson for lesson in lessons if random.random() < LESSONS_AN_EPOCH)]
            for _ in range(epochs)
        ]
        _fit(network, drawn, targets, size, random)
        yield network


def _fit(
    network: Network,
    epochs: Sequence[Sequence[Example]],
    targets: Targets,
    size: int,
    random: np.random.Generator,
) -> None:
    hints = Hints(WIDTH, targets)
    learners = nn.ModuleList([network.close, hints]), network.skim, network.sides
    groups = [{"params": learner.train().parameters()} for learner in learners]
    optimizer = torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)
    for epoch, examples in enumerate(progress(epochs, "Training a network")):
        seen = [each for example in examples for each in variations(example, random)]
        batches = list(_batches(seen, size, random))
        for step, index in enumerate(random.permutation(len(batches))):
            done = (epoch + step / len(batches)) / len(epochs)
            share = min(20 * done + 0.05, (1 - done) / 0.95)
            batch = batch_of(batches[index])
            close, skim, _, side = network.parts(batch)
            follows = torch.ones(len(side)).index_fill(0, batch.lengths.cumsum(0)[:-1], 0)
            loss = hints(close, batch.wanted, follows)
            loss += side_loss(nn.functional.pad(side, (0, 1)), batch.wanted, targets)
            for logits in close.logits, skim:
                loss += main_loss(logits, batch.wanted, batch.own, targets)
            (loss / size).backward()
            for group, rate in zip(optimizer.param_groups, LEARNING_RATES, strict=True):
                group["lr"] = rate * share
                nn.utils.clip_grad_norm_(group["params"], 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
    network.eval()


def _batches(
    seen: Sequence[Variation], size: int, random: np.random.Generator
) -> Iterator[list[Variation]]:
    """Examples of about the same length go together, to save on padding."""
    batch: list[Variation] = []
    total = 0
    for each in sorted(seen, key=lambda each: len(each[2]) * random.uniform(0.8, 1.2)):
        batch.append(each)
        if (total := total + len(each[2])) >= size:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def batch_of(seen: Sequence[Variation]) -> Batch:
    lengths = np.array([len(kept) for _, _, kept in seen])
    features, leads, rows = zip(*map(inputs_of, seen), strict=True)
    arrays = [
        np.vstack(features),
        np.concatenate(leads) + np.repeat(lengths.cumsum() - lengths, lengths),
        np.vstack(rows),
        lengths,
        np.vstack([example.wanted[kept] for example, _, kept in seen]),
        np.repeat([example.own for example, _, _ in seen], lengths),
    ]
    sentences, led, padded, *rest = map(torch.from_numpy, arrays)
    owners, places = torch.nonzero(padded >= 0, as_tuple=True)
    tokens = padded[owners, places].long()
    return Batch(sentences, led, tokens // KINDS, tokens % KINDS, owners, *rest)


@torch.no_grad()
def logits_of(network: Network, examples: Sequence[Example]) -> Tensor:
    """(sentence, column), for these examples end to end."""
    batches = (examples[start : start + 16] for start in range(0, len(examples), 16))
    each = [network(batch_of(list(map(whole, batch)))) for batch in batches]
    return torch.cat(each)


def shift_of(scheme: Scheme) -> Floats:
    if scheme.name == "build":
        return np.array([CAUTION.get(role, 0) for role in scheme.roles], np.float32)
    return -RARITY[scheme.name] * scheme.log_shares()


def fit_sharpness(logits: Tensor, roles: Tensor) -> float:
    """The factor on held-out logits that makes confidence the best guess at being right."""
    right = (logits.argmax(1) == roles).float()

    def brier_score(sharpness: float) -> float:
        return float(((logits * sharpness).softmax(1).amax(1) - right).square().mean())

    return float(minimize_scalar(brier_score, bounds=(0.3, 2)).x)
