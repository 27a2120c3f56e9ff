"""Finding the judgments in files, folders, archives and URLs: lazily, in order, each once."""

import os
from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath
from typing import BinaryIO

from faisla import reading, saved
from faisla.errors import InputError
from faisla.files import StrPath, is_packed, is_url, local_path, split_packed
from faisla.library.batch import journal, packed
from faisla.library.batch.stores import Location, Status, locate, printable
from faisla.library.report import Skipped

_READ = {*reading.SUFFIXES, *saved.SUFFIXES}
# These are likely to be judgments, so leaving one out is a failure and not only worth a mention.
_UNREAD_DOCUMENTS = {".doc", ".rtf", ".odt", ".wpd", ".tif", ".tiff", ".djvu", ".epub"}


@dataclass(frozen=True)
class File:
    source: str
    name: str
    """Its path below the inputs' common folder."""
    size: int
    stamp: str | None
    modified: float | None
    open: Callable[[], AbstractContextManager[BinaryIO]]
    folder: str | None = None
    """The source of the input in which it was found. None if the user named the file itself."""
    is_packed: bool = False
    """If so, `open` works only here, and only until the walk goes on."""

    @property
    def suffix(self) -> str:
        return _suffix(self.name)


Found = File | InputError


def walk(inputs: list[StrPath], leave_out: Container[str] = ()) -> Iterator[Found]:
    """Each file, or an error in its stead.

    What a batch wrote is left out, but for the saved results in a folder that is itself an input.
    """
    paths = filter(None, (local_path(split_packed(typed)[1]) for typed in inputs))
    folders = [Path(os.path.realpath(p if _is_folder(p) else p.parent)).parts for p in paths]
    common = len(os.path.commonprefix(folders))  # noqa: RUF071 (these are lists of names)
    walker = _Walker(leave_out)
    for typed in inputs:
        try:
            yield from walker.input(typed, common, is_alone=len(inputs) == 1)
        except InputError as error:
            yield error


def walk_as_typed(inputs: list[StrPath], leave_out: Container[str] = ()) -> Iterator[Found]:
    """As in a run on single files, a source is spelt as it was typed, and may come twice."""
    for typed in inputs:
        for found in walk([typed], leave_out):
            if isinstance(found, File) and not found.is_packed and not is_url(typed):
                path = Path(typed, found.name) if found.folder else typed
                found = replace(found, source=printable(str(path)))
            yield found


class _Walker:
    def __init__(self, leave_out: Container[str]) -> None:
        self.leave_out = leave_out
        self.results: set[str] = set()  # Of the batches met on the way.
        self.entered: set[str] = set()  # Inputs and links' targets, not every file.
        self.folder = ""

    def input(self, typed: StrPath, common: int, is_alone: bool) -> Iterator[Found]:
        member, outer = split_packed(typed)
        location = locate(outer)
        status, name, self.folder = location.status(), location.name, location.source
        if path := local_path(outer):  # A link to a file keeps its name, which has the suffix.
            real = Path(location.path) if _is_folder(path) else path.parent.resolve() / path.name
            name = printable("/".join(real.parts[common:]))
        if status.kind == "folder":
            if self._is_new(location.source, is_file=False):
                yield from self._folder(location, "" if is_alone else name, is_input=True)
        elif member is not None or is_packed(name):
            yield from self._archive(location, status, member or "", "" if is_alone else name)
        elif location.source in self.leave_out:
            raise InputError(location.source, "it is this run's own output")
        elif self._is_new(location.source, is_file=True):
            yield _file(location, name, status, None)

    def _is_new(self, source: str, is_file: bool) -> bool:
        """Whether no input or link has yet led here, directly or through a folder above."""
        if source in self.entered:
            return False
        above = source
        if source not in self.results and (not is_file or _suffix(source) in _READ):
            while (cut := max(above.rfind("/"), above.rfind(os.sep))) > 0:
                above, name = above[:cut], above[cut + 1 :]
                if _is_hidden(name):
                    break
                if above in self.entered:
                    return False
        self.entered.add(source)
        return True

    def _folder(self, folder: Location, name: str, is_input: bool = False) -> Iterator[Found]:
        children = folder.children()
        if any(child.name == journal.FOLDER for child, _ in children):
            self.results.update((folder / n).source for n in journal.not_inputs(folder, is_input))
        for child, status in children:
            try:
                yield from self._child(folder, child, status, f"{name}/{child.name}".lstrip("/"))
            except InputError as error:
                yield error

    def _child(
        self, folder: Location, child: Location, status: Status | None, name: str
    ) -> Iterator[Found]:
        if _is_hidden(child.name):
            return
        target = child if child.url else locate(child.path) if _is_link(child.path) else child
        if any(target.source in each for each in (self.leave_out, self.results, self.entered)):
            return
        status = status or target.status()
        is_file = status.kind != "folder"
        if is_file and (refusal := _refusal(child.source, name)):
            raise refusal
        if target is not child:
            leads_up = PurePath(folder.source).is_relative_to(target.source)
            if leads_up or not self._is_new(target.source, is_file):
                return
        if is_file:
            yield _file(target, name, status, self.folder)
        else:
            yield from self._folder(target, name)

    def _archive(self, archive: Location, whole: Status, inner: str, name: str) -> Iterator[Found]:
        """The files at or below `inner`."""
        top, taken = PurePath(inner.strip("/")).parts, set()
        for source, parts, status, opener in packed.members(archive, whole):
            below, is_named = parts[len(top) :], parts == top
            if parts[: len(top)] != top or any(map(_is_hidden, below)):
                continue
            path = "/".join([name, *(parts if name else below or parts[-1:])]).lstrip("/")
            if source in taken:
                yield InputError(source, "the archive has this name twice; the first was read")
            elif source not in self.entered:
                file = File(source, path, *status[1:], opener, None if is_named else name, True)
                yield file if is_named else _refusal(source, path) or file
                self.entered.add(source)
            taken.add(source)
        if top and not taken:
            raise InputError(archive.source, f"it holds no {inner}")


def _file(location: Location, name: str, status: Status, folder: str | None) -> Found:
    if status.kind != "file":
        return InputError(location.source, "it is not a regular file")
    opener = partial(location.open, status.size)
    return File(location.source, name, *status[1:], opener, folder)


def _refusal(source: str, name: str) -> InputError | None:
    """Why a file that was found in a folder is not read."""
    if (suffix := _suffix(name)) in _READ:
        return None
    if suffix in _UNREAD_DOCUMENTS:
        return InputError(source, f"faisla does not read {suffix} files; save it as PDF or DOCX")
    if is_packed(name):
        return Skipped(source, "an archive is read only when it is named as an input")
    return Skipped(source, "not a kind of file faisla reads")


def _is_hidden(name: str) -> bool:
    """Or the lock file that Word keeps beside an open document."""
    return name.startswith((".", "~$")) and name != ".."


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


# Unlike pathlib's, these never raise.
_is_folder, _is_link = os.path.isdir, os.path.islink
