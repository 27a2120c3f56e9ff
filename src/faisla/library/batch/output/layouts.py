"""How a batch lays out its results: many judgments to a part, or a file for each."""

import hashlib
import io
import json
import pickle
import re
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import chain, count, groupby
from operator import itemgetter
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from faisla.errors import InputError, require_extra
from faisla.judgment import Judgment
from faisla.library.batch.output.journal import FOLDER
from faisla.library.batch.places import Place
from faisla.library.batch.workers.job import Done
from faisla.present import formats
from faisla.saved import parquet


@dataclass
class Layout(ABC):
    """A file's output is a list of pieces, which `render` makes in the worker."""

    format: formats.Name

    @abstractmethod
    def render(self, judgments: list[Judgment], data: bytes) -> list[bytes]: ...

    @abstractmethod
    def names(self, done: Done, number: int, is_free: Callable[[str], bool]) -> list[str]:
        """Where in OUT a file's output goes, in the commit with this number."""

    @abstractmethod
    def write(self, out: Place, placed: list[tuple[list[str], list[bytes]]]) -> None:
        """Write each file's pieces under its names."""

    @abstractmethod
    def forget(self, out: Place, name: str, sources: Collection[str]) -> None:
        """Take these files' results out of `name`."""

    def _bytes(self, judgments: list[Judgment]) -> bytes:
        buffer = io.BytesIO()
        formats.write(self.format, judgments, buffer)
        return buffer.getvalue()


class FilePerJudgment(Layout):
    def render(self, judgments: list[Judgment], data: bytes) -> list[bytes]:
        if self.format == "build":  # A BUILD file in gives a BUILD file out.
            return [self._bytes(judgments)]
        source = judgments[0].source or ""
        if self.format == "pdf" and not Path(source).is_file():
            # The writer opens the source again, which it cannot do at a URL.
            with tempfile.TemporaryDirectory() as folder:
                copy = Path(folder, "judgment.pdf")
                copy.write_bytes(data)
                return [self._bytes([replace(j, source=str(copy))]) for j in judgments]
        return [self._bytes([judgment]) for judgment in judgments]

    def names(self, done: Done, number: int, is_free: Callable[[str], bool]) -> list[str]:
        """a/x.pdf gives a/x.pdf.html, so that it stays apart from a/x.txt's."""
        suffix = formats.FORMATS[self.format].suffix
        *folders, name = map(_safe, PurePosixPath(done.file.name).parts or ["judgment"])
        stem = "/".join([*folders, name.removesuffix(suffix)])
        several = len(done.output) > 1
        ends = [f"-{n}{suffix}" if several else suffix for n in range(1, len(done.output) + 1)]
        for attempt in count():
            mark = hashlib.sha256(f"{done.file.source}{attempt}".encode()).hexdigest()[:8]
            names = [f"{stem}~{mark}{end}" if attempt else stem + end for end in ends]
            if all(map(is_free, names)):
                break
        return names

    def write(self, out: Place, placed: list[tuple[list[str], list[bytes]]]) -> None:
        for names, pieces in placed:
            for name, piece in zip(names, pieces, strict=True):
                with (out / name).writing(out / FOLDER) as file:
                    file.write(piece)

    def forget(self, out: Place, name: str, sources: Collection[str]) -> None:
        (out / name).remove()


def _safe(name: str) -> str:
    """A name that is not hidden, and that any system can hold with a suffix added."""
    return re.sub(r"[\\:]|^\.", "_", name).encode()[:200].decode(errors="ignore")


class Parts(Layout):
    """part-000001.jsonl and so on, so that ten million judgments are not ten million files."""

    def names(self, done: Done, number: int, is_free: Callable[[str], bool]) -> list[str]:
        return [f"part-{number:06}.{self.format}"] if done.output else []

    def write(self, out: Place, placed: list[tuple[list[str], list[bytes]]]) -> None:
        for name in {name for names, _ in placed for name in names}:
            with (out / name).writing(out / FOLDER) as file:
                self._write(chain.from_iterable(pieces for _, pieces in placed), file)

    def forget(self, out: Place, name: str, sources: Collection[str]) -> None:
        part = out / name
        if not part.exists():
            return
        try:
            with part.reading() as file:
                kept = self._without(sources, file)
        except (ValueError, KeyError, TypeError) as error:
            cause = "it is damaged; delete it, and its judgments will be labelled again"
            raise InputError(part.source, cause) from error
        if kept:
            self.write(out, [([name], kept)])
        else:
            part.remove()

    @abstractmethod
    def _write(self, pieces: Iterable[bytes], file: BinaryIO) -> None: ...

    @abstractmethod
    def _without(self, sources: Collection[str], file: BinaryIO) -> list[bytes]: ...


class JsonlParts(Parts):
    def render(self, judgments: list[Judgment], data: bytes) -> list[bytes]:
        return [self._bytes(judgments)]

    def _write(self, pieces: Iterable[bytes], file: BinaryIO) -> None:
        file.writelines(pieces)

    def _without(self, sources: Collection[str], file: BinaryIO) -> list[bytes]:
        return [line for line in file if json.loads(line)["source"] not in sources]


class ParquetParts(Parts):
    """A piece is a file's rows, pickled: as objects they would take thrice the memory."""

    def render(self, judgments: list[Judgment], data: bytes) -> list[bytes]:
        return [pickle.dumps([row for judgment in judgments for row in parquet.rows(judgment)])]

    def _write(self, pieces: Iterable[bytes], file: BinaryIO) -> None:
        parquet.write_rows(chain.from_iterable(map(pickle.loads, pieces)), file)

    def _without(self, sources: Collection[str], file: BinaryIO) -> list[bytes]:
        by_source = groupby(parquet.read_rows(file), itemgetter(0))
        return [pickle.dumps(list(rows)) for source, rows in by_source if source not in sources]


def layout_for(format: formats.Name) -> Layout:
    if format == "parquet":
        require_extra("parquet", "pyarrow")
        return ParquetParts(format)
    return JsonlParts(format) if format == "jsonl" else FilePerJudgment(format)
