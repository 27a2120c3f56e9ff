"""The sections, articles, rules and orders that a text cites: find them, then give each its Act."""

from faisla.citing.provisions.find import Reference, provisions_in
from faisla.citing.provisions.resolve import list_provisions

__all__ = ["Reference", "list_provisions", "provisions_in"]
