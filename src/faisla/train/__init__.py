"""Training: a module a recipe, each with `train(judgments, folder, options)`."""

from faisla.train.options import TrainOptions
from faisla.train.recipes import train

__all__ = ["TrainOptions", "train"]
