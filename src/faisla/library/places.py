"""A file or folder, on this machine or at an fsspec URL, behind one small interface."""

import hashlib
import os
import re
import secrets
import sqlite3
import stat
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple

from faisla.errors import FaislaError, InputError, UsageError, naming
from faisla.files import StrPath

_URL = re.compile(r"[a-z][a-z0-9+.-]+(://|::)", re.IGNORECASE)
_SECRETS = re.compile(r"(?<=://)[^/@:]*:[^/]*@|(?<=[?&])[\w-]*(?:sig|token|key|cred)[^&:]*", re.I)


class Status(NamedTuple):
    kind: Literal["file", "folder", "other"]
    size: int = 0
    stamp: str | None = None
    """Changes whenever the content may have. None where the store gives no way to tell."""


class Place(ABC):
    source: str
    """Its one name in results and messages: an absolute path, or a URL without its password."""
    name: str

    @abstractmethod
    def __truediv__(self, below: str) -> "Place": ...

    @abstractmethod
    def exists(self) -> bool: ...

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def children(self) -> Iterator[tuple[str, "Place"]]:
        """A folder's entries, by name."""

    @abstractmethod
    def reading(self) -> AbstractContextManager[BinaryIO]: ...

    @abstractmethod
    def writing(self, staging: "Place") -> AbstractContextManager[BinaryIO]:
        """Write a file in the folder `staging`, and move it here once it is whole."""

    @abstractmethod
    def remove(self) -> None:
        """Delete a file, if it is there."""

    def locked(self) -> AbstractContextManager[object]:
        """Keep other runs out of a folder, where the store has locks."""
        return nullcontext()

    def is_link(self) -> bool:
        """Whether `children` reached this folder through a symbolic link."""
        return False

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()


def is_url(location: StrPath) -> bool:
    return isinstance(location, str) and bool(_URL.match(location))


def place(location: StrPath) -> Place:
    """The place that a user named."""
    location = os.fspath(location)
    if location.startswith("file://"):
        location = location.removeprefix("file://")
    elif is_url(location):
        return Remote(location, _Store(location, secrets.token_hex(8)))
    if not location:
        raise UsageError("an empty name is neither a file nor a folder")
    # One folder has one name however it is spelt; a link to a file keeps its own.
    path = Path(location)
    if os.path.isdir(path):  # noqa: PTH112 (which never raises)
        return Local(os.path.realpath(path))
    return Local(Path(os.path.realpath(path.parent), path.name))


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
        staged = staging / _staged_name()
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


class _Store(NamedTuple):
    """The file system of a URL that a user gave. It is opened where and when it is needed."""

    url: str
    run: str
    """Keeps a long-lived worker from reading through an earlier run's connection."""

    def opened(self) -> tuple[Any, str]:
        return _open(self, threading.get_ident())  # FTP and tar, for two, are not thread-safe.


@lru_cache(maxsize=256)
def _open(store: _Store, thread: int) -> tuple[Any, str]:
    from fsspec import url_to_fs

    fs, path = url_to_fs(store.url)
    return fs, path


class Remote(Place):
    def __init__(self, url: str, store: _Store, below: str = "") -> None:
        self.url, self.store, self.below = url, store, below
        self.entry: dict[str, Any] | None = (
            None  # From the folder's listing, which saves a request.
        )
        head, chain, tail = _SECRETS.sub("", url).partition("::")
        self.source = re.sub(r"(?<![:/])/+$", "", head) + chain + tail
        self.name = head.partition("?")[0].rstrip("/").rpartition("/")[2]

    @property
    def fs(self) -> Any:
        return self.store.opened()[0]

    @property
    def path(self) -> str:
        root = self.store.opened()[1]
        return (
            root.removesuffix("/") + self.below if self.below and root else root or self.below[1:]
        )

    def __truediv__(self, below: str) -> "Remote":
        # In a chain such as zip://cases::archive.zip, the path is in the first link.
        head, chain, tail = self.url.partition("::")
        url = head + ("" if head.endswith("/") else "/") + below + chain + tail
        return Remote(url, self.store, f"{self.below}/{below}")

    def exists(self) -> bool:
        with _reaching(self.source):
            return bool(self.fs.exists(self.path))

    def status(self) -> Status:
        if self.url.partition("::")[0].endswith("/"):  # A web server calls its listing a file.
            return Status("folder")
        with _reaching(self.source):
            entry = self.entry or self.fs.info(self.path)
        if entry["type"] == "directory":
            return Status("folder")
        # Stores name these differently. A stamp that changes needlessly costs only a read.
        marks = sorted((k, str(v)) for k, v in entry.items() if re.search(_CHANGE_MARKS, k, re.I))
        stamp = hashlib.sha256(str([entry["size"], marks]).encode()).hexdigest()[:16]
        return Status("file", entry["size"] or 0, stamp if marks else None)

    def children(self) -> Iterator[tuple[str, Place]]:
        with _reaching(self.source):
            self.fs.invalidate_cache(self.path)
            entries = self.fs.ls(self.path, detail=True)
        for entry in sorted(entries, key=lambda entry: entry["name"]):
            path = entry["name"]
            if path.strip("/") != self.path.strip("/"):
                name = path.rstrip("/").rpartition("/")[2]
                child = self / name
                child.entry = entry
                yield name, child

    @contextmanager
    def reading(self) -> Iterator[BinaryIO]:
        with _reaching(self.source), self.fs.open(self.path, "rb") as file:
            yield file

    @contextmanager
    def writing(self, staging: Place) -> Iterator[BinaryIO]:
        staged = staging / _staged_name()
        assert isinstance(staged, Remote)
        with _reaching(self.source):
            for path in (staged.path, self.path):
                self.fs.makedirs(path.rpartition("/")[0], exist_ok=True)
            with self.fs.open(staged.path, "wb") as file:
                yield file
            self.fs.mv(staged.path, self.path)

    def remove(self) -> None:
        if self.exists():
            with _reaching(self.source):
                self.fs.rm_file(self.path)


_CHANGE_MARKS = "etag|md5|crc|generation|mtime|modif|updated|created|date_time"
STAGED = ".partial"


def _staged_name() -> str:
    return secrets.token_hex(6) + STAGED


@contextmanager
def _reaching(source: str) -> Iterator[None]:
    try:
        yield
    except FaislaError:
        raise
    except FileNotFoundError as error:
        raise InputError(source, "no such file or directory") from error
    except Exception as error:  # Each store's client has errors of its own.
        raise InputError(source, _SECRETS.sub("", str(error)) or type(error).__name__) from error
