"""A file or folder, on this machine or in one of fsspec's stores.

fsspec's `exists` turns any error into False, and its `mv` and `rm` take names for patterns. So what
exists is learnt from listings, and only the calls on single files are used.
"""

import hashlib
import io
import os
import re
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple

from faisla.errors import FaislaError, InputError, UsageError
from faisla.files import PARTIAL, StrPath, local_path, replacing, split_packed
from faisla.patterns import regex

# "clerk:secret@" in sftp://clerk:secret@host/a.pdf.
_PASSWORD = regex(r"(?<=://)[^/@:]*:[^/]*@")
# "X-Amz-Signature=1f" in a signed link. Only on the web: elsewhere "?" and "&" are part of a name.
_SIGNATURE = regex(r"(?<=[?&])[\w-]*(?:sig|token|key|cred)[^&:]*", re.IGNORECASE)
# Stores name these differently. A stamp that changes needlessly costs only a read.
_CHANGE_MARK = regex("etag|md5|crc|generation|mtime|modif|updated|created", re.IGNORECASE)
_BYTES_IN_ONE_REQUEST = 32 << 20


class Missing(InputError):
    """The file or folder is not there, as against out of reach."""


class Status(NamedTuple):
    kind: Literal["file", "folder", "other"]
    size: int = 0
    stamp: str | None = None
    """Changes whenever the content may have. None where there is no way to tell."""
    modified: float | None = None


class Location(NamedTuple):
    source: str
    """Its one name in results and messages: a real path, or a URL without its password."""
    path: str
    url: str | None = None
    """The URL that the user gave for its store. None on this machine."""

    def __truediv__(self, below: str) -> Location:
        if not self.url:
            return _local(Path(self.path, below))
        # In a chain such as simplecache::s3://cases, the path is in the first link that has one.
        head, mark, rest = self.source.partition("://")
        folder, chain, tail = rest.partition("::")
        source = head + mark + f"{folder}/{below}".removeprefix("/" * (not folder)) + chain + tail
        return Location(source, f"{self.path.rstrip('/')}/{below}", self.url)

    @property
    def name(self) -> str:
        if not self.url:
            return printable(Path(self.path).name)
        path = self.path.partition("?")[0] if _is_on_web(self.url) else self.path
        return path.rstrip("/").rpartition("/")[2]

    def status(self) -> Status:
        with reaching(self.source):
            if not self.url:
                return _local_status(Path(self.path).stat())
            fs, path = _store(self.url)
            if self.url.endswith("/") and path == self.path:  # To a web server, a list is a file.
                return Status("folder")
            fs.invalidate_cache()
            return _remote_status(fs.info(self.path))

    def children(self) -> list[tuple[Location, Status | None]]:
        """A folder's entries by name, each with its status where the listing gives it."""
        with reaching(self.source):
            if not self.url:
                return [(_local(path), None) for path in sorted(Path(self.path).iterdir(), key=str)]
            fs, _ = _store(self.url)
            fs.invalidate_cache()
            entries = {entry["name"]: entry for entry in fs.ls(self.path, detail=True)}
        return [
            (self._child(path), _remote_status(entries[path]))
            for path in sorted(entries)
            if path.strip("/") != self.path.strip("/")
        ]

    def _child(self, path: str) -> Location:
        source = (self / path.rstrip("/").rpartition("/")[2]).source
        return Location(without_secrets(source), path, self.url)

    def names(self) -> set[str]:
        """What a folder holds, if it is there."""
        with suppress(Missing):
            return {child.name for child, _ in self.children()}
        return set()

    @contextmanager
    def open(self, size: int = 0) -> Iterator[BinaryIO]:
        """With its `size` known, a remote file of usual size takes one request."""
        file: BinaryIO
        with reaching(self.source):
            if not self.url:
                file = Path(self.path).open("rb")  # noqa: SIM115
            elif 0 < size <= _BYTES_IN_ONE_REQUEST:
                file = io.BytesIO(_store(self.url)[0].cat_file(self.path))
            else:
                file = _store(self.url)[0].open(self.path, "rb")
        with file:
            yield file

    @contextmanager
    def replacing(self, staging: Location | None = None) -> Iterator[BinaryIO]:
        """Write a file that appears whole or not at all. Until then it may lie in `staging`."""
        if not self.url:
            with reaching(self.source):
                Path(self.path).parent.mkdir(parents=True, exist_ok=True)
            with replacing(Path(self.path), Path(staging.path) if staging else None) as file:
                yield file
            return
        with tempfile.TemporaryDirectory() as folder:
            with replacing(whole := Path(folder, "whole")) as file:
                yield file
            try:
                with reaching(self.source):
                    _upload(_store(self.url)[0], str(whole), self.path, staging and staging.path)
            except Missing as error:
                raise InputError(self.source, "there is no such bucket or folder") from error

    def remove(self) -> None:
        with suppress(Missing), reaching(self.source):
            if self.url:
                _store(self.url)[0].rm_file(self.path)
            else:
                Path(self.path).unlink()


