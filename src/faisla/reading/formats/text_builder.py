"""Building the text of a format that holds a tree of elements and no running text."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from faisla.judgment import ReadingWarning, Removed
from faisla.reading.draft import MARKER, Extracted, Setting
from faisla.reading.formats.margin import left_margin

_PROSE = 100  # Characters. Shorter stretches are mostly captions and headings.


class Look(NamedTuple):
    """How the markup sets some text: `indent` and `size` in points, `spacing` in lines."""

    indent: float | None = None
    size: float | None = None
    spacing: float | None = None
    italic: bool = False
    blockquote: bool = False


PLAIN = Look()


class TextBuilder:
    def __init__(self) -> None:
        self.position = 0
        self.warnings: list[ReadingWarning] = []
        self._pieces: list[str] = []
        self._furniture: list[Removed] = []
        self._stretches: list[tuple[int, int, Look]] = []
        self._in_block = False

    def write(self, text: str, look: Look = PLAIN) -> None:
        if text.strip():
            start, end = self.position, self.position + len(text)
            if not self._in_block:
                self._in_block = True
            elif self._stretches[-1][2] == look:
                start = self._stretches.pop()[0]
            self._stretches.append((start, end, look))
        if self._in_block:
            self._pieces.append(text)
            self.position += len(text)

    def end_block(self) -> None:
        self.write("\n\n")
        self._in_block = False

    def write_marker(self, number: str, look: Look = PLAIN) -> None:
        """A footnote's marker. Two side by side must not read as one number."""
        last = self._furniture[-1] if self._furniture else None
        adjoins = last and (last.kind, last.end) == (MARKER, self.position)
        with self.furniture(MARKER):
            self.write(f",{number}" if adjoins else number, look)

    def insert(self, other: Extracted) -> None:
        """Take in a text that was read by itself."""
        self.end_block()
        at = self.position
        self._furniture += [Removed(at + s.start, at + s.end, s.kind) for s in other.furniture]
        self._stretches += [
            (at + s.start, at + s.end, Look(italic=s.italic, blockquote=s.blockquote))
            for s in other.settings
        ]
        self.warnings += other.warnings
        self._pieces.append(other.text + "\n\n")
        self.position += len(self._pieces[-1])

    def mark_furniture(self, start: int, kind: str) -> None:
        """What was written since `start` is furniture, whatever it was taken for before."""
        while self._furniture and self._furniture[-1].start >= start:
            self._furniture.pop()
        self._furniture.append(Removed(start, self.position, kind))

    @contextmanager
    def furniture(self, kind: str) -> Iterator[None]:
        start = self.position
        yield
        self.mark_furniture(start, kind)

    def extracted(self) -> Extracted:
        text, settings = "".join(self._pieces), list(self._settings())
        return Extracted(text, None, self._furniture, settings, warnings=self.warnings)

    def _settings(self) -> Iterator[Setting]:
        """Each look, measured against the usual one."""
        looks: Counter[Look] = Counter()
        for start, end, look in self._stretches:
            looks[look] += end - start if end - start >= _PROSE else 1
        indents: Counter[float] = Counter()
        sizes: Counter[float | None] = Counter()
        spacings: Counter[float | None] = Counter()
        for look, weight in looks.items():
            indents[look.indent or 0] += weight
            sizes[look.size] += weight
            spacings[look.spacing] += weight
        margin = left_margin(indents)
        measured = {
            look: Look(
                None if look.indent is None else float(round(look.indent - margin)),
                _multiple(look.size, sizes),
                _multiple(look.spacing, spacings),
                look.italic,
                look.blockquote,
            )
            for look in looks
        }
        for start, end, look in self._stretches:
            if look != PLAIN:
                yield Setting(start, end, *measured[look])


def _multiple(measure: float | None, weights: Counter[float | None]) -> float | None:
    usual = max(weights, key=weights.__getitem__)
    return round(measure / usual, 2) if measure and usual else None
