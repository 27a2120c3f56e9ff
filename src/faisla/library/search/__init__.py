"""Legal research in one file: `index` fills the `store`, and a `Library` asks `find` and `citator`.

Text and queries both pass through `terms`, which is why their spellings meet.
"""

from faisla.library.search.citator.citing import Citing
from faisla.library.search.find.hits import Hit
from faisla.library.search.find.results import CaseHits, Results
from faisla.library.search.library import Library
from faisla.library.search.store.database import is_library

__all__ = ["CaseHits", "Citing", "Hit", "Library", "Results", "is_library"]
