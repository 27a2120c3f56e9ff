"""The TüReuth system: sentence classifiers, decoded under a judgment's structure and rules."""

import re
from pathlib import Path

import numpy as np
from scipy.special import log_softmax, softmax

from faisla.judgment import Judgment, Sentence
from faisla.model.base import Model, ModelSpec, Prediction
from faisla.model.encoder import Ensemble
from faisla.reading.sentences import split
from faisla.structure.decoder import Beam, Scores
from faisla.structure.parts import Structure
from faisla.structure.rules import Unit, read_rules

RULES = "rules.toml"
STRUCTURE = "structure.safetensors"


def member_folder(folder: Path, member: int) -> Path:
    return folder / f"member-{member + 1}"


def units_of(judgment: Judgment) -> list[Unit]:
    """A corpus's "sentence" may hold several, which the classifier reads one by one."""
    texts = (_as_laid_out(sentence, judgment) for sentence in judgment.sentences)
    return [[text[start:end] for start, end in split(text)] or [text] for text in texts]


def _as_laid_out(sentence: Sentence, judgment: Judgment) -> str:
    """A BUILD span keeps its line breaks and gaps, which mark a caption, as in the authors' code.

    A document's sentence does not: there a line breaks wherever the page ends it.
    """
    span = judgment.text[sentence.start : sentence.end].strip()
    if judgment.id is None or span.split() != sentence.text.split():
        return sentence.text
    return re.sub(
        r"\s+", lambda gap: "\n" * min(2, gap[0].count("\n")) or "  "[: len(gap[0])], span
    )


class TuereuthModel(Model):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        settings = spec.record["settings"]
        self.beam: Beam = settings["beam"]
        self.rules = read_rules(spec.folder / RULES, spec.roles)
        self.structure = Structure.load(spec.folder / STRUCTURE)
        members = [member_folder(spec.folder, member) for member in range(settings["members"])]
        self._ensemble = Ensemble(members, len(spec.roles), spec.threads)

    def classify(self, units: list[Unit]) -> Scores:
        """Log probabilities, (unit, role): the product over each unit's sentences, normalised."""
        scores = self._ensemble.log_probabilities([text for unit in units for text in unit])
        starts = np.cumsum([0, *map(len, units[:-1])])
        return np.asarray(log_softmax(np.add.reduceat(scores, starts, dtype=np.float64), axis=1))

    def predict(self, judgment: Judgment) -> Prediction:
        units = units_of(judgment)
        scores = self.classify(units)
        path = self.structure.best_path(scores, self.rules.breaks(units), self.beam)
        # Viterbi gives no probabilities, so confidence is that of the unit's words and position.
        shares = softmax(scores + self.structure.position_scores(len(units)), axis=1)
        return Prediction(path, shares[np.arange(len(path)), path].astype(np.float32))
