"""A Word document's text in reading order, with tracked changes accepted."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from xml.etree.ElementTree import Element

from faisla.errors import InputError
from faisla.judgment import ReadingWarning
from faisla.reading.draft import Extracted
from faisla.reading.formats.docx.numbering import Numbering
from faisla.reading.formats.docx.package import Link, Package, by_id, is_on
from faisla.reading.formats.docx.styles import Properties, Styles, has
from faisla.reading.formats.labels import counted
from faisla.reading.formats.text_builder import Look, TextBuilder
from faisla.reading.furniture.running import reads_as_prose
from faisla.reading.limits import MAX_SCANNED_PAGES

Reader = Callable[[bytes, str], Extracted]
Run = tuple[Element, Properties]

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_TAKEN_OUT = ("del", "moveFrom")
_UNSEEN = {*_TAKEN_OUT, "pPr", "Fallback"}  # The last is a second copy of a text box or picture.
_PICTURES = {"blip": "embed", "imagedata": "id"}
_NOTES = {
    "footnoteReference": ("footnote", "decimal"),
    "endnoteReference": ("endnote", "lowerRoman"),
}


class Document:
    def __init__(self, package: Package, source: str, read_inserted: Reader) -> None:
        self._package, self._source, self._read_inserted = package, source, read_inserted
        self._main = dict(package.links("").values())["officeDocument"]
        self._links = package.links(self._main)
        self._styles = Styles(self._tree("styles"))
        self._numbering = Numbering(self._tree("numbering"), self._styles)
        self._out = TextBuilder()
        self._cited: dict[str, dict[str | None, str]] = {"footnote": {}, "endnote": {}}
        """The number shown for each note that the text refers to."""
        self._counts: Counter[str] = Counter()
        self._taken_in: set[str] = set()

    def read(self) -> Extracted:
        self._write_blocks(self._package.tree(self._main))
        links, self._links = self._links, {}  # A header's pictures are emblems, not pages.
        for kind, part in links.values():
            if kind in ("header", "footer"):
                with self._out.furniture(kind):
                    self._write_blocks(self._package.tree(part))
            elif (note := kind.removesuffix("s")) in self._cited:
                notes = by_id(self._package.tree(part), note, "id")
                for note_id, number in list(self._cited[note].items()):
                    with self._out.furniture("footnote"):
                        self._write_blocks(notes[note_id], f"{number} ")
        return self._out.extracted()

    def _tree(self, kind: str) -> Element | None:
        part = next((link.part for link in self._links.values() if link.kind == kind), "")
        return self._package.tree(part) if part in self._package else None

    def _write_blocks(self, container: Element, lead: str = "") -> None:
        runs: list[Run] = []
        blocks = list(_find(container, {"p", "altChunk"}))
        for block in blocks:
            if block.tag == "altChunk":
                self._take_in(self._links.get(block.get("id")), "an inserted part", self._chunk)
                continue
            style = self._styles.of_paragraph(block)
            typed = ((run, self._styles.run(run.find("rPr"), style)) for run in _find(block, {"r"}))
            shown = [(run, type_) for run, type_ in typed if not has(type_, "vanish")]
            runs += shown
            mark = self._styles.run(block.find("pPr/rPr"), style)
            # Without its mark, a paragraph has no number, and its words run on into the next.
            is_gone = (has(mark, "vanish") and not shown) or any(tag in mark for tag in _TAKEN_OUT)
            if is_gone and not (runs and block is blocks[-1]):
                continue
            label, level = self._numbering.count(block)
            self._write_paragraph(lead + label, runs, self._styles.look(block, level))
            runs, lead = [], ""

    def _write_paragraph(self, label: str, runs: list[Run], look: Look) -> None:
        out, floating, slanted = self._out, [], look._replace(italic=True)
        start = out.position
        out.write(label, look)
        for run, type_ in runs:
            is_struck = has(type_, "strike") or has(type_, "dstrike")
            with out.furniture("struck out") if is_struck else nullcontext():
                floating += self._write_run(run, slanted if has(type_, "i") else look)
        has_words = out.position > start
        out.end_block()
        # What floats beside a paragraph follows it, so that it breaks no sentence.
        for each in floating:
            if each.tag in _PICTURES:
                link = self._links.get(each.get(_PICTURES[each.tag]))
                self._take_in(link, "a picture", self._picture)
            else:
                with out.furniture("text box") if has_words and _is_stamp(each) else nullcontext():
                    self._write_blocks(each)

    def _write_run(self, run: Element, look: Look) -> list[Element]:
        """Write a run's characters, and give its text boxes and pictures."""
        floating: list[Element] = []
        for child in run:
            if child.tag == "t":
                self._out.write(child.text or "", look)
            elif child.tag in _CHARACTERS:
                self._out.write(_CHARACTERS[child.tag], look)
            elif child.tag in _NOTES:
                kind, style = _NOTES[child.tag]
                cited = self._cited[kind]
                if is_on(child.get("customMarkFollows", "0")):  # A sign, which the note repeats.
                    cited[child.get("id")] = ""
                    self._out.write_marker(run.findtext("t", ""), look)
                    break
                self._counts[kind] += 1
                cited[child.get("id")] = counted(self._counts[kind], style)
                self._out.write_marker(cited[child.get("id")], look)
            else:
                floating += _find(child, {"txbxContent", *_PICTURES})
        return floating

    def _take_in(self, link: Link | None, what: str, read: Callable[[bytes], Extracted]) -> None:
        """Add the text of another part, once, or say why it is missing."""
        if link is None or link.part in self._taken_in:
            return
        self._taken_in.add(link.part)
        if len(self._taken_in) > MAX_SCANNED_PAGES:
            raise InputError(self._source, f"it holds over {MAX_SCANNED_PAGES:,} pictures or parts")
        try:
            if link.part not in self._package:
                raise InputError(link.part, "it is missing from the file")
            self._out.insert(read(self._package.read(link.part)))
        except InputError as error:
            message = f"{what} ({link.part}) was not read: {error.cause}"
            self._out.warnings.append(ReadingWarning(None, message))

    def _chunk(self, data: bytes) -> Extracted:
        return self._read_inserted(data, "part")

    def _picture(self, data: bytes) -> Extracted:
        from faisla.reading.formats.ocr import read_pasted

        return read_pasted(data, self._source)


def _find(element: Element, tags: set[str]) -> Iterator[Element]:
    """The outermost elements with these tags, among those that Word shows."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and child.find("trPr/del") is None:
            yield from _find(child, tags)


def _is_stamp(box: Element) -> bool:
    """A few words such as "TRUE COPY". Some converters put a whole judgment in text boxes."""
    text = " ".join(piece.text or "" for piece in box.iter("t"))
    return len(text) < 80 and not reads_as_prose(text)
