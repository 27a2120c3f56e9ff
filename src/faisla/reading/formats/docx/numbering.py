"""The paragraph numbers that Word counts for itself (ECMA-376, part 1, 17.9)."""

import re
from xml.etree.ElementTree import Element

from faisla.patterns import regex
from faisla.reading.formats.docx.package import by_id, is_on, value
from faisla.reading.formats.docx.styles import Styles
from faisla.reading.formats.labels import counted

_FIELD = regex(r"%([1-9])")  # In "%1.%2", the counts of the first and second levels.


class Numbering:
    """Lists with one definition share a count."""

    def __init__(self, definitions: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._lists = by_id(definitions, "num", "numId")
        self._definitions = by_id(definitions, "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def count(self, paragraph: Element) -> tuple[str, Element | None]:
        """The paragraph's number with a space, and its list level. Call once for each, in order."""
        style = self._styles.of_paragraph(paragraph)
        lineage = [paragraph, *self._styles.lineage(style)]
        list_id = _inherited(lineage, "numId")
        if list_id not in self._lists:
            return "", None
        instance = self._lists[list_id]
        definition_id = self._definition_id(instance)
        levels = by_id(self._definitions.get(definition_id), "lvl", "ilvl")
        overrides = by_id(instance, "lvlOverride", "ilvl")
        for override in overrides.values():
            levels |= by_id(override, "lvl", "ilvl")
        linked = (key for key, level in levels.items() if style and value(level, "pStyle") == style)
        key = _inherited(lineage, "ilvl") or next(linked, "0")
        if key not in levels:
            return "", None
        depth = int(key or 0)
        counts = self._counts.setdefault(definition_id, {})
        restart = value(overrides.get(key), "startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start(levels[key])
        self._begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            # `lvlRestart` names the deepest level, from 1, that restarts this one; 0 is never.
            if depth < int(value(levels.get(str(deeper)), "lvlRestart") or deeper):
                del counts[deeper]
        return _label(levels, levels[key], counts), levels[key]

    def _definition_id(self, instance: Element) -> str | None:
        """A list's definition, which may only point to that of a numbering style."""
        own = value(instance, "abstractNumId")
        style = self._styles.by_id.get(value(self._definitions.get(own), "numStyleLink"))
        return value(self._lists.get(value(style, "pPr/numPr/numId")), "abstractNumId") or own


def _label(levels: dict[str | None, Element], own: Element, counts: dict[int, int]) -> str:
    if value(own, "numFmt") == "bullet":
        return "• "
    # Legal numbering shows 1.1 under heading I.
    in_digits = own.find("isLgl") is not None and is_on(value(own, "isLgl"))

    def shown(field: re.Match[str]) -> str:
        level = levels.get(str(index := int(field[1]) - 1))
        style = "decimal" if in_digits else value(level, "numFmt") or ""
        return counted(counts.setdefault(index, _start(level)), style)

    return _FIELD.sub(shown, (value(own, "lvlText") or "")[:100]) + " "


def _start(level: Element | None) -> int:
    return int(value(level, "start") or 1)


def _inherited(lineage: list[Element], tag: str) -> str | None:
    return next(filter(None, (value(each, f"pPr/numPr/{tag}") for each in lineage)), None)
