"""The five parts of the TüReuth system, joined into one search."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

from faisla.judgment import Judgment
from faisla.structure.decoder import Beam, Breaks, Indices, Scores, decode
from faisla.structure.positions import log_density, relative_positions

PARTS = ("LM", "Pos", "GTS", "LTS", "DK")
"""The paper's names for the classifier, positions, global and local transitions, and rules."""

MAX_ROLES = 16
"""The table of global transitions doubles with each role."""


def role_indices(judgments: Sequence[Judgment], roles: Sequence[str]) -> list[Indices]:
    """Each labelled judgment's path."""
    return [np.array([roles.index(str(s.role)) for s in j.sentences]) for j in judgments]


@dataclass(frozen=True)
class Structure:
    """What the training labels alone tell."""

    mixtures: Scores
    """(role, 5): the position densities."""
    still_occurs: Scores
    """(set of roles used so far, role): the log probability that the role is yet to come."""
    follows: NDArray[np.bool_]
    """(previous role, role): whether training saw the pair."""
    first: Scores
    """(role,): the share of judgments that open with it."""

    @classmethod
    def load(cls, path: Path) -> Structure:
        return cls(**load_file(path))

    def save(self, path: Path) -> None:
        path.write_bytes(save(vars(self)))

    def position_scores(self, units: int) -> Scores:
        """(unit, role): log densities."""
        positions = relative_positions(units)
        return np.stack([log_density(mixture, positions) for mixture in self.mixtures], axis=1)

    def best_path(
        self, classifier: Scores, rules: Breaks, beam: Beam, parts: Collection[str] = PARTS
    ) -> Indices:
        """Each unit's role, given the classifier's log probabilities, (unit, role)."""
        units = len(classifier)
        by_unit = np.zeros(classifier.shape)
        if "LM" in parts:
            by_unit += classifier
        if "Pos" in parts:
            by_unit += self.position_scores(units)
        by_used = self.still_occurs if "GTS" in parts else np.zeros_like(self.still_occurs)
        # One broken rule outweighs any number of transitions that training never saw.
        weight = units + 1 if "DK" in parts else 0
        breaks = Breaks(rules.by_step * weight, rules.by_stage * weight, rules.marks)
        if "LTS" in parts:
            by_unit[0] += np.log(np.where(self.first > 0, self.first, 1))
            breaks.by_step[0] += self.first == 0
            breaks.by_step[1:] += ~self.follows
        return decode(by_unit, by_used, breaks, beam)
