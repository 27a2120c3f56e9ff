"""Cross-validation's folds."""

from collections.abc import Sequence

from faisla.errors import UsageError
from faisla.judgment import Judgment


def fingerprint(judgment: Judgment) -> str:
    """The same for two copies of a judgment, however each is spaced or split."""
    return "".join(judgment.text.split())


def assign_folds(judgments: Sequence[Judgment], count: int) -> list[int]:
    """Each judgment's fold: distinct texts are dealt round in order, and copies share a fold."""
    order: dict[str, int] = {}
    folds = [order.setdefault(fingerprint(judgment), len(order)) % count for judgment in judgments]
    if len(order) < count:
        raise UsageError(f"{count} folds need {count} different judgments; there are {len(order)}")
    return folds
