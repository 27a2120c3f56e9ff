"""The errors that a user can mend. Each prints as one line that names the file and the cause."""

import importlib.util
from collections.abc import Iterator
from contextlib import contextmanager


class FaislaError(Exception):
    """Something that the user gave us cannot be used."""


class InputError(FaislaError):
    """A judgment, a corpus or a model folder cannot be read, or a result cannot be written."""

    def __init__(self, source: object, cause: str) -> None:
        super().__init__(str(source), cause)  # Both in `args`, so that it crosses processes.
        self.source = str(source)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


class UsageError(FaislaError):
    """The call itself is wrong, whatever the files hold."""


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Turn the system's complaint about a file into an `InputError` that names it."""
    try:
        yield
    except OSError as error:
        # Windows words the same faults otherwise.
        is_missing = isinstance(error, FileNotFoundError)
        cause = "no such file or directory" if is_missing else error.strerror or str(error)
        raise InputError(source, cause.lower()) from error


def require_extra(extra: str, *modules: str) -> None:
    """Say how to install an extra whose modules are missing."""
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise UsageError(
                f"this needs {module}; in faisla's source folder, run: pip install '.[{extra}]'"
            )
