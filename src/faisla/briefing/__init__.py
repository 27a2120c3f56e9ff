"""A labelled judgment cut down to its outcome and its most telling sentences."""

from faisla.briefing.brief import Brief, Kind, Line, Order, Section
from faisla.briefing.outcome import find_orders
from faisla.briefing.sections import choose_sections
from faisla.errors import UsageError
from faisla.judgment import Judgment

__all__ = ["Brief", "Kind", "Line", "Order", "Section", "make_brief"]


def make_brief(judgment: Judgment, words: int = 500) -> Brief:
    """The brief of a labelled judgment. Its sections together have at most `words` words."""
    if words < 1:
        raise UsageError(f"a brief needs at least one word, not {words}")
    outcome, orders = find_orders(judgment)
    sections = choose_sections(judgment, words, orders)
    return Brief(outcome, orders, sections, judgment.name, judgment.title, len(judgment.opinions))
