"""What `faisla label -o OUT` means: a batch's folder, a file, a device or standard output."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from faisla.errors import InputError, UsageError, naming
from faisla.files import replacing
from faisla.reading import SUFFIXES


def is_folder(out: str) -> bool:
    if _is_remote(out):
        return not Path(out).suffix or out.endswith("/")
    with naming(out):
        return out.endswith(("/", os.sep)) or _path(out).is_dir()


def refuse_an_input(out: str, inputs: list[str]) -> None:
    """OUT must not be an input, nor a judgment in a folder that is one."""
    target = _path(out)
    if not os.path.isfile(target):  # noqa: PTH113 (which never raises)
        return
    folders = target.resolve().parents if target.suffix.lower() in {*SUFFIXES, ".json"} else []
    present = filter(os.path.exists, map(_path, inputs))
    if any(path.samefile(held) for path in present for held in (target, *folders)):
        raise UsageError(f"{out}: it is an input, and inputs are never overwritten")


@contextmanager
def opened(out: str | None) -> Iterator[BinaryIO]:
    """A regular file appears whole or not at all."""
    if out is None or out == "-":
        try:
            with naming("standard output"):
                yield sys.stdout.buffer
                sys.stdout.buffer.flush()
        except InputError as error:
            if isinstance(error.__cause__, BrokenPipeError):  # As by `| head`; typer ends quietly.
                raise error.__cause__ from None
            raise
    elif _is_remote(out):
        from faisla.library.batch.places import place

        with place(out).writing(staging=place(out.rpartition("/")[0])) as file:
            yield file
    else:
        path = _path(out)
        with naming(out):
            # A rename would replace /dev/null or a pipe, or drop what `>>` has kept.
            is_stream = out.startswith(("/dev/std", "/dev/fd/"))
            if is_stream or (path.exists() and not path.is_file()):
                with path.open("ab") as file:
                    yield file
            else:
                with replacing(path.resolve() if path.is_symlink() else path) as file:
                    yield file


def _is_remote(location: str) -> bool:
    return "://" in location and not location.startswith("file://")


def _path(location: str) -> Path:
    return Path(location.removeprefix("file://"))
