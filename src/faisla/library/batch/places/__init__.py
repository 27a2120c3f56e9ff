"""A file or folder, on this machine or at an fsspec URL, behind one small interface."""

import os
import re
import secrets
from pathlib import Path

from faisla.errors import UsageError
from faisla.files import StrPath
from faisla.library.batch.places.base import STAGED, Place, Status
from faisla.library.batch.places.local import Local, printable
from faisla.library.batch.places.remote import Remote, Store

__all__ = ["STAGED", "Local", "Place", "Status", "is_url", "place", "printable"]

_URL = re.compile(r"[a-z][a-z0-9+.-]+(://|::)", re.IGNORECASE)


def is_url(location: StrPath) -> bool:
    return isinstance(location, str) and bool(_URL.match(location))


def place(location: StrPath) -> Place:
    """The place that a user named."""
    location = os.fspath(location)
    if location.startswith("file://"):
        location = location.removeprefix("file://")
    elif is_url(location):
        return Remote(location, Store(location, secrets.token_hex(8)))
    if not location:
        raise UsageError("an empty name is neither a file nor a folder")
    # One folder has one name however it is spelt; a link to a file keeps its own.
    path = Path(location)
    if os.path.isdir(path):  # noqa: PTH112 (which never raises)
        return Local(os.path.realpath(path))
    return Local(Path(os.path.realpath(path.parent), path.name))
