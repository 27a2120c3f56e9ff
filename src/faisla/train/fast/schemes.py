"""The sets of roles that a model learns. BUILD's and AILA's can be learnt together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from faisla.judgment import Judgment
from faisla.model.base import Floats, Ints
from faisla.roles import labels_of, scheme_of

UNKNOWN = -1
# The BUILD roles that AILA calls otherwise. It has no preamble, and opens with facts.
_AS_AILA = {
    "PREAMBLE": "FAC",
    "ARG_PETITIONER": "ARG",
    "ARG_RESPONDENT": "ARG",
    "PRE_RELIED": "PRE",
    "PRE_NOT_RELIED": "PRE",
    "ANALYSIS": "RATIO",
}


@dataclass(frozen=True)
class Scheme:
    name: str
    roles: tuple[str, ...]
    judgments: Sequence[Judgment]
    """Those labelled in this scheme."""

    def numbers(self, judgment: Judgment) -> Ints:
        """Each sentence's role by its number; for another scheme's judgment, as far as it tells."""
        number = {role: index for index, role in enumerate(self.roles)}
        roles = [sentence.role or "" for sentence in judgment.sentences]
        if self.name == "aila":
            roles = [_AS_AILA.get(role, role) for role in roles]
        return np.array([number.get(role, UNKNOWN) for role in roles])

    def log_shares(self) -> Floats:
        counts = np.bincount(np.concatenate([self.numbers(j) for j in self.judgments]))
        return np.asarray(np.log(counts / counts.sum()), np.float32)


def schemes_of(judgments: Sequence[Judgment]) -> list[Scheme]:
    """BUILD's and then AILA's, for a corpus of each; otherwise one scheme with all the labels."""
    by_format = [j for j in judgments if j.id is not None], [j for j in judgments if j.id is None]
    both = [Scheme(*scheme_of(labels_of(corpus)), corpus) for corpus in by_format]
    one = Scheme(*scheme_of(labels_of(judgments)), judgments)
    are_apart = one.name == "custom" and [scheme.name for scheme in both] == ["build", "aila"]
    return both if are_apart else [one]
