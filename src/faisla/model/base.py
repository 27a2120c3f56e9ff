"""What every model offers, whichever recipe trained it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from faisla.judgment import Judgment, Sentence

# numpy starts its threads on import, so `import faisla` leaves it until `--jobs` has been read.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Ints = NDArray[np.int64]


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


class Prediction(NamedTuple):
    """An array with a value for each sentence, or None where the model has no view."""

    roles: Ints
    """Indexes into the model's `roles`."""
    confidence: Floats
    quoted: NDArray[np.bool_] | None = None
    holding: Floats | None = None


class Model(ABC):
    """Gives sentences their roles. It keeps no state between calls, so threads may share it."""

    reads_the_record = False
    """False for a model of words alone, whose roles no later step may change."""

    def __init__(self, spec: ModelSpec) -> None:
        self.name = spec.name
        self.scheme = spec.scheme
        self.roles = spec.roles
        self.record = spec.record
        self.afterwards: Callable[[Judgment], Judgment] = lambda judgment: judgment
        """The step that completes the record once it has its roles."""

    @abstractmethod
    def predict(self, judgment: Judgment) -> Prediction:
        """The judgment has at least one sentence."""

    def label(self, judgment: Judgment) -> Judgment:
        """A copy of the judgment with each sentence's role and confidence."""
        if not judgment.sentences:
            return replace(judgment, sentences=[], model=self.name)
        found = self.predict(judgment)
        roles = [self.roles[index] for index in found.roles.tolist()]
        sentences = list(
            map(
                Sentence.with_role, judgment.sentences, roles, _plain(found.confidence), strict=True
            )
        )
        quoted = [s.set_off for s in sentences] if found.quoted is None else found.quoted.tolist()
        holding = [None] * len(sentences) if found.holding is None else _plain(found.holding)
        each = zip(judgment.sentences, sentences, quoted, holding, strict=True)
        for before, sentence, is_quoted, chance in each:
            sentence.quoted, sentence.holding = is_quoted, chance
            if before.corrected:
                sentence.role, sentence.confidence = before.role, before.confidence
            elif sentence.headnote and "PREAMBLE" in self.roles:
                # Whatever a reporter's headnote says, the court did not say it.
                sentence.role, sentence.confidence = "PREAMBLE", 1.0
        return self.afterwards(replace(judgment, sentences=sentences, model=self.name))

    def label_many(self, judgments: Iterable[Judgment]) -> Iterator[Judgment]:
        """Label lazily and in order. A judgment's roles never depend on its neighbours."""
        return map(self.label, judgments)


def _plain(shares: Floats) -> list[Any]:
    return list(shares.astype(float).round(3).tolist())
