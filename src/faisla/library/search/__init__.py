"""Search by role: `index` puts judgments into a `database`, and a `Library` answers queries.

Text and queries both pass through `terms`, which is why their spellings meet.
"""

from faisla.library.search.library import Hit, Library

__all__ = ["Hit", "Library"]
