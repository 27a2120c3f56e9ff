"""Fine-tuning an encoder on single sentences, which both published systems do."""

import hashlib
import json
import math
import shutil
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch

from faisla.errors import InputError, naming
from faisla.files import replacing
from faisla.model.encoder import SentenceClassifier
from faisla.progress import progress

DEFAULT_ENCODER = "roberta-base"
CHECKPOINT_SECONDS = 300
_POOL = 4800
"""How many sentences are sorted by length together."""


@dataclass(frozen=True)
class Tuning:
    """The settings of one run. The rate falls in a line to zero after the warm-up."""

    encoder: str
    hidden_layer: bool
    epochs: int
    batch: int
    warm_up: int
    seed: int
    learning_rate: float = 2e-5
    epsilon: float = 1e-8
    clip: float = 1.0

    def record(self) -> dict[str, object]:
        """For `model.json`, which does not tell where its owner keeps things."""
        folder = Path(self.encoder)
        return asdict(self) | {
            "encoder": folder.resolve().name if folder.is_dir() else self.encoder
        }


def finetune(
    texts: Sequence[str],
    labels: Sequence[int],
    tuning: Tuning,
    folder: Path,
    checkpoints: Path,
    description: str,
) -> None:
    """Write a tuned classifier to `folder`, going on from whatever `checkpoints` holds of it."""
    # Named after all that decides the result, so that no run takes up another's work.
    run = json.dumps([asdict(tuning), list(texts), list(labels)])
    work = checkpoints / hashlib.sha256(run.encode()).hexdigest()[:16]
    finished, state = work / "finished", work / "state.pt"
    with naming(work):
        if not finished.exists():
            torch.manual_seed(tuning.seed)
            classifier = _pretrained(tuning, max(labels) + 1)
            work.mkdir(parents=True, exist_ok=True)
            _tune(classifier, texts, labels, tuning, state, description)
            classifier.save(work / "saving")
            (work / "saving").rename(finished)
        state.unlink(missing_ok=True)
        shutil.copytree(finished, folder)


def _pretrained(tuning: Tuning, roles: int) -> SentenceClassifier:
    try:
        return SentenceClassifier(tuning.encoder, roles, tuning.hidden_layer)
    except Exception as error:  # The hub, safetensors and tokenizers share no narrower base.
        cause = str(error).strip().partition("\n")[0]
        raise InputError(tuning.encoder, f"the encoder cannot be loaded: {cause}") from error


def _tune(
    classifier: SentenceClassifier,
    texts: Sequence[str],
    labels: Sequence[int],
    tuning: Tuning,
    state: Path,
    description: str,
) -> None:
    tokens = classifier.tokenize(texts)
    gold = torch.tensor(labels, device=classifier.device)
    batches = plan_batches([len(ids) for ids in tokens], tuning)
    optimizer = torch.optim.Adam(classifier.parameters(), eps=tuning.epsilon, fused=True)
    done = _resume(state, classifier, optimizer) if state.exists() else 0
    classifier.train()
    if classifier.device.type == "cpu":
        _quicken_dropout(classifier)
    saved_at = time.monotonic()
    for step in progress(range(done, len(batches)), description, len(batches), done):
        # Dropout and the rate depend on the step alone, so a resumed run repeats a whole one.
        torch.manual_seed(int(np.random.SeedSequence([tuning.seed, step]).generate_state(1)[0]))
        optimizer.param_groups[0]["lr"] = learning_rate(step, len(batches), tuning)
        logits = classifier([tokens[i] for i in batches[step]])
        torch.nn.functional.cross_entropy(logits, gold[batches[step]]).backward()
        torch.nn.utils.clip_grad_norm_(classifier.parameters(), tuning.clip)
        optimizer.step()
        optimizer.zero_grad()
        if time.monotonic() - saved_at >= CHECKPOINT_SECONDS:
            parts = {"classifier": classifier.state_dict(), "optimizer": optimizer.state_dict()}
            with replacing(state) as file:
                torch.save(parts | {"done": step + 1}, file)
            saved_at = time.monotonic()


def _resume(state: Path, classifier: SentenceClassifier, optimizer: torch.optim.Optimizer) -> int:
    """Restore a checkpoint, and return the number of steps done."""
    try:
        saved = torch.load(state, map_location="cpu", weights_only=True)
        classifier.load_state_dict(saved["classifier"])
        optimizer.load_state_dict(saved["optimizer"])
    except Exception as error:  # A damaged file fails in as many ways as it can be damaged.
        raise InputError(state, "the checkpoint is damaged; delete it to start anew") from error
    return int(saved["done"])


def _quicken_dropout(network: torch.nn.Module) -> None:
    """PyTorch draws dropout's masks on a CPU so slowly that they are a large part of a step."""

    def dropout(rate: float, states: torch.Tensor) -> torch.Tensor:
        bits = np.random.PCG64(int(torch.randint(2**62, ())))
        draws = bits.random_raw(states.numel() // 4 + 1).view(np.uint16)[: states.numel()]
        keep = torch.from_numpy(draws >= round(rate * 2**16)).view(torch.uint8).view(states.shape)
        return states * keep.to(states.dtype).div_(1 - rate)

    for module in network.modules():
        if isinstance(module, torch.nn.Dropout):
            module.forward = partial(dropout, module.p)  # type: ignore[method-assign]


def plan_batches(lengths: Sequence[int], tuning: Tuning) -> list[list[int]]:
    """Every epoch's batches: random, but of sentences of like length, to save on padding."""
    random, size = np.random.default_rng(tuning.seed), tuning.batch
    plan = []
    for _ in range(tuning.epochs):
        shuffled = random.permutation(len(lengths)).tolist()
        order = [
            index
            for at in range(0, len(shuffled), _POOL)
            for index in sorted(shuffled[at : at + _POOL], key=lengths.__getitem__)
        ]
        starts = random.permutation(math.ceil(len(order) / size)) * size
        plan += [order[at : at + size] for at in starts]
    return plan


def learning_rate(step: int, steps: int, tuning: Tuning) -> float:
    # A small corpus would otherwise spend its whole run warming up.
    warm_up = min(tuning.warm_up, steps // 5)
    share = step / warm_up if step < warm_up else (steps - step) / (steps - warm_up)
    return tuning.learning_rate * share
