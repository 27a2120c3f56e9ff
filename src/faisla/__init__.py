"""Give each sentence of an Indian court judgment its rhetorical role."""

from faisla.errors import FaislaError
from faisla.judgment import Judgment, Sentence
from faisla.model import Model
from faisla.pipeline import brief, label, load, read, read_all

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
