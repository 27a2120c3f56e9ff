"""What a batch needs of a file or folder, wherever it is."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

STAGED = ".partial"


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


def staged_name() -> str:
    return secrets.token_hex(6) + STAGED
