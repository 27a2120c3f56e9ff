"""Finding the judgments under files, folders and URLs: lazily, in a fixed order, each once."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from faisla.errors import InputError, UsageError
from faisla.files import StrPath
from faisla.library.batch.output.journal import written_in
from faisla.library.batch.places import Local, Place, Status, place
from faisla.library.report import Skipped
from faisla.reading import SUFFIXES

Inputs = StrPath | Iterable[StrPath]

# These are likely to be judgments, so leaving one out is a failure and not only worth a mention.
_UNREAD_DOCUMENTS = {".doc", ".rtf", ".odt", ".wpd", ".tif", ".tiff", ".djvu", ".epub", ".mht"}


@dataclass(frozen=True)
class File:
    place: Place
    source: str
    name: str
    """Its path below the inputs' common folder."""
    status: Status


Found = File | InputError


def listed(inputs: Inputs) -> list[StrPath]:
    return [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)


def places(inputs: Inputs) -> list[Place]:
    given = listed(inputs)
    if "-" in given:
        raise UsageError("standard input has no name to be kept under; give a file or a folder")
    return [place(location) for location in given]


def walk(
    inputs: list[Place], leave_out: Place | None = None, results: Collection[str] = ()
) -> Iterator[Found]:
    """Each file, or an error in its stead.

    What a batch run wrote is left out. The exception is files with a suffix in `results`, which
    are taken from any folder but another batch's nested inside an input.
    """
    return _Walk(leave_out, results).inputs(inputs)


class _Walk:
    def __init__(self, leave_out: Place | None, results: Collection[str]) -> None:
        self.results = results
        self.suffixes = {*SUFFIXES, ".json", *results}
        self.left_out = {leave_out.source} if leave_out else set()
        self.entered: set[str] = set()  # Inputs and links' targets, not every file.

    def inputs(self, inputs: list[Place]) -> Iterator[Found]:
        local = [given.path for given in inputs if isinstance(given, Local)]
        folders = [(path if os.path.isdir(path) else path.parent).parts for path in local]  # noqa: PTH112
        common = len(os.path.commonprefix(folders))  # noqa: RUF071 (these are lists of names)
        for given in filter(self._is_new, inputs):
            try:
                status = given.status()
                name = given.name if status.kind != "folder" or len(inputs) > 1 else ""
                if isinstance(given, Local):
                    name = "/".join(PurePath(given.source).parts[common:])
                if status.kind == "folder":
                    yield from self._folder(given, name, self.results)
                else:
                    yield _file(given, name, status)
            except InputError as error:
                yield error

    def _is_new(self, target: Place) -> bool:
        """Whether no input or link has yet led here, or to a folder above."""
        ends = [end.start() for end in re.finditer(r"[/\\]|$", target.source)]
        if any(target.source[:end] in self.entered for end in ends):
            return False
        self.entered.add(target.source)
        return True

    def _folder(self, folder: Place, name: str, results: Collection[str] = ()) -> Iterator[Found]:
        self.left_out.update(out.source for out in written_in(folder) if out.suffix not in results)
        for child_name, child in folder.children():
            # Hidden files, and the lock files that Word keeps beside an open document.
            if child_name.startswith((".", "~$")) or child.source in self.left_out:
                continue
            if child.is_link():
                leads_up = PurePath(folder.source).is_relative_to(child.source)
                if leads_up or not self._is_new(child):
                    continue
            elif child.source in self.entered:
                continue
            try:
                yield from self._child(child, f"{name}/{child_name}".lstrip("/"))
            except InputError as error:
                yield error

    def _child(self, child: Place, name: str) -> Iterator[Found]:
        status = child.status()
        if status.kind == "folder":
            yield from self._folder(child, name)
        elif child.suffix in self.suffixes:
            yield _file(child, name, status)
        elif child.suffix in _UNREAD_DOCUMENTS:
            cause = f"faisla does not read {child.suffix} files; save it as PDF or DOCX"
            yield InputError(child.source, cause)
        else:
            yield Skipped(child.source, "it is not a kind of file that faisla reads")


def _file(found: Place, name: str, status: Status) -> Found:
    if status.kind != "file":
        return InputError(found.source, "it is not a regular file")
    return File(found, found.source, name, status)
