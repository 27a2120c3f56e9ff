"""Hits as text: highlighted on a terminal, and marked with ** in a pipe."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import BinaryIO

from faisla.present.escape import for_terminal
from faisla.present.hits import wording
from faisla.present.hits.wording import Fields
from faisla.present.terminal import paint, wants_colour

_FLAGS_SHOWN = 3


class _Pen:
    def __init__(self, out: BinaryIO) -> None:
        self.out, self.is_coloured = out, wants_colour(out)

    def __call__(self, text: str, code: str | None = None) -> str:
        safe = for_terminal(text)
        return paint(safe, code) if code and safe and self.is_coloured else safe

    def write(self, blocks: Iterable[Iterable[str]]) -> None:
        self.out.write("\n".join("\n".join(lines) + "\n" for lines in blocks).encode())
        self.out.flush()


def write_hits(hits: dict[int, Fields], out: BinaryIO) -> None:
    """By case, each hit with its number."""
    pen, numbered = _Pen(out), (hit | {"number": n} for n, hit in hits.items())
    pen.write(_case(list(group), pen) for _, group in groupby(numbered, itemgetter("key")))


def _case(hits: list[Fields], pen: _Pen) -> Iterator[str]:
    case = hits[0]
    yield pen(case["title"] or case["source"], "1") + " (a nearest hit)" * case["nearest"]
    if about := wording.about(case):
        yield pen(about)
    if case["title"]:
        yield pen(case["source"], "2")
    for citing in case["flags"][:_FLAGS_SHOWN]:
        yield pen(f"! {wording.flag(citing)}", "1;31")
    if more := case["flags"][_FLAGS_SHOWN:]:
        yield pen(f"! and in {len(more)} more: faisla cited-by {case['key']}", "1;31")
    for hit in hits:
        where = [wording.role(hit), wording.place(hit), *wording.cautions(hit)]
        yield f"{hit['number']:>3}. " + pen(" · ".join(filter(None, where)), "36")
        marks = "" if pen.is_coloured else "**"
        text = "".join(
            pen(plain) + (found and pen(f"{marks}{found}{marks}", "1;33"))
            for plain, found in wording.pieces(hit)
        )
        lines = pen(hit["before"], "2"), text, pen(hit["after"], "2")
        yield from (f"   {'>' if line is text else ' '} {line}" for line in lines if line)


def write_citing(found: Iterable[Fields], out: BinaryIO) -> None:
    pen = _Pen(out)
    pen.write(_citing(citing, pen) for citing in found)


def _citing(citing: Fields, pen: _Pen) -> Iterator[str]:
    yield pen(f"{wording.treatment(citing)} in {wording.citing_case(citing)}", "1")
    where = [f"as {citing['cited_as']}", wording.place(citing), *wording.cautions(citing)]
    yield "   " + pen(" · ".join(filter(None, where)), "36")
    if citing["text"]:
        yield "   " + pen(citing["text"])
    yield "   " + pen(citing["source"], "2")
