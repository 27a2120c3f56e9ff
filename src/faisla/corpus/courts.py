"""The courts format: JSON lines of labels, each naming a judgment's file, which is read afresh."""

import lzma
import tarfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from faisla.citing import cite
from faisla.corpus.alignment import counterparts
from faisla.errors import InputError, naming
from faisla.judgment import Judgment
from faisla.patterns import regex
from faisla.reading import read_bytes, read_document

ARCHIVE = "files.tar.xz"
# An .xz file's signature, or a first line that names a file: {"file": "sc/831.pdf", ...
_OPENING = regex(rb'\xfd7zXZ|(?:\xef\xbb\xbf)?\s*\{\s*"file"\s*:')
_HOLDINGS = (1.0, 0.85, 0.75, 0.65, 0.6)
"""The `holding` of the sentences that a lawyer would quote, best first."""


class _Sentence(msgspec.Struct):
    text: str
    role: str
    quoted: bool = False


class _Labels(msgspec.Struct):
    file: str
    sentences: list[_Sentence]
    holding: list[int] = []


def is_courts(data: bytes) -> bool:
    return bool(_OPENING.match(data))


def read_courts(path: Path) -> list[Judgment]:
    """Each judgment as today's reader makes it of its file, with the labels carried over."""
    labels = {entry.file: entry for entry in _entries(path)}
    read = {
        name: _labelled(cite(read_document(data, name)), labels[name])
        for name, data in _files(path.parent, set(labels))
    }
    if missing := labels.keys() - read.keys():
        raise InputError(path, f"its file {min(missing)} is neither beside it nor in {ARCHIVE}")
    return [read[name] for name in labels]


def _entries(path: Path) -> Iterator[_Labels]:
    with naming(path), lzma.open(path) if path.suffix == ".xz" else path.open("rb") as lines:
        try:
            for number, line in enumerate(lines, 1):
                try:
                    if line.strip():
                        yield msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"), type=_Labels)
                except msgspec.DecodeError as error:
                    raise InputError(path, f"line {number}: {error}") from error
        except (lzma.LZMAError, EOFError) as error:
            raise InputError(path, "it is not a whole .xz file") from error


def _files(folder: Path, names: set[str]) -> Iterator[tuple[str, bytes]]:
    beside = {name for name in names if (folder / name).is_file()}
    yield from ((name, read_bytes(folder / name)) for name in beside)
    if (names := names - beside) and (folder / ARCHIVE).is_file():
        try:
            with tarfile.open(folder / ARCHIVE, "r|*") as archive:
                for member in archive:
                    name = member.name.removeprefix("./")
                    if name in names and (file := archive.extractfile(member)):
                        yield name, file.read()
        except tarfile.TarError as error:
            raise InputError(folder / ARCHIVE, "it is not a whole tar archive") from error


def _labelled(judgment: Judgment, labels: _Labels) -> Judgment:
    found = counterparts([s.text for s in labels.sentences], [s.text for s in judgment.sentences])
    if 2 * found.count(None) >= len(found):
        raise InputError(labels.file, "its labels are those of another text")
    holdings = dict(zip(labels.holding, _HOLDINGS, strict=False))
    last = next(at for at in found if at is not None)
    for sentence, at in zip(judgment.sentences, found, strict=True):
        # Words that the labeller was not shown go with those before them.
        last = last if at is None else at
        sentence.role, sentence.quoted = labels.sentences[last].role, labels.sentences[last].quoted
        sentence.holding = 0.0 if at is None else holdings.get(at, 0.0)
    return judgment
