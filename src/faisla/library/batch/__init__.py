"""Labelling many files: `walk` finds them in `places`, `workers` label, `output` keeps results."""

from faisla.library.batch.archive import label_archive
from faisla.library.batch.output.journal import FAILURES
from faisla.library.batch.stream import label_files

__all__ = ["FAILURES", "label_archive", "label_files"]
