"""A brief as text, as Markdown and as JSON."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import BinaryIO, Literal

from faisla.briefing import Brief, Line
from faisla.present.escape import for_terminal
from faisla.present.records import to_json
from faisla.present.terminal import paint, wants_colour

Name = Literal["text", "markdown", "json"]

# What makes emphasis, code, links, HTML, tables or formulas, and what turns an address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# What would start a list or a rule within a line's own bullet.
_LIST_MARK = re.compile(r"^(\d*)((?<=\d)[.)]|[-+])")


def headline(brief: Brief) -> str:
    """The outcome in a few words."""
    if brief.outcome:
        return f"Outcome: {brief.outcome.kind}"
    if not brief.orders:
        return "Outcome: no order found"
    if len({order.kind for order in brief.orders}) == 1:
        return "Outcome: an order found only in a dissent"
    is_split = len({order.opinion for order in brief.orders}) > 1
    return f"Outcome: the {'opinions' if is_split else 'orders'} differ"


def cited(line: Line, brief: Brief) -> tuple[str, str]:
    """A line's author and place, and its words less a paragraph number that the place repeats."""
    author = (line.author or f"Opinion {line.opinion}") if brief.opinions > 1 else None
    # Not every sentence of a quotation shows that it is one.
    quoted = "quoted in" if line.quoted and line.text[:1] not in "“\"‘'" else None
    place, text = f"page {line.page}." if line.page else None, line.text
    if line.paragraph:
        place, text = (
            f"¶ {line.paragraph}.",
            re.sub(rf"^{re.escape(line.paragraph)}(?:[.)]? |[.)](?=[A-Z]))", "", text),
        )
    if quoted:
        place = f"{quoted} {place}" if place else "quoted:"
    return ", ".join(filter(None, [author, place])) + ":" * bool(author and not place), text


def _parts(brief: Brief) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each heading with its lines."""
    orders = []
    deciding_first = sorted(brief.orders, key=lambda order: order != brief.outcome)
    for _, group in groupby(deciding_first, lambda order: order.index):
        first, *others = group  # One sentence may end several matters.
        citation, text = cited(first, brief)
        if not brief.outcome or any(o.kind != brief.outcome.kind for o in brief.orders):
            citation = f"({'; '.join(o.kind for o in [first, *others])}) {citation}".strip()
        orders.append((citation, text))
    yield headline(brief), orders
    for section in brief.sections:
        yield section.title, [cited(line, brief) for line in section.sentences]


def to_text(brief: Brief, width: int | None = None, colour: bool = False) -> str:
    """A line a sentence, unless `width` wraps them."""

    def styled(text: str, code: str) -> str:
        return paint(text, code) if colour and text else text

    rows = [styled(for_terminal(brief.title or brief.source), "1;4")]
    for heading, lines in _parts(brief):
        rows += ["", styled(for_terminal(heading), "1")]
        for line in lines:
            citation, text = map(for_terminal, line)
            row = f"- {citation} {text}" if citation else f"- {text}"
            if width:
                row = textwrap.fill(row, width, subsequent_indent="  ", break_on_hyphens=False)
            rows.append(row.replace(citation, styled(citation, "36"), 1))
    return "\n".join(rows) + "\n"


def _for_markdown(text: str) -> str:
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", for_terminal(text.strip())))


def to_markdown(brief: Brief) -> str:
    rows = [f"# {_for_markdown(brief.title or brief.source)}"]
    for heading, lines in _parts(brief):
        rows += ["", f"## {_for_markdown(heading)}", *[""] * bool(lines)]
        for line in lines:
            citation, text = map(_for_markdown, line)
            rows.append(f"- **{citation}** {text}" if citation else f"- {text}")
    return "\n".join(rows) + "\n"


def write_briefs(name: Name, briefs: Sequence[Brief], out: BinaryIO, several: bool = False) -> None:
    """`several` keeps JSON a list even where only one judgment could be read."""
    several = several or len(briefs) > 1
    if several and name != "json":  # A title alone does not say which file to open.
        briefs = [replace(b, title=b.title and f"{b.title} ({b.source})") for b in briefs]
    if name == "json":
        objects = [brief.to_dict() for brief in briefs]
        out.write(to_json(objects if several else objects[0]) + b"\n")
    elif name == "markdown":
        out.write("\n".join(map(to_markdown, briefs)).encode())
    else:
        width = min(max(shutil.get_terminal_size().columns, 30), 100) if out.isatty() else None
        out.write("\n".join(to_text(b, width, wants_colour(out)) for b in briefs).encode())
    out.flush()
