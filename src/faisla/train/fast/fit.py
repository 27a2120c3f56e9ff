"""Training one reader, and calibrating several."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from faisla.model.fast.context import in_context
from faisla.progress import progress
from faisla.train.fast.examples import Example, variations
from faisla.train.fast.loss import Loss
from faisla.train.fast.network import Reader
from faisla.train.fast.schemes import UNKNOWN, Scheme

BATCH_SENTENCES, LEARNING_RATE, WEIGHT_DECAY = 512, 1e-2, 0.2


def fit_reader(
    judgments: Sequence[Sequence[Example]],
    schemes: Sequence[Scheme],
    epochs: int,
    random: np.random.Generator,
    description: str,
) -> Reader:
    """Each judgment comes as its versions."""
    torch.manual_seed(int(random.integers(2**62)))
    reader = Reader(_features(judgments[0][:1]).shape[2], [len(s.roles) for s in schemes])
    loss = Loss(schemes)
    parameters = [*reader.parameters(), *loss.parameters()]
    optimizer = torch.optim.AdamW(parameters, weight_decay=WEIGHT_DECAY, fused=True)
    for epoch in progress(range(epochs), description):
        examples = [example for versions in judgments for example in variations(versions, random)]
        batches = list(_batches(examples, random))
        for step, index in enumerate(random.permutation(len(batches))):
            done = (epoch + step / len(batches)) / epochs
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(
                10 * done + 0.05, (1 - done) / 0.9
            )
            batch = batches[index]
            states = reader(_features(batch), torch.tensor([len(example) for example in batch]))
            roles = pad_sequence([torch.from_numpy(e.roles) for e in batch], True, UNKNOWN)
            own = torch.tensor([example.scheme for example in batch])
            (loss(reader.heads, states, roles, own) / BATCH_SENTENCES).backward()
            torch.nn.utils.clip_grad_norm_(parameters, 2.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
    return reader.eval()


def _batches(examples: Sequence[Example], random: np.random.Generator) -> Iterator[list[Example]]:
    """Examples of about the same length go together, to save on padding."""
    batch: list[Example] = []
    for example in sorted(examples, key=lambda each: len(each) * random.uniform(0.85, 1.15)):
        batch.append(example)
        if sum(map(len, batch)) >= 0.8 * BATCH_SENTENCES:
            yield batch
            batch = []
    if batch:
        yield batch


def _features(batch: Sequence[Example]) -> Tensor:
    return pad_sequence([torch.from_numpy(in_context(e.described)) for e in batch], True)


@torch.no_grad()
def logits_of(reader: Reader, example: Example) -> Tensor:
    """(sentence, role), in the example's own scheme."""
    states = reader(_features([example]), torch.tensor([len(example)]))
    logits: Tensor = reader.heads[example.scheme](states[0])
    return logits


def fit_sharpness(logits: Tensor, roles: Tensor) -> float:
    """The factor on held-out logits that makes confidence the best guess at being right."""
    right = (logits.argmax(1) == roles).float()

    def brier_score(sharpness: float) -> float:
        return float(((logits * sharpness).softmax(1).amax(1) - right).square().mean())

    return float(minimize_scalar(brier_score, bounds=(0.3, 2)).x)
