"""The Jain system: each sentence takes its likeliest role, whatever stands around it."""

import numpy as np

from faisla.judgment import Judgment
from faisla.model.base import Model, ModelSpec, Prediction
from faisla.model.encoder import Ensemble

CLASSIFIER = "classifier"


class JainModel(Model):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._ensemble = Ensemble([spec.folder / CLASSIFIER], len(spec.roles), spec.threads)

    def predict(self, judgment: Judgment) -> Prediction:
        scores = self._ensemble.log_probabilities([s.text for s in judgment.sentences])
        return Prediction(scores.argmax(axis=1), np.exp(scores.max(axis=1)))
