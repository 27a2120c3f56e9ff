"""What every model offers, whichever recipe trained it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from faisla.judgment import Judgment

# numpy starts its threads on import, so `import faisla` leaves it until `--jobs` has been read.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[np.float32]"
Ints: TypeAlias = "NDArray[np.int64]"


@dataclass(frozen=True)
class ModelSpec:
    """A model folder as the user asked to open it."""

    folder: Path
    name: str
    scheme: str
    roles: tuple[str, ...]
    record: dict[str, Any]
    """The folder's `model.json`."""
    threads: int


class Model(ABC):
    """Gives sentences their roles. It keeps no state between calls, so threads may share it."""

    def __init__(self, spec: ModelSpec) -> None:
        self.name = spec.name
        self.scheme = spec.scheme
        self.roles = spec.roles
        self.record = spec.record

    @abstractmethod
    def predict(self, judgment: Judgment) -> tuple[Ints, Floats]:
        """For each sentence (there is at least one): its index in `roles`, and the confidence."""

    def label(self, judgment: Judgment) -> Judgment:
        """A copy of the judgment with each sentence's role and confidence."""
        if not judgment.sentences:
            return replace(judgment, sentences=[], model=self.name)
        indices, confidences = self.predict(judgment)
        rounded = confidences.astype(float).round(3)
        # Whatever a reporter's headnote says, the court did not say it.
        has_preamble = "PREAMBLE" in self.roles
        sentences = [
            sentence
            if sentence.corrected
            else sentence.with_role("PREAMBLE", 1.0)
            if sentence.headnote and has_preamble
            else sentence.with_role(self.roles[index], confidence)
            for sentence, index, confidence in zip(
                judgment.sentences, indices.tolist(), rounded.tolist(), strict=True
            )
        ]
        return replace(judgment, sentences=sentences, model=self.name)

    def label_many(self, judgments: Iterable[Judgment]) -> Iterator[Judgment]:
        """Label lazily and in order. A judgment's roles never depend on its neighbours."""
        return map(self.label, judgments)
