"""Word documents, with the paragraph numbers that Word counts for itself."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from faisla.errors import InputError
from faisla.reading.draft import Extracted, Setting
from faisla.reading.formats.labels import counted
from faisla.reading.formats.writer import Writer
from faisla.reading.limits import MAX_UNPACKED_BYTES

Element = Any  # lxml's, which has no type annotations.

_PARAGRAPH, _TEXT = qn("w:p"), qn("w:t")
_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Formatting, tracked changes that were taken out, and a second copy of each text box.
_UNSEEN = {qn("w:pPr"), qn("w:del"), qn("w:moveFrom")} | {
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
}
_FURNITURE = {
    "header": "header",
    "footer": "footer",
    "footnotes": "footnote",
    "endnotes": "footnote",
}
_SET_IN = 1000  # Twentieths of a point. A list is indented by less.


def read_docx(data: bytes, source: str) -> Extracted:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES >> 20
                raise InputError(source, f"it unpacks to more than the limit of {limit} MB")
            if not any(name.startswith("word/") for name in archive.namelist()):
                raise InputError(source, "it is a ZIP archive and not a Word document")
        return _read(docx.Document(io.BytesIO(data)))
    except (
        zipfile.BadZipFile,
        zlib.error,
        OpcError,
        SyntaxError,
        LookupError,
        ValueError,
        EOFError,
        RuntimeError,
        AttributeError,
    ) as error:
        raise InputError(source, "the Word document is damaged") from error


def _read(document: Any) -> Extracted:
    parts = [
        (link.reltype.rpartition("/")[2], link.target_part)
        for link in document.part.rels.values()
        if not link.is_external
    ]
    definitions = next((part.element for name, part in parts if name == "numbering"), None)
    numbering = _Numbering(definitions, document.styles.element)
    out = Writer()
    _write(document.element.body, out, numbering)
    for name, part in parts:
        if name in _FURNITURE:
            start = out.position
            _write(parse_xml(part.blob), out, numbering)
            out.mark_furniture(start, _FURNITURE[name])
    return out.extracted()


def _write(element: Element, out: Writer, numbering: "_Numbering") -> None:
    for child in element:
        if child.tag == _TEXT:
            out.write(child.text or "")
        elif child.tag in _CHARACTERS:
            out.write(_CHARACTERS[child.tag])
        elif child.tag == _PARAGRAPH:
            out.end_block()
            start = out.position
            out.write(numbering.label(child))
            _write(child, out, numbering)
            if (left := _number(child.find(_path("pPr", "ind")), "w:left")) > _SET_IN:
                out.mark_setting(Setting(start, out.position, indent=left / 20))
            out.end_block()
        elif child.tag not in _UNSEEN:
            _write(child, out, numbering)


class _Numbering:
    """Counts as Word does (ECMA-376, part 1, 17.9): lists with one definition share a count."""

    def __init__(self, definitions: Element | None, styles: Element) -> None:
        self._styles = _by_id(styles, "style", "styleId")
        self._lists = _by_id(definitions, "num", "numId")
        self._definitions = _by_id(definitions, "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def label(self, paragraph: Element) -> str:
        """The paragraph's number and a space, or nothing. Call it once for each, in order."""
        lineage = list(self._lineage(paragraph))
        list_id = _inherited(lineage, "numId")
        if list_id not in self._lists:
            return ""
        instance = self._lists[list_id]
        definition_id = self._definition_id(instance)
        levels = _by_id(self._definitions.get(definition_id), "lvl", "ilvl")
        overrides = _by_id(instance, "lvlOverride", "ilvl")
        for override in overrides.values():
            levels |= _by_id(override, "lvl", "ilvl")
        style = _value(paragraph, "pPr", "pStyle")
        linked = (
            key for key, level in levels.items() if style and _value(level, "pStyle") == style
        )
        key = _inherited(lineage, "ilvl") or next(linked, "0")
        if key not in levels:
            return ""
        depth = int(key or 0)
        counts = self._counts.setdefault(definition_id, {})
        restart = _value(overrides.get(key), "startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start(levels[key])
        self._begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        if _value(levels[key], "numFmt") == "bullet":
            return "• "

        def shown(field: re.Match[str]) -> str:
            level = levels.get(str(index := int(field[1]) - 1))
            return counted(counts.setdefault(index, _start(level)), _value(level, "numFmt") or "")

        return re.sub(r"%([1-9])", shown, (_value(levels[key], "lvlText") or "")[:100]) + " "

    def _lineage(self, paragraph: Element) -> Iterator[Element]:
        """The paragraph, its style, and the styles that this is based on."""
        yield paragraph
        name = _value(paragraph, "pPr", "pStyle")
        for _ in range(20):
            if name not in self._styles:
                return
            yield self._styles[name]
            name = _value(self._styles[name], "basedOn")

    def _definition_id(self, instance: Element) -> str | None:
        """A list's definition, which may only point to that of a numbering style."""
        own = _value(instance, "abstractNumId")
        style = self._styles.get(_value(self._definitions.get(own), "numStyleLink"))
        return (
            _value(self._lists.get(_value(style, "pPr", "numPr", "numId")), "abstractNumId") or own
        )


def _path(*tags: str) -> str:
    return "/".join(qn(f"w:{tag}") for tag in tags)


def _value(element: Element | None, *tags: str) -> str | None:
    found = None if element is None else element.find(_path(*tags))
    return None if found is None else found.get(qn("w:val"))


def _number(element: Element | None, attribute: str) -> int:
    value = "" if element is None else element.get(qn(attribute), "")
    return int(value) if value.isdecimal() else 0


def _start(level: Element | None) -> int:
    return int(_value(level, "start") or 1)


def _inherited(lineage: list[Element], tag: str) -> str | None:
    return next(filter(None, (_value(each, "pPr", "numPr", tag) for each in lineage)), None)


def _by_id(parent: Element | None, tag: str, attribute: str) -> dict[str | None, Element]:
    children = [] if parent is None else parent.findall(_path(tag))
    return {child.get(qn(f"w:{attribute}")): child for child in children}
