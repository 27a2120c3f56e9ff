"""Chosen hits as a research note, each with its citation, in Markdown or as a Word document."""

import io
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from faisla.present.escape import for_markdown, for_xml
from faisla.present.hits import wording
from faisla.present.hits.wording import Fields

Format = Literal["markdown", "docx"]


class _Block(NamedTuple):
    style: Literal["Title", "Heading 1", "Normal", "Quote", "List Bullet"]
    """As Word calls it."""
    text: str


_MARKS = {"Title": "# ", "Heading 1": "## ", "Normal": "", "Quote": "> ", "List Bullet": "- "}


def research_note(hits: Iterable[Fields], format: Format, subject: str = "") -> bytes:
    blocks = _blocks(hits, subject)
    if format == "markdown":
        lines = (_MARKS[style] + for_markdown(text) for style, text in blocks)
        return ("\n\n".join(lines) + "\n").encode()
    from faisla.present.word import new_document

    document = new_document()
    for style, text in blocks:
        document.add_paragraph(for_xml(text), style)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def _blocks(hits: Iterable[Fields], subject: str) -> Iterator[_Block]:
    cases: dict[str, list[Fields]] = {}
    for hit in hits:
        cases.setdefault(hit["key"], []).append(hit)
    yield _Block("Title", "Research note" + f": {subject}" * bool(subject.strip()))
    for passages in cases.values():
        case = passages[0]
        yield _Block("Heading 1", wording.name(case))
        if about := wording.about(case):
            yield _Block("Normal", about)
        for citing in case["flags"]:
            said = f": “{citing['text']}”" if citing["text"] else ""
            yield _Block("List Bullet", wording.flag(citing) + said)
        for hit in passages:
            yield _Block("Quote", hit["text"])
            whose = "; ".join([wording.role(hit), *wording.cautions(hit)])
            yield _Block("Normal", f"{wording.citation(hit)}. {whose}.")
    yield _Block("Normal", wording.ONLY_THIS_LIBRARY)
