"""Files and folders at an fsspec URL."""

import hashlib
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, BinaryIO, NamedTuple

from faisla.errors import FaislaError, InputError
from faisla.library.batch.places.base import Place, Status, staged_name

_SECRETS = re.compile(r"(?<=://)[^/@:]*:[^/]*@|(?<=[?&])[\w-]*(?:sig|token|key|cred)[^&:]*", re.I)
_CHANGE_MARKS = "etag|md5|crc|generation|mtime|modif|updated|created|date_time"


class Store(NamedTuple):
    """The file system of a URL that a user gave. It is opened where and when it is needed."""

    url: str
    run: str
    """Keeps a long-lived worker from reading through an earlier run's connection."""

    def opened(self) -> tuple[Any, str]:
        return _open(self, threading.get_ident())  # FTP and tar, for two, are not thread-safe.


@lru_cache(maxsize=256)
def _open(store: Store, thread: int) -> tuple[Any, str]:
    from fsspec import url_to_fs

    fs, path = url_to_fs(store.url)
    return fs, path


class Remote(Place):
    def __init__(self, url: str, store: Store, below: str = "") -> None:
        self.url, self.store, self.below = url, store, below
        self.entry: dict[str, Any] | None = None  # From the folder's listing: it saves a request.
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
        with _reaching(self.source):
            fs = self.fs  # An unknown store fails here, under the name that the user gave.
            if self.url.partition("::")[0].endswith("/"):  # A web server calls its listing a file.
                return Status("folder")
            entry = self.entry or fs.info(self.path)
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
        staged = staging / staged_name()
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
