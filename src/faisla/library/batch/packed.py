"""The files in a zip or a tar.

They are read in one pass, by the standard library. fsspec's view of an archive would unpack a
compressed tar again for each step back, and search the whole index for each folder.
"""

import tarfile
import time
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any, BinaryIO, NamedTuple

from faisla.errors import InputError
from faisla.library.batch.stores import Location, Status, printable, reaching


class Member(NamedTuple):
    source: str
    parts: tuple[str, ...]
    status: Status
    open: Callable[[], Any]
    """Works only until the next member is drawn."""


def members(archive: Location, status: Status) -> Iterator[Member]:
    """An archive's files, whatever its suffix says that it is. A link's target is among them."""
    with archive.open() as file, reaching(archive.source):
        kind = "zip" if file.read(2) == b"PK" and zipfile.is_zipfile(file) else "tar"
        file.seek(0)
        try:
            for name, found, opener in _zipped(file) if kind == "zip" else _tarred(file, status):
                parts = PurePosixPath(printable(name).lstrip("/")).parts
                yield Member(f"{kind}://{'/'.join(parts)}::{archive.source}", parts, found, opener)
        except (tarfile.TarError, zipfile.BadZipFile, EOFError) as error:
            raise InputError(archive.source, "it is cut short, or is no zip or tar") from error


_Entries = Iterator[tuple[str, Status, Callable[[], IO[bytes] | None]]]


def _zipped(file: BinaryIO) -> _Entries:
    with zipfile.ZipFile(file) as archive:
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename.split("/")):
            if not entry.is_dir() and entry.external_attr >> 28 != 0o12:  # The mode of a link.
                stamp, modified = (
                    f"{entry.file_size}:{entry.CRC}",
                    time.mktime((*entry.date_time, 0, 0, -1)),
                )
                status = Status("file", entry.file_size, stamp, modified)
                yield entry.filename, status, partial(archive.open, entry)


def _tarred(file: BinaryIO, whole: Status) -> _Entries:
    # A tar has no checksums of its files, and may give them all one date, so its own stamp serves.
    with tarfile.open(fileobj=file) as archive:
        for entry in archive:
            if entry.isfile():
                status = Status("file", entry.size, whole.stamp, entry.mtime)
                yield entry.name, status, partial(archive.extractfile, entry)
        # tarfile takes a missing or damaged header for the end, which is a block of zeros.
        archive.fileobj.seek(archive.offset)
        if archive.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
            raise EOFError
