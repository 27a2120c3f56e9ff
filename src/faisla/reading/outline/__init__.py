"""The shape of a judgment: its caption, headnote, opinions and paragraphs."""

from dataclasses import dataclass, field

from faisla.reading.draft import Span, trimmed
from faisla.reading.outline.blocks import split_blocks
from faisla.reading.outline.caption import (
    CONTENTS_ENTRY,
    caption_units,
    find_caption_end,
    find_headnote,
    has_prose,
)
from faisla.reading.outline.judges import find_author
from faisla.reading.outline.opinions import find_bylines, find_new_caption
from faisla.reading.outline.stops import split_block
from faisla.reading.outline.strays import mend_stray_numbers


@dataclass(slots=True)
class Part:
    """One opinion. Its own words begin at `body`, after any caption and byline."""

    start: int
    body: int
    author: str | None = None


@dataclass(slots=True)
class Outline:
    """Every offset indexes `lines`."""

    lines: str
    flat: str
    blocks: list[list[Span]] = field(default_factory=list)
    """The spans of each block's sentences."""
    parts: list[Part] = field(default_factory=list)
    headnote: Span = (0, 0)
    captions: list[Span] = field(default_factory=list)
    position: int = 0

    def add_unit(self, end: int) -> None:
        """Take the text up to `end` as one sentence."""
        start, last = trimmed(self.flat, self.position, end)
        if start < last:
            self.blocks.append([(start, last)])
        self.position = max(self.position, end)

    def add_caption(self, end: int) -> None:
        self.captions.append((self.position, end))
        for start, last in caption_units(self.lines, self.position, end):
            too_long = last - start > 600 and len(self.flat[start:last].split()) > 150
            self.blocks.append(
                list(split_block(self.flat, start, last)) if too_long else [(start, last)]
            )
        self.position = max(self.position, end)

    def add_prose(self, end: int) -> None:
        contents = _find_contents(self.lines, self.position, end)
        if contents:
            self._add_blocks(contents[0])
            self.add_unit(contents[1])
        self._add_blocks(end)

    def _add_blocks(self, end: int) -> None:
        for block in split_blocks(self.lines, self.flat, self.position, end):
            if sentences := list(split_block(self.flat, *block)):
                self.blocks.append(sentences)
        self.position = max(self.position, end)


def outline(body: str) -> Outline:
    """Divide a judgment's text, from which page furniture has been cut."""
    lines = body.replace("\n\f", " \n").replace("\f", "\n")
    found = Outline(lines, lines.replace("\n", " "))
    if headnote := find_headnote(lines):
        found.headnote = headnote
        found.add_caption(headnote[0])
        found.add_prose(headnote[1])
    caption_end = find_caption_end(lines, found.position)
    bylines = find_bylines(lines, caption_end)
    found.add_caption(min([caption_end, *(byline.start for byline in bylines[:1])]))
    found.parts.append(Part(0, found.position))
    for byline in bylines:
        # Counsel's names or a table of contents may stand between the caption and the byline.
        is_first = byline is bylines[0] and (
            byline.start - caption_end < 4000 or not has_prose(lines, caption_end, byline.start)
        )
        caption = find_new_caption(lines, found.position, byline.start)
        if caption is not None:
            found.add_prose(caption)
            found.add_caption(min(find_caption_end(lines, caption), byline.start))
        found.add_prose(byline.start)
        found.add_unit(byline.end)
        if is_first:
            found.parts[0] = Part(0, byline.end, byline.author)
        else:
            found.parts.append(Part(caption or byline.start, byline.end, byline.author))
    found.add_prose(len(lines))
    found.blocks = mend_stray_numbers(found.flat, found.blocks)
    found.parts[0].author = found.parts[0].author or find_author(lines[: found.parts[0].body])
    return found


def _find_contents(lines: str, start: int, end: int) -> Span | None:
    """A table of contents near `start`: lines that end in a row of dots and a page number."""
    entries: list[Span] = []
    for entry in CONTENTS_ENTRY.finditer(lines, start, min(end, start + 20_000)):
        if entries and entry.start() - entries[-1][1] > 400:
            break
        entries.append(entry.span())
    if len(entries) < 3:
        return None
    return max(start, lines.rfind("\n", start, entries[0][0])), entries[-1][1]
