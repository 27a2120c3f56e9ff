"""What `-o OUT` means: a batch's folder, a file, a device or standard output."""

import errno
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from faisla import reading
from faisla.errors import InputError, UsageError, naming
from faisla.files import StrPath, is_url, local_path, replacing, split_packed


def is_folder(out: str) -> bool:
    if out.endswith(("/", os.sep)):
        return True
    with naming(out):
        return path.is_dir() if (path := local_path(out)) else not Path(out).suffix


def refuse_an_input(out: str | None, inputs: list[str]) -> None:
    """OUT must not be an input, nor the archive or a judgment in the folder that is one."""
    if out is None or out == "-":
        return
    outers = [_outermost(typed) for typed in inputs]
    path = local_path(out)
    if _holds_local_input(path, outers) if path else _holds_remote_input(out, outers):
        from faisla.library.batch.stores import without_secrets

        raise UsageError(
            f"{without_secrets(out)}: it is an input, and inputs are never overwritten"
        )


def _outermost(typed: StrPath) -> StrPath:
    """The file behind an archive's member, or behind any other chain of fsspec's."""
    _, outer = split_packed(typed)
    return str(outer).rpartition("::")[2] if is_url(outer) else outer


def _holds_local_input(target: Path, inputs: list[StrPath]) -> bool:
    if not os.path.isfile(target):  # noqa: PTH113 (which never raises)
        return False
    with suppress(OSError, ValueError):  # Standard input may be closed.
        if "-" in inputs and os.path.samestat(os.fstat(sys.stdin.fileno()), target.stat()):
            return True
    paths = [path for path in map(local_path, inputs) if path and os.path.exists(path)]  # noqa: PTH110
    if any(map(target.samefile, paths)):
        return True
    folders = [path for path in paths if any(map(path.samefile, target.resolve().parents))]
    return bool(folders) and _is_read_in(str(folders[0].resolve()), target)


def _holds_remote_input(out: str, inputs: list[StrPath]) -> bool:
    from faisla.library.batch.stores import Missing, is_named_by, locate

    target = locate(out)
    if is_named_by(inputs, target):
        return True
    folders = [locate(typed).source for typed in inputs if local_path(typed) is None]
    with suppress(Missing):
        for folder in folders:
            if target.source.startswith(f"{folder}/") and target.status().kind == "file":
                return _is_read_in(folder, out)
    return False


def _is_read_in(folder: str, file: StrPath) -> bool:
    """Whether a file in an input folder is more than the last result of the same command."""
    from faisla.library.batch.results import holds_other_judgments

    suffix = Path(file).suffix.lower()
    return suffix in {*reading.SUFFIXES, ".json"} or holds_other_judgments(file, folder)


def write[Result](
    out: str | None,
    results: Generator[Result],
    writer: Callable[[Iterator[Result], BinaryIO], object],
) -> None:
    """Have `writer` put the results in OUT. With none to write, an earlier OUT stays as it is."""
    with closing(results):
        for first in results:
            with opened(out) as file:
                writer(chain([first], results), file)
            break


@contextmanager
def opened(out: str | None) -> Iterator[BinaryIO]:
    """A regular file appears whole or not at all."""
    if out is None or out == "-":
        try:
            with naming("standard output"):
                yield sys.stdout.buffer
                sys.stdout.buffer.flush()
        except InputError as error:
            # As by `| head`, which Windows calls an invalid argument. click ends quietly on this.
            if getattr(error.__cause__, "errno", None) in (errno.EPIPE, errno.EINVAL):
                raise BrokenPipeError(errno.EPIPE, "broken pipe") from None
            raise
    elif (path := local_path(out)) is None:
        from faisla.library.batch.stores import locate

        with locate(out).replacing() as file:
            yield file
    else:
        with naming(out):
            # A rename would replace /dev/null or a pipe, or drop what `>>` has kept.
            is_stream = out.startswith(("/dev/std", "/dev/fd/"))
            if is_stream or (path.exists() and not path.is_file()):
                with path.open("ab") as file:
                    yield file
            else:
                with replacing(path.resolve() if path.is_symlink() else path) as file:
                    yield file
