"""Give each sentence of an Indian court judgment its rhetorical role."""

import importlib
from typing import TYPE_CHECKING

from faisla.errors import FaislaError
from faisla.offline import turn_off_telemetry

turn_off_telemetry()

__all__ = [
    "FaislaError",
    "Judgment",
    "Model",
    "Sentence",
    "brief",
    "label",
    "load",
    "read",
    "read_all",
]

if TYPE_CHECKING:
    from faisla.judgment import Judgment, Sentence
    from faisla.model import Model
    from faisla.pipeline import brief, label, load, read, read_all
else:
    # Every command imports this package, and a search has no use for the pipeline.
    _HOMES = {"Judgment": "judgment", "Sentence": "judgment", "Model": "model"}

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'faisla' has no attribute '{name}'")
        return getattr(importlib.import_module(f"faisla.{_HOMES.get(name, 'pipeline')}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
