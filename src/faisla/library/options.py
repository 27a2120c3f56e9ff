"""The options of every run over many files."""

import os
from collections.abc import Collection
from dataclasses import dataclass

from faisla.files import StrPath

TIMEOUT = 900.0
LARGE_RESULTS = 4 << 20
"""A file of saved results with more bytes than this is shared out among the cores."""

# Libraries that start a thread for each core read these when they are loaded.
THREAD_LIMITS = (
    "OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS", "RAYON_NUM_THREADS",
)  # fmt: skip


@dataclass(frozen=True)
class Options:
    model: StrPath = "fast"
    scheme: str | None = None
    roles: Collection[str] = ()
    """Keep only the sentences of these roles."""
    presplit: bool = False
    jobs: int | None = None
    """How many cores of this machine to use; by default, all."""
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers then do the labelling."""
    timeout: float = TIMEOUT
    """The seconds that one file may take."""
    progress: bool = False
    """Show a progress bar on standard error."""
    keep_build_labels: bool = False
    """Take a BUILD file's labels, which may be corrections, and do not label it afresh."""

    @property
    def cores(self) -> int:
        if self.jobs:
            return self.jobs
        if hasattr(os, "sched_getaffinity"):  # A container may allow fewer than the machine has.
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