def locate(typed: StrPath) -> Location:
    """The file or folder that a user named. It has one source however it is spelt."""
    if not (typed := os.fspath(typed)):
        raise UsageError("an empty name is neither a file nor a folder")
    if (path := local_path(typed)) is not None:
        # A link that leads nowhere is best known by its own name.
        is_broken = os.path.islink(path) and not os.path.exists(path)  # noqa: PTH110, PTH114
        return _local(path.absolute() if is_broken else Path(os.path.realpath(path)))
    source = re.sub(r"(?<![:/])/+(?=::|$)", "", without_secrets(typed), count=1)
    with reaching(source):
        return Location(source, _store(typed)[1], typed)


def is_named_by(inputs: list[StrPath], location: Location) -> bool:
    """Whether an input is this file or folder, or lies in it as in an archive."""
    for typed in inputs:
        with suppress(InputError):  # The walk will report it.
            if locate(split_packed(typed)[1]).source == location.source:
                return True
    return False


def printable(name: str) -> str:
    """A name whose bytes are not UTF-8, with those bytes spelt out."""
    return name if name.isascii() else os.fsencode(name).decode(errors="backslashreplace")


@contextmanager
def reaching(source: str) -> Iterator[None]:
    """Turn a store's or an archive's complaint into an `InputError` that names the file."""
    try:
        yield
    except FaislaError:
        raise
    except FileNotFoundError as error:
        raise Missing(source, "no such file or directory") from error
    except Exception as error:  # Each store's client has errors of its own.
        cause = (getattr(error, "strerror", None) or "").lower() or str(error)
        raise InputError(source, without_secrets(cause) or type(error).__name__) from error


def _local(path: Path) -> Location:
    return Location(printable(str(path)), str(path))


def _store(url: str) -> tuple[Any, str]:
    """A file system and the URL's path in it. fsspec keeps one connection for each thread."""
    from fsspec import url_to_fs

    fs, path = url_to_fs(url)
    return fs, path


def _is_on_web(text: str) -> bool:
    return "http://" in text or "https://" in text


def without_secrets(text: str) -> str:
    return _PASSWORD.sub("", _SIGNATURE.sub("", text) if _is_on_web(text) else text)


def _local_status(found: os.stat_result) -> Status:
    if not stat.S_ISREG(found.st_mode):
        return Status("folder" if stat.S_ISDIR(found.st_mode) else "other")
    # Copying and unzipping can keep a file's mtime, but not its ctime. On Windows ctime is the time
    # of creation, so there only the content can tell.
    stamp = f"{found.st_size}:{found.st_mtime_ns}:{found.st_ctime_ns}"
    return Status("file", found.st_size, None if os.name == "nt" else stamp, found.st_mtime)


def _remote_status(entry: dict[str, Any]) -> Status:
    if entry["type"] == "directory":
        return Status("folder")
    marks = sorted((key, str(value)) for key, value in entry.items() if _CHANGE_MARK.search(key))
    stamp = hashlib.sha256(str([entry["size"], marks]).encode()).hexdigest()[:16]
    return Status("file", entry["size"] or 0, stamp if marks else None)


def _upload(fs: Any, file: str, path: str, staging: str | None) -> None:
    from fsspec import AbstractFileSystem

    # A store with no rename of its own holds objects. Its upload is whole or nothing, and it needs
    # no folders: asked for one, S3 would make a mistyped bucket.
    if type(fs).mv is AbstractFileSystem.mv:
        fs.put_file(file, path)
        return
    folder = path.rpartition("/")[0]
    staged = f"{staging or folder}/.{secrets.token_hex(6)}{PARTIAL}"
    fs.makedirs(folder, exist_ok=True)
    fs.put_file(file, staged)
    fs.mv(staged, path)
