"""Search hits for people: highlighted on a terminal, and marked with ** in a pipe."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from faisla.present.escape import for_terminal
from faisla.present.terminal import paint, wants_colour
from faisla.roles import role_name


def write_hits(hits: Iterable[dict[str, Any]], out: BinaryIO) -> None:
    """Write hits, as `Hit.to_dict` gives them."""
    coloured = wants_colour(out)
    blocks = ("\n".join(_lines(rank, hit, coloured)) + "\n" for rank, hit in enumerate(hits, 1))
    out.write("\n".join(blocks).encode())
    out.flush()


def _lines(rank: int, hit: dict[str, Any], coloured: bool) -> Iterator[str]:
    def styled(text: str, code: str) -> str:
        return paint(for_terminal(text), code) if coloured else for_terminal(text)

    where = [
        role_name(hit["role"]),
        f"opinion {hit['opinion']}" + (f" ({hit['author']})" if hit["author"] else ""),
        hit["paragraph"] and f"paragraph {hit['paragraph']}",
        hit["page"] and f"page {hit['page']}",
    ]
    yield styled(f"{rank}. {hit['title'] or hit['source']}", "1")
    yield "   " + styled(" · ".join(filter(None, where)), "36")
    text, pieces, at = hit["text"], [], 0
    for start, end in hit["highlights"]:
        found = text[start:end] if coloured else f"**{text[start:end]}**"
        pieces += [for_terminal(text[at:start]), styled(found, "1;33")]
        at = end
    yield "   " + "".join(pieces) + for_terminal(text[at:])
    if hit["title"]:
        yield "   " + styled(hit["source"], "2")
