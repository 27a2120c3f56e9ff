"""A brief as text, Markdown, JSON or a Word document."""

import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath
from typing import BinaryIO, Literal

from faisla.briefing import Brief
from faisla.errors import UsageError
from faisla.present.brief.plain import to_markdown, to_text
from faisla.present.brief.wording import authority, cited, headline, ordered, place, unnumbered
from faisla.present.records import to_json
from faisla.present.terminal import wants_colour

__all__ = [
    "Name",
    "authority",
    "cited",
    "headline",
    "named_by",
    "ordered",
    "place",
    "to_markdown",
    "to_text",
    "unnumbered",
    "write_briefs",
]

Name = Literal["text", "markdown", "json", "docx"]

_BY_SUFFIX: dict[str, Name] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".json": "json",
    ".docx": "docx",
}
# Text under one of these names would not open.
_OTHER_FORMATS = (".csv", ".doc", ".htm", ".html", ".jsonl", ".odt", ".parquet", ".pdf")


def named_by(out: str | None) -> Name:
    """The format that a file's suffix names, else text."""
    suffix = PurePath(out or "").suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise UsageError(f"{out}: a brief is written as .docx, .md, .json or .txt, not {suffix}")
    return _BY_SUFFIX.get(suffix, "text")


def write_briefs(name: Name, briefs: Iterable[Brief], out: BinaryIO, several: bool = False) -> None:
    """`several` keeps JSON a list even where only one judgment could be read."""
    briefs = list(briefs)
    several = several or len(briefs) > 1
    if several and name != "json":  # A title alone does not say which file to open.
        briefs = [replace(b, title=b.title and f"{b.title} ({b.source})") for b in briefs]
    if name == "json":
        objects = [brief.to_dict() for brief in briefs]
        out.write(to_json(objects if several else objects[0]) + b"\n")
    elif name == "docx":
        from faisla.present.brief.word import to_docx

        if out.isatty():
            raise UsageError("a terminal cannot show a Word document; name a file: -o OUT.docx")
        out.write(to_docx(briefs))
    elif name == "markdown":
        out.write("\n".join(map(to_markdown, briefs)).encode())
    else:
        width = min(max(shutil.get_terminal_size().columns, 30), 100) if out.isatty() else None
        out.write("\n".join(to_text(b, width, wants_colour(out)) for b in briefs).encode())
    out.flush()
