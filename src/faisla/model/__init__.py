"""Models: what turns a judgment's sentences into roles."""

from faisla.model.base import Model
from faisla.model.folder import open_model

__all__ = ["Model", "open_model"]
