"""The two schemes of roles, and the plain names that people see."""

from collections.abc import Collection, Iterable, Mapping

from faisla.errors import UsageError
from faisla.judgment import Judgment

BUILD_ROLES = {
    "PREAMBLE": "Preamble",
    "FAC": "Facts",
    "RLC": "Ruling by the lower court",
    "ISSUE": "Issue",
    "ARG_PETITIONER": "Petitioner's argument",
    "ARG_RESPONDENT": "Respondent's argument",
    "ANALYSIS": "Analysis",
    "STA": "Statute",
    "PRE_RELIED": "Precedent relied on",
    "PRE_NOT_RELIED": "Precedent not relied on",
    "RATIO": "Reasons for the ruling",
    "RPC": "Ruling by this court",
    "NONE": "Other",
}

AILA_ROLES = {
    "FAC": BUILD_ROLES["FAC"],
    "RLC": BUILD_ROLES["RLC"],
    "ARG": "Argument",
    "STA": BUILD_ROLES["STA"],
    "PRE": "Precedent",
    "RATIO": BUILD_ROLES["RATIO"],
    "RPC": BUILD_ROLES["RPC"],
}

DOUBTFUL = 0.5
"""Below this confidence, every view says that a role is in doubt."""

THE_COURTS = ("ANALYSIS", "RATIO", "RPC")
"""The roles that say that the words are this court's reasons or ruling."""
ANOTHERS = ("ARG_PETITIONER", "ARG_RESPONDENT", "PRE_RELIED", "PRE_NOT_RELIED", "STA", "RLC")
"""Those that it does harm to take for one of `THE_COURTS`."""

SCHEMES = {"build": BUILD_ROLES, "aila": AILA_ROLES}
_NAMES = BUILD_ROLES | AILA_ROLES


def role_name(role: str) -> str:
    """A role's plain name. A label from a user's own corpus is its own name."""
    return _NAMES.get(role, role)


def scheme_of(judgments: Collection[Judgment]) -> tuple[str, tuple[str, ...]]:
    """The scheme that holds all their labels, or "custom", and the labels in its order."""
    labels = labels_of(judgments)
    for name in _likeliest_first(judgments, SCHEMES):
        if labels <= SCHEMES[name].keys():
            return name, tuple(role for role in SCHEMES[name] if role in labels)
    return "custom", tuple(sorted(labels))


def is_bare(judgment: Judgment) -> bool:
    """Whether it is sentences and labels alone, as in an AILA file."""
    return judgment.id is None and judgment.sentences[0].holding is None


def _likeliest_first(judgments: Iterable[Judgment], schemes: Iterable[str]) -> list[str]:
    """FAC, RLC, STA, RATIO and RPC are in both schemes, so there the format decides."""
    is_aila = all(is_bare(judgment) for judgment in judgments if judgment.sentences)
    return sorted(schemes, key=lambda name: (name == "aila") != is_aila)


def labels_of(judgments: Iterable[Judgment]) -> set[str]:
    return {s.role for judgment in judgments for s in judgment.sentences if s.role}


def scheme_for(judgments: Collection[Judgment], schemes: Mapping[str, Collection[str]]) -> str:
    """Of a model's schemes, the one that has the most of these judgments' labels."""
    labels = labels_of(judgments)
    names = _likeliest_first(judgments, schemes)
    return max(names, key=lambda name: len(labels.intersection(schemes[name])))


def check_roles(asked: Iterable[str], known: Collection[str]) -> frozenset[str]:
    """The roles that a user asked for, in whatever letter case."""
    roles = frozenset(role if role in known else role.upper() for role in asked)
    if unknown := sorted(role for role in roles if role not in known):
        raise UsageError(f"there is no role {unknown[0]}; the roles are {', '.join(known)}")
    return roles
