"""The output formats by name. Each is a function that writes judgments to a binary file."""

import importlib
from collections.abc import Iterable
from pathlib import PurePath
from typing import BinaryIO, Literal, NamedTuple

from faisla.judgment import Judgment

Name = Literal["text", "json", "jsonl", "chunks", "csv", "parquet", "build", "aila", "html", "pdf"]


class Format(NamedTuple):
    suffix: str
    module: str


FORMATS: dict[Name, Format] = {
    "text": Format(".txt", "present.terminal"),
    "json": Format(".json", "present.records"),
    "jsonl": Format(".jsonl", "present.records"),
    "chunks": Format(".jsonl", "present.chunks"),
    "csv": Format(".csv", "present.table"),
    "parquet": Format(".parquet", "saved.parquet"),
    "build": Format(".json", "present.records"),
    "aila": Format(".txt", "present.records"),
    "html": Format(".html", "present.html"),
    "pdf": Format(".pdf", "present.pdf"),
}


def named_by(path: PurePath | None) -> Name:
    """The format that a file's suffix names, else text."""
    suffix = path.suffix.lower() if path else None
    return next((name for name, format in FORMATS.items() if format.suffix == suffix), "text")


def write(name: Name, judgments: Iterable[Judgment], out: BinaryIO, several: bool = False) -> None:
    """Write judgments. `several` keeps JSON a list even where only one input could be read."""
    module = importlib.import_module(f"faisla.{FORMATS[name].module}")
    writer = "write_json_list" if name == "json" and several else f"write_{name}"
    getattr(module, writer)(judgments, out)
    out.flush()
