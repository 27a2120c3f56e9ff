"""Files and folders on this machine."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from faisla.errors import InputError, naming
from faisla.files import StrPath
from faisla.library.batch.places.base import Place, Status, staged_name


def printable(name: str) -> str:
    """A name whose bytes are not UTF-8, with those bytes spelt out."""
    return name if name.isascii() else os.fsencode(name).decode(errors="backslashreplace")


class Local(Place):
    def __init__(self, path: StrPath, is_link: bool = False) -> None:
        self.path = Path(path)
        self.source = printable(str(path))
        self.name = printable(self.path.name)
        self._is_link = is_link

    def __truediv__(self, below: str) -> "Local":
        return Local(self.path / below)

    def is_link(self) -> bool:
        return self._is_link

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def status(self) -> Status:
        with naming(self.source):
            found = self.path.stat()
        if not stat.S_ISREG(found.st_mode):
            return Status("folder" if stat.S_ISDIR(found.st_mode) else "other")
        # ctime too, since copying and unzipping can keep a file's mtime.
        stamp = f"{found.st_size}:{found.st_mtime_ns}:{found.st_ctime_ns}"
        return Status("file", found.st_size, stamp)

    def children(self) -> Iterator[tuple[str, Place]]:
        with naming(self.source), os.scandir(self.path) as entries:
            names = sorted((entry.name, entry.is_symlink()) for entry in entries)
        for name, is_link in names:
            path = self.path / name
            if is_link and os.path.isdir(path):  # noqa: PTH112 (which never raises)
                yield printable(name), Local(os.path.realpath(path), is_link=True)
            else:
                yield printable(name), Local(path)

    @contextmanager
    def reading(self) -> Iterator[BinaryIO]:
        with naming(self.source), self.path.open("rb") as file:
            yield file

    @contextmanager
    def writing(self, staging: Place) -> Iterator[BinaryIO]:
        staged = staging / staged_name()
        assert isinstance(staged, Local)
        with naming(self.source):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with staged.path.open("xb") as file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())  # Else a power cut can leave it renamed but empty.
                staged.path.replace(self.path)
            finally:
                staged.remove()

    def remove(self) -> None:
        with naming(self.source):
            self.path.unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with naming(self.source):
            self.path.mkdir(parents=True, exist_ok=True)
        # SQLite's lock works on every system, and ends with the process that holds it.
        try:
            lock = sqlite3.connect(self.path / "lock", timeout=0)
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            is_busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another run is writing there" if is_busy else str(error)
            raise InputError(self.path.parent, cause) from error
        with closing(lock):
            yield
