"""The margin from which every format measures its indents."""

from collections import Counter


def left_margin(places: Counter[float]) -> float:
    """Where the court's own lines begin: the leftmost of the places where many do."""
    total = places.total()
    usual = (x for x, count in places.items() if count > total / 8)
    return min(usual, default=max(places, key=places.__getitem__, default=0))
