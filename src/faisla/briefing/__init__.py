"""A labelled judgment cut down to its outcome and its most telling sentences.

Every labelling imports this package for `treatment`, so the brief's patterns load on demand.
"""

from faisla.briefing.brief import Brief, CitedCase, Kind, Line, Order, Section
from faisla.errors import UsageError
from faisla.judgment import Judgment
from faisla.judgment.omissions import omissions

__all__ = ["Brief", "CitedCase", "Kind", "Line", "Order", "Section", "make_brief"]


def make_brief(judgment: Judgment, words: int = 500) -> Brief:
    """The brief of a labelled judgment. Its sections together have at most `words` words."""
    from faisla.briefing.outcome import find_orders
    from faisla.briefing.sections import choose_sections

    if words < 1:
        raise UsageError(f"a brief needs at least one word, not {words}")
    outcome, orders = find_orders(judgment)
    return Brief(
        outcome,
        orders,
        choose_sections(judgment, words, orders),
        judgment.name,
        judgment.title,
        len(judgment.opinions),
        judgment.case,
        CitedCase.all_in(judgment),
        judgment.warnings,
        extract=bool(omissions(judgment)),
    )
