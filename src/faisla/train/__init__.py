"""Training: a module a recipe, each with `train(judgments, folder, options)`."""

from faisla.train.options import TrainOptions
from faisla.train.recipes import train
from faisla.train.validation import cross_validate

__all__ = ["TrainOptions", "cross_validate", "train"]
