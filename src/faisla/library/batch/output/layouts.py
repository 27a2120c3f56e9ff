"""How a batch lays out its results: a file for each judgment, or many judgments to a part."""

import hashlib
import io
import json
import os
import pickle
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, groupby, repeat
from operator import itemgetter
from pathlib import PurePosixPath, PureWindowsPath
from typing import BinaryIO, NamedTuple

from faisla.errors import require_extra
from faisla.files import split_packed
from faisla.judgment import Judgment
from faisla.library.batch.walk import File
from faisla.library.batch.workers.job import Done
from faisla.patterns import regex
from faisla.present import formats
from faisla.saved import parquet

# A leading dot hides a file, and "\" and ":" leave the folder. Windows bars more, as in "a?.pdf".
_UNSAFE = regex(r'[\\:*?"<>|\x00-\x1f]|^\.|[. ]$' if os.name == "nt" else r"[\\:]|^\.")


class Piece(NamedTuple):
    """A judgment's result, made in the worker."""

    source: str
    data: bytes


@dataclass
class Layout:
    """A file for each judgment."""

    format: formats.Name

    @property
    def suffix(self) -> str:
        return formats.FORMATS[self.format].suffix

    def render(self, judgments: list[Judgment], data: bytes) -> list[Piece]:
        if self.format == "build":  # A BUILD file in gives a BUILD file out.
            return [Piece(str(judgments[0].source), self._bytes(judgments, data))]
        return [Piece(str(each.source), self._bytes([each], data)) for each in judgments]

    def names(self, done: Done, commit: int, is_free: Callable[[str], bool]) -> Iterator[str]:
        """Where in OUT each piece goes. a/x.pdf gives a/x.pdf.html, to stay apart from a/x.txt."""
        stems = [self._stem(done.file, piece.source) for piece in done.output]
        total, so_far = Counter(map(str.lower, stems)), Counter[str]()
        for stem in stems:
            so_far[stem.lower()] += 1
            end = (f"-{so_far[stem.lower()]}" if total[stem.lower()] > 1 else "") + self.suffix
            marks = (hashlib.sha256(f"{done.file.source}{n}".encode()) for n in count(1))
            spare = (f"{stem}~{mark.hexdigest()[:8]}{end}" for mark in marks)
            yield next(filter(is_free, chain([stem + end], spare)))

    def _stem(self, file: File, source: str) -> str:
        *folders, name = PurePosixPath(file.name).parts or ["judgment"]
        if source != file.source and self.format != "build":  # A saved one takes its original's.
            member, path = split_packed(source)
            name = PureWindowsPath(member or path).name or name  # Which splits at either slash.
        return "/".join(map(_safe, [*folders, name])).removesuffix(self.suffix)

    def write(self, pieces: Iterable[bytes], file: BinaryIO) -> None:
        file.writelines(pieces)

    def _bytes(self, judgments: list[Judgment], data: bytes) -> bytes:
        if self.format == "pdf" and b"%PDF" in data[:1024]:  # It may lie in an archive or a store.
            from faisla.present.pdf import highlighted

            return highlighted(data, judgments[0])
        formats.write(self.format, judgments, buffer := io.BytesIO())
        return buffer.getvalue()


def _safe(name: str) -> str:
    """A name that this system can hold, with room for a suffix."""
    return _UNSAFE.sub("_", name).encode()[:200].decode(errors="ignore")


class Parts(Layout):
    """part-000001.jsonl and so on, so that ten million judgments are not ten million files."""

    def names(self, done: Done, commit: int, is_free: Callable[[str], bool]) -> Iterator[str]:
        return repeat(f"part-{commit:06}{self.suffix}", len(done.output))

    def without(self, sources: Container[str], part: BinaryIO) -> list[bytes]:
        """The pieces of a part that come from other sources."""
        return [line for line in part if json.loads(line)["source"] not in sources]


class ParquetParts(Parts):
    """A piece is a judgment's rows, pickled: as objects they would take thrice the memory."""

    def _bytes(self, judgments: list[Judgment], data: bytes) -> bytes:
        return pickle.dumps(list(parquet.rows(judgments[0])))

    def write(self, pieces: Iterable[bytes], file: BinaryIO) -> None:
        parquet.write_rows(chain.from_iterable(map(pickle.loads, pieces)), file)

    def without(self, sources: Container[str], part: BinaryIO) -> list[bytes]:
        by_source = groupby(parquet.read_rows(part), itemgetter(0))
        return [pickle.dumps(list(rows)) for source, rows in by_source if source not in sources]


def layout_for(format: formats.Name) -> Layout:
    if format == "parquet":
        require_extra("parquet", "pyarrow")
        return ParquetParts(format)
    return Parts(format) if format in ("jsonl", "chunks") else Layout(format)
