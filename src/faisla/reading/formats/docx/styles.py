"""How a paragraph or a run is set: by itself, by its style, or by the styles behind that."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from faisla.reading.formats.docx.package import by_id, is_on, value
from faisla.reading.formats.text_builder import Look

Properties = dict[str, dict[str, str]]
"""The attributes of each property, such as {"ind": {"left": "720"}}."""

_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835, "pc": 12, "pi": 12}


class Styles:
    def __init__(self, root: Element | None) -> None:
        self.by_id = by_id(root, "style", "styleId")
        self._defaults = [] if root is None else root.findall("docDefaults/*")
        self._normal = next(
            (
                name
                for name, style in self.by_id.items()
                if style.get("type") == "paragraph" and is_on(style.get("default", "0"))
            ),
            None,
        )
        self._merged: dict[tuple[str, str | None, str | None], Properties] = {}

    def lineage(self, name: str | None) -> list[Element]:
        """A style and those that it is based on."""
        styles: list[Element] = []
        while name in self.by_id and len(styles) < 20:
            styles.append(self.by_id[name])
            name = value(styles[-1], "basedOn")
        return styles

    def of_paragraph(self, paragraph: Element) -> str | None:
        return value(paragraph, "pPr/pStyle") or self._normal

    def run(self, own: Element | None, paragraph_style: str | None) -> Properties:
        """The properties of a run, or of a paragraph's mark, whose own are `own`."""
        return _over(self._inherited("rPr", paragraph_style, value(own, "rStyle")), [own])

    def look(self, paragraph: Element, list_level: Element | None) -> Look:
        """How a paragraph is set, but for its italics, which go run by run."""
        style = self.of_paragraph(paragraph)
        level = None if list_level is None else list_level.find("pPr")
        found = _over(self._inherited("pPr", style), [level, paragraph.find("pPr")])
        indent, spacing = found.get("ind", {}), found.get("spacing", {})
        # A hanging number stands at the margin, so its paragraph is not set in.
        left = _points(indent.get("left") or indent.get("start")) - _points(indent.get("hanging"))
        longest = max(paragraph.iter("r"), key=lambda r: len(r.findtext("t", "")), default=None)
        type_ = self.run(None if longest is None else longest.find("rPr"), style)
        size = _points(type_.get("sz", {}).get("val"), 2) or 10
        line = _points(spacing.get("line")) or 12  # Twelve "points" stand for single spacing.
        pitch = line * size / 10 if spacing.get("lineRule", "auto") == "auto" else line
        names = (value(each, "name") or "" for each in self.lineage(style))
        return Look(left, size, pitch, blockquote=any("quot" in name.lower() for name in names))

    def _inherited(self, tag: str, style: str | None, run_style: str | None = None) -> Properties:
        key = (tag, style, run_style)
        if key not in self._merged:
            sources = [*self.lineage(run_style), *self.lineage(style), *self._defaults]
            self._merged[key] = _over({}, [source.find(tag) for source in reversed(sources)])
        return self._merged[key]


def has(properties: Properties, switch: str) -> bool:
    return switch in properties and is_on(properties[switch].get("val"))


def _over(base: Properties, layers: Iterable[Element | None]) -> Properties:
    """Later layers win: for indents and spacing one measure at a time, for the rest whole."""
    merged = dict(base)
    for layer in layers:
        for each in () if layer is None else layer:
            kept = merged.get(each.tag, {}) if each.tag in ("ind", "spacing") else {}
            if "firstLine" in each.attrib:
                kept = kept | {"hanging": "0"}
            merged[each.tag] = kept | each.attrib
    return merged


def _points(measure: str | None, to_a_point: int = 20) -> float:
    """Word counts in parts of a point ("720"); Strict OOXML may name a unit ("36pt")."""
    measure = measure or ""
    unit = _POINTS.get(measure[-2:])
    number = measure[:-2] if unit else measure
    if not number.removeprefix("-").replace(".", "", 1).isdecimal() or len(number) > 20:
        return 0
    return float(number) * (unit or 1 / to_a_point)
