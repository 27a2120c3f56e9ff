"""Give each sentence of an Indian court judgment its rhetorical role."""

from faisla.errors import FaislaError
from faisla.judgment import Judgment, Sentence
from faisla.model import Model
from faisla.offline import turn_off_telemetry
from faisla.pipeline import brief, label, load, read, read_all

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
