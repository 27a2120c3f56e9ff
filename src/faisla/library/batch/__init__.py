"""Labelling many files. In a `run`, `walk` finds them in `stores` and `workers` label them.

`output` keeps the results in a folder, and lists them in its `journal`.
"""

from faisla.library.batch.journal import FAILURES
from faisla.library.batch.output import label_archive
from faisla.library.stream import label_files

__all__ = ["FAILURES", "label_archive", "label_files"]
