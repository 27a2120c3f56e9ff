"""The sets of roles that a model learns, and each judgment's labels as numbers to learn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from faisla.judgment import Judgment
from faisla.model.base import Floats
from faisla.roles import AILA_ROLES, is_bare, labels_of, scheme_of

MARKS = ("quoted", "holding")
"""What a sentence may be besides its role. Only some corpora say."""
UNKNOWN = -1
_SIDES = ("ARG_PETITIONER", "ARG_RESPONDENT")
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

    def chances(self, judgment: Judgment) -> Floats:
        """(sentence, role): 1 for its role. Another scheme's role may have no counterpart."""
        roles = [sentence.role or "" for sentence in judgment.sentences]
        if self.name == "aila":
            roles = [_AS_AILA.get(role, role) for role in roles]
        return np.asarray(np.equal.outer(np.array(roles), self.roles), np.float32)

    def log_shares(self) -> Floats:
        counts = sum(self.chances(judgment).sum(0) for judgment in self.judgments)
        return np.asarray(np.log(counts / np.sum(counts)), np.float32)


class Targets:
    """The columns to learn: each scheme's roles, and then `MARKS`."""

    def __init__(self, judgments: Sequence[Judgment]) -> None:
        self.schemes = _schemes_of(judgments)
        self.marks = MARKS if any(map(_has_marks, judgments)) else ()
        edges = list(accumulate((len(scheme.roles) for scheme in self.schemes), initial=0))
        self.columns = [slice(*edge) for edge in pairwise(edges)]
        self.width = edges[-1] + len(MARKS)
        self.sides = np.zeros((len(_SIDES), self.width), np.float32)
        """Picks out the columns of the two sides' arguments, if the first scheme has both."""
        if set(_SIDES) <= set(roles := self.schemes[0].roles):
            self.sides[:, : len(roles)] = np.equal.outer(_SIDES, roles)
        self._own = {id(j): n for n, scheme in enumerate(self.schemes) for j in scheme.judgments}

    def own(self, judgment: Judgment) -> int:
        """The number of the scheme that it was labelled in."""
        return self._own[id(judgment)]

    def is_aside(self, judgment: Judgment) -> bool:
        """Where BUILD is mixed with whole records, it is the records' habits that we follow."""
        return self.own(judgment) > 0 or (judgment.id is not None and self._has_records)

    def of(self, judgment: Judgment) -> Floats:
        """(sentence, column). An unknown role is a row of zeros, and an unknown mark `UNKNOWN`."""
        own = self.own(judgment)
        # AILA's roles are too wide to tell BUILD's.
        roles = [s.chances(judgment) * (number >= own) for number, s in enumerate(self.schemes)]
        marks = np.array([(s.quoted, s.holding) for s in judgment.sentences], np.float32)
        if not _has_marks(judgment):
            marks[:] = UNKNOWN
        return np.hstack([*roles, marks], dtype=np.float32)

    @cached_property
    def _has_records(self) -> bool:
        return any(j.id is None and _has_marks(j) for j in self.schemes[0].judgments)


def _has_marks(judgment: Judgment) -> bool:
    return all(sentence.holding is not None for sentence in judgment.sentences)


def _schemes_of(judgments: Sequence[Judgment]) -> list[Scheme]:
    """BUILD's and then AILA's, for a corpus of each; otherwise one scheme with all the labels."""

    def is_aila(judgment: Judgment) -> bool:
        return is_bare(judgment) and labels_of([judgment]) <= AILA_ROLES.keys()

    apart = [j for j in judgments if not is_aila(j)], [j for j in judgments if is_aila(j)]
    both = [Scheme(*scheme_of(corpus), corpus) for corpus in apart]
    one = Scheme(*scheme_of(judgments), judgments)
    are_apart = one.name == "custom" and [scheme.name for scheme in both] == ["build", "aila"]
    return both if are_apart and all(apart) else [one]
