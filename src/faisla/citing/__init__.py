"""Which case a judgment is, and the cases and provisions that it cites."""

from faisla.judgment import Judgment


def cite(judgment: Judgment) -> Judgment:
    """The judgment with its `case`, `authorities` and `provisions`. Treatment needs the roles."""
    return judgment
