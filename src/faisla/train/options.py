"""What a user may set for a training run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from faisla.judgment import Judgment

Recipe = Literal["fast", "tuereuth", "jain"]


@dataclass(frozen=True)
class TrainOptions:
    """None leaves a setting to the recipe."""

    recipe: Recipe = "fast"
    seed: int | None = None
    epochs: int | None = None
    members: int | None = None
    unlabelled: tuple[Path, ...] = ()
    """For `fast`: folders or archives of judgments as text, to learn the language from."""
    encoder: str | None = None
    rules: str | None = None
    beam: int | Literal["exact"] | None = None
    checkpoints: Path | None = None
    """Where a long recipe keeps its work until the model is whole; by default beside it."""
    held_out: Sequence[Judgment] = ()
    """Judgments that the model will be scored on, whose copies in `unlabelled` are left out."""
