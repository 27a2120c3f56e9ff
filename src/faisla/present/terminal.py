"""Text for people: coloured and wrapped on a terminal, a plain line a sentence in a pipe."""

import os
import shutil
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import BinaryIO

from faisla.judgment import Judgment
from faisla.present.escape import for_terminal
from faisla.roles import role_name

# The terminal's own sixteen colours, so that they suit its light or dark theme.
_COLOURS = {
    "FAC": "34",
    "RLC": "35",
    "ISSUE": "1;33",
    "ARG_PETITIONER": "32",
    "ARG_RESPONDENT": "31",
    "ARG": "32",
    "STA": "33",
    "PRE_RELIED": "36",
    "PRE_NOT_RELIED": "2;36",
    "PRE": "36",
    "RATIO": "1;35",
    "RPC": "1;31",
    "PREAMBLE": "2",
    "NONE": "2",
}
_NAME_WIDTH = 25


def wants_colour(out: BinaryIO) -> bool:
    return out.isatty() and not os.environ.get("NO_COLOR")


def paint(text: str, code: str) -> str:
    return f"\x1b[{code}m{text}\x1b[0m"


def _plain(judgment: Judgment) -> Iterator[str]:
    yield f"# {for_terminal(judgment.name)}"
    for sentence in judgment.sentences:
        name = for_terminal(role_name(sentence.role or ""))
        yield f"{name:<{_NAME_WIDTH}}  {sentence.confidence:.2f}  {for_terminal(sentence.text)}"


def _coloured(judgment: Judgment) -> Iterator[str]:
    width = min(shutil.get_terminal_size().columns, 100)
    yield paint(for_terminal(judgment.title or judgment.name), "1;4")
    for role, sentences in groupby(judgment.sentences, lambda sentence: sentence.role or ""):
        colour = _COLOURS.get(role, "39")
        yield ""
        yield paint(for_terminal(role_name(role)), f"1;{colour}")
        for sentence in sentences:
            margin = f"{sentence.confidence:.2f}"
            for line in textwrap.wrap(for_terminal(sentence.text), max(width - 8, 20)):
                yield f"{paint(margin, '2')} {paint('│', colour)} {line}"
                margin = "    "


def write_text(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    lines = _coloured if wants_colour(out) else _plain
    for index, judgment in enumerate(judgments):
        out.write(("\n" * bool(index) + "\n".join(lines(judgment)) + "\n").encode())
        out.flush()
