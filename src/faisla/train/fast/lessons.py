"""Unlabelled judgments with a teacher's labels, which are kept until the model is whole."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch

from faisla.errors import InputError, require_extra
from faisla.files import replacing
from faisla.judgment import Judgment
from faisla.model.base import Floats
from faisla.train.fast.schemes import Targets


def read_lessons(texts: Iterable[str]) -> Iterator[Judgment]:
    for text in texts:
        with suppress(InputError):  # An archive of thousands has a few in another language.
            if (judgment := Judgment.from_text(text)).sentences:
                yield judgment


def taught(
    lessons: Sequence[Judgment],
    labelled: Sequence[Judgment],
    targets: Targets,
    encoder: str,
    device: torch.device,
    checkpoints: Path,
    seed: int,
) -> Iterator[tuple[Judgment, Floats]]:
    """Each lesson with the (sentence, column) chances that `encoder` gives it once tuned."""
    settings = [encoder, seed, targets.width, *(judgment.key for judgment in labelled)]
    path = checkpoints / f"taught-{hashlib.sha256(repr(settings).encode()).hexdigest()[:16]}.npz"
    if not path.exists():
        require_extra("encoder", "transformers")
        from faisla.train.fast.teacher import Teacher

        torch.manual_seed(seed)
        teacher = Teacher(encoder, targets, device)
        teacher.fit(labelled, np.random.default_rng(seed))
        _save(path, lessons, teacher.chances(lessons))
    return _load(path, lessons)


def _save(path: Path, lessons: Sequence[Judgment], chances: list[Floats]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        np.savez_compressed(
            file,
            keys=[judgment.key for judgment in lessons],
            sizes=list(map(len, chances)),
            starts=[sentence.start for judgment in lessons for sentence in judgment.sentences],
            chances=np.rint(np.vstack(chances) * 255).astype(np.uint8),
        )


def _load(path: Path, lessons: Sequence[Judgment]) -> Iterator[tuple[Judgment, Floats]]:
    """Labels are found by their place in the text, so they outlive a change in how it is split."""
    with np.load(path) as saved:
        ends = saved["sizes"].cumsum()
        parts = zip(np.split(saved["starts"], ends), np.split(saved["chances"], ends), strict=True)
        by_key = dict(zip(saved["keys"], parts, strict=False))
    for judgment in lessons:
        if judgment.key in by_key:
            starts, chances = by_key[judgment.key]
            middles = [(sentence.start + sentence.end) // 2 for sentence in judgment.sentences]
            rows = (np.searchsorted(starts, middles, "right") - 1).clip(0)
            yield judgment, chances[rows].astype(np.float32) / 255
