"""Labels as people type them: a slip must not become a new role."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.roles import AILA_ROLES, BUILD_ROLES

_KNOWN = [*BUILD_ROLES, *AILA_ROLES]


def mend_labels(judgments: Sequence[Judgment]) -> None:
    """Read `fac` as the corpus's `FAC`, and refuse a rare label that is nearly a usual one."""
    counts = Counter(s.role for judgment in judgments for s in judgment.sentences if s.role)
    is_ours = 2 * sum(counts[role] for role in set(_KNOWN)) > counts.total()
    usual = [*(_KNOWN if is_ours else ()), *(label for label, _ in counts.most_common())]
    spelling = {_folded(label): label for label in reversed(usual)}
    slips = {label: meant for label in counts if (meant := _meant(label, counts, is_ours))}
    for judgment in judgments:
        for number, sentence in enumerate(judgment.sentences, 1):
            label = sentence.role = sentence.role and spelling[_folded(sentence.role)]
            if label in slips:
                cause = f"sentence {number} has the label '{label}'; is '{slips[label]}' meant?"
                raise InputError(judgment.name, cause)


def _folded(label: str) -> str:
    return "_".join(label.upper().replace("-", " ").split())


def _meant(label: str, counts: Counter[str], is_ours: bool) -> str | None:
    if label in _KNOWN or counts[label] > 2:
        return None
    others = (
        _KNOWN if is_ours else [other for other in counts if counts[other] > 10 * counts[label]]
    )
    spelt = {_folded(other): other for other in others if abs(len(other) - len(label)) < 2}
    # The bar lets FCA pass for FAC only among our own roles, where nothing else is likely.
    close = get_close_matches(_folded(label), spelt, 1, 0.65 if is_ours else 0.8)
    return spelt[close[0]] if close else None
