"""Text for people: coloured and wrapped on a terminal, a plain line a sentence in a pipe."""

import os
import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import BinaryIO

from faisla.judgment import Judgment, Sentence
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


def _opinions(judgment: Judgment) -> Iterator[tuple[str | None, Iterator[Sentence]]]:
    """Each opinion's sentences, and its heading where a reader must know whose they are."""
    for number, sentences in groupby(judgment.sentences, lambda sentence: sentence.opinion):
        opinion = judgment.opinions[number - 1]
        is_named = len(judgment.opinions) > 1 or not opinion.may_bind
        yield for_terminal(opinion.byline or f"Opinion {number}") if is_named else None, sentences


def _plain(judgment: Judgment) -> Iterator[str]:
    yield f"# {for_terminal(judgment.name)}"
    for heading, sentences in _opinions(judgment):
        if heading:
            yield f"## {heading}"
        for sentence in sentences:
            name = for_terminal(role_name(sentence.role or ""))
            yield f"{name:<{_NAME_WIDTH}}  {_confidence(sentence)}  {for_terminal(sentence.text)}"


def _wrapped(judgment: Judgment, style: Callable[[str, str], str]) -> Iterator[str]:
    width = max(min(shutil.get_terminal_size().columns, 100), 28)
    yield style(for_terminal(judgment.title or judgment.name), "1;4")
    yield from textwrap.wrap(for_terminal(judgment.case.line), width)
    for heading, opinion in _opinions(judgment):
        if heading:
            yield from ("", style(f"══ {heading} ══", "1"))
        for (role, quoted), sentences in groupby(opinion, lambda s: (s.role or "", s.quoted)):
            colour = _COLOURS.get(role, "39")
            name = for_terminal(role_name(role)) + " · quoted" * quoted
            yield from ("", style(name, f"1;{colour}"))
            bar = style("│ >" if quoted else "│", colour)
            for sentence in sentences:
                margin = _confidence(sentence)
                for line in textwrap.wrap(for_terminal(sentence.text), width - 8 - 2 * quoted):
                    yield f"{style(margin, '2')} {bar} {line}"
                    margin = "    "


def _confidence(sentence: Sentence) -> str:
    """A label from a corpus or from a person may have none."""
    return "   -" if sentence.confidence is None else f"{sentence.confidence:.2f}"


def write_text(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    style = paint if wants_colour(out) else lambda text, _: text
    for index, judgment in enumerate(judgments):
        lines = _wrapped(judgment, style) if out.isatty() else _plain(judgment)
        out.write(("\n" * bool(index) + "\n".join(lines) + "\n").encode())
        out.flush()
