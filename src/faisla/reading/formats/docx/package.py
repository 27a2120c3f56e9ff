"""The parts of a Word file, as XML without namespaces, so that Strict OOXML reads like the rest."""

import posixpath
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile


class Link(NamedTuple):
    kind: str
    """As "styles", "footnotes" or "image"."""
    part: str


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower(): name for name in archive.namelist()}

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._names

    def read(self, part: str) -> bytes:
        return self._archive.read(self._names[part.lower()])

    def tree(self, part: str) -> Element:
        root = fromstring(self.read(part))
        for element in root.iter():
            element.tag = _local(element.tag)
            element.attrib = {_local(name): value for name, value in element.items()}
        return root

    def links(self, part: str) -> dict[str | None, Link]:
        """What a part refers to inside the file, by id. The part "" is the file itself."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.get("Id"): Link(
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join("/", folder, unquote(link.attrib["Target"])))[1:],
            )
            for link in (self.tree(listing) if listing in self else ())
            if link.get("TargetMode") != "External"
        }


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def value(element: Element | None, path: str, attribute: str = "val") -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get(attribute)


def by_id(parent: Element | None, tag: str, attribute: str) -> dict[str | None, Element]:
    children = [] if parent is None else parent.findall(tag)
    return {child.get(attribute): child for child in children}


def is_on(switch: str | None) -> bool:
    """A switch that is present without a value is on."""
    return switch not in ("0", "false", "off")
