"""Reading and writing files: the plumbing that every step shares."""

import os
import re
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from faisla.errors import InputError, naming
from faisla.patterns import regex

StrPath = str | os.PathLike[str]
Inputs = StrPath | Iterable[StrPath]

PARTIAL = ".partial"

# s3://cases, or the chain simplecache::s3://cases; but neither ab::c.txt nor C://cases.
_URL = regex(r"(?:\w+::)*[a-z][a-z0-9+.-]+://", re.IGNORECASE)
# zip://2024/a.pdf::cases.zip, which is fsspec's name for a file in an archive.
_IN_ARCHIVE = regex(r"(?:zip|tar)://(.*?)::(.+)", re.DOTALL)
_ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2")


def listed(inputs: Inputs) -> list[StrPath]:
    return [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)


def is_url(location: StrPath) -> bool:
    return isinstance(location, str) and bool(_URL.match(location))


def local_path(location: StrPath) -> Path | None:
    """The path that a name or a file:// URL stands for. None for any other URL."""
    if not is_url(location):
        return Path(location)
    scheme, _, path = str(location).partition("://")
    if scheme.lower() not in ("file", "local"):
        return None
    from urllib.request import url2pathname

    path = path.removeprefix("localhost")
    # On Windows, file://server/share is a network path, and file:///C:/ has a slash too many.
    return Path(url2pathname(path if os.name != "nt" or path.startswith("/") else f"//{path}"))


def is_packed(location: StrPath) -> bool:
    """Whether a name is that of a zip or a tar, which is read as a folder."""
    return str(location).lower().endswith(_ARCHIVES)


def split_packed(location: StrPath) -> tuple[str | None, StrPath]:
    """The path inside an archive, if the location has one, and the archive or the file itself."""
    match = _IN_ARCHIVE.fullmatch(location) if isinstance(location, str) else None
    return (match[1], match[2]) if match else (None, location)


# Control codes that texts do hold. One in a hundred bytes, and chardet calls the file binary.
_QUIET = bytes.maketrans(b"\x02\x07\x08\x1a\x1b", b"     ")


def decode(data: bytes, source: object) -> str:
    """A text file's characters, in any usual encoding."""
    import chardet

    # Among all code pages, a short English text with a "§" or a "½" passes for Russian.
    usual = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin1"]
    plain = data.translate(_QUIET)
    found = chardet.detect(plain, max_bytes=len(data) or 1, include_encodings=usual)["encoding"]
    if found is None:
        raise InputError(source, "it is not text in UTF-8, UTF-16 or Windows-1252")
    try:
        text = data.decode(found)
    except UnicodeDecodeError as error:
        raise InputError(source, f"it is not {found} text at byte {error.start:,}") from error
    if text.isascii() or found.lower().startswith("utf"):
        return text
    import ftfy

    return ftfy.fix_encoding(text)  # One stray byte makes UTF-8 pass for a Western code page.


def without_surrogates(text: str) -> str:
    """Text that UTF-8 can hold: half a surrogate pair, which JSON allows, becomes "?"."""
    return text if text.isascii() else text.encode(errors="replace").decode()


@contextmanager
def replacing(path: Path, staging: Path | None = None) -> Iterator[BinaryIO]:
    """Write a file that appears whole or not at all, as private as the one that it replaces.

    Until then it lies beside `path`, or in the folder `staging` on the same disk.
    """
    partial = (staging or path.parent) / f".{secrets.token_hex(6)}{PARTIAL}"
    with naming(path):
        try:
            old = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
            mode = 0o666 if old is None else 0o600
            with open(partial, "xb", opener=lambda name, how: os.open(name, how, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # Else a power cut can leave it renamed but empty.
            if old is not None:
                with suppress(OSError):  # Some disks keep no modes.
                    partial.chmod(old | stat.S_IWUSR if os.name == "nt" else old)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
