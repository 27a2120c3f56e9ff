"""The shape of a judgment: its caption, headnote, opinions and paragraphs."""

from dataclasses import dataclass, field, replace

from faisla.reading.draft import Span, trimmed
from faisla.reading.outline.blocks import split_blocks
from faisla.reading.outline.caption import (
    CONTENTS_ENTRY,
    caption_units,
    find_caption_end,
    find_headnote,
)
from faisla.reading.outline.opinions import Part, find_openings, is_first
from faisla.reading.outline.paragraphs.strays import mend_stray_numbers
from faisla.reading.outline.stops import split_block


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
    openings = find_openings(lines, caption_end)
    found.add_caption(min([caption_end, *(opening.start for opening in openings[:1])]))
    found.parts.append(Part(0, found.position))
    for opening in openings:
        if opening.caption is not None:
            found.add_prose(opening.caption)
            found.add_caption(min(find_caption_end(lines, opening.caption), opening.start))
        found.add_prose(opening.start)
        found.add_unit(opening.end)
        byline = found.flat[opening.start : opening.end]
        part = Part(opening.top, opening.end, opening.author, byline, opening.is_joint)
        if opening is openings[0] and is_first(lines, caption_end, opening):
            found.parts[0] = replace(part, start=0)
        else:
            found.parts.append(part)
    found.add_prose(len(lines))
    found.blocks = mend_stray_numbers(found.flat, found.blocks)
    return found


def _find_contents(lines: str, start: int, end: int) -> Span | None:
    """A table of contents near `start`: lines that end in a row of dots and a page number."""
    entries: list[Span] = []
    end = min(end, start + 20_000)
    dots = (lines.find(row, start, end) for row in ("....", "……"))  # Quicker than the pattern.
    first = min((at for at in dots if at >= 0), default=end)
    for entry in CONTENTS_ENTRY.finditer(lines, first, end):
        if entries and entry.start() - entries[-1][1] > 400:
            break
        entries.append(entry.span())
    if len(entries) < 3:
        return None
    return max(start, lines.rfind("\n", start, entries[0][0])), entries[-1][1]
