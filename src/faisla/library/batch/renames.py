"""Files that were renamed in a store or an archive, which only a whole walk can show."""

import io
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress

from faisla.errors import InputError
from faisla.files import StrPath, split_packed
from faisla.library.batch.stores import locate
from faisla.library.batch.walk import File
from faisla.library.batch.workers.job import Done
from faisla.library.report import Skipped
from faisla.library.seen import SeenFiles


def with_renames(
    outcomes: Iterator[Done], inputs: list[StrPath], seen: SeenFiles
) -> Iterator[Done]:
    """The outcomes, and then one that ends the result of each name whose content has moved on."""
    with closing(sqlite3.connect("")) as met:  # On disk, to keep memory flat.
        met.executescript("CREATE TABLE met (name PRIMARY KEY) WITHOUT ROWID")
        for done in outcomes:
            yield done
            source = done.file.source
            digest = None if done.error else done.digest or SeenFiles.get(seen, source).digest
            met.execute("INSERT OR IGNORE INTO met VALUES (?), (?)", [source, digest])

        def was_met(name: str) -> bool:
            return bool(met.execute("SELECT 1 FROM met WHERE name = ?", [name]).fetchone())

        folders, archives = _walked(inputs)
        gone = [
            (source, digest)
            for source, digest in seen.digests()
            if source.startswith(folders) or source.endswith(archives)
            if not was_met(source) and was_met(digest)
        ]
    for source, digest in gone:
        file = File(source, source, 0, None, None, io.BytesIO)
        yield Done(file, digest, error=Skipped(source, "it has another name now"))


def _walked(inputs: list[StrPath]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """How the source of a file in one of the inputs starts, and how it ends in an archive."""
    roots = []
    for member, outer in map(split_packed, inputs):
        with suppress(InputError):
            roots += [] if member else [locate(outer).source]
    starts = tuple(root + slash for root in roots for slash in {"/", os.sep})
    return starts, tuple(f"::{root}" for root in roots)
