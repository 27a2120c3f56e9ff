"""Damaged pages. PDFium reads a page's drawing as far as it can, and says nothing of the rest."""

import io
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from faisla.patterns import regex
from faisla.reading.limits import MAX_UNPACKED_BYTES

if TYPE_CHECKING:
    import pikepdf

_STREAM = regex(rb"stream(?<!endstream)\r?\n")
# In a stream's dictionary, the signs of a font or an image: they are large, and draw no text.
_NOT_DRAWING = regex(rb"/Length1\b|/Subtype ?/(?!Form)|/Type ?/(?!XObject)")


def damaged_pages(data: bytes, has_blank_page: bool) -> list[int]:
    """Their indexes. pikepdf is slow to load, so it is asked only if a quick look leaves doubt."""
    if not has_blank_page and all(map(_inflates, _packed_drawings(data))):
        return []
    import pikepdf

    try:
        with pikepdf.open(io.BytesIO(data), inherit_page_attributes=False) as pdf:
            pages = [(page.obj, page.obj.get("/Contents")) for page in pdf.pages]
            # In a file that needs repair, a page that draws nothing has lost its drawing.
            is_repaired = bool(pdf.get_warnings())
            return [
                index
                for index, (page, contents) in enumerate(pages)
                if (is_repaired if contents is None else not _is_whole(page))
            ]
    except pikepdf.PdfError:
        return []  # PDFium has made its own repair, and pikepdf cannot say which pages it lost.


def _packed_drawings(data: bytes) -> Iterator[memoryview]:
    position = 0
    while found := _STREAM.search(data, position):
        head = data[max(position, found.start() - 2000) : found.start()].rpartition(b" obj")[2]
        position = data.find(b"endstream", found.end()) + 1 or len(data)
        if b"/FlateDecode" in head and not _NOT_DRAWING.search(head):
            yield memoryview(data)[found.end() : position]


def _inflates(packed: bytes | memoryview) -> bool:
    inflater = zlib.decompressobj()
    try:
        inflater.decompress(packed, MAX_UNPACKED_BYTES)
    except zlib.error:
        return False
    return inflater.eof


def _is_whole(page: pikepdf.Object) -> bool:
    from pikepdf import Array, Dictionary, Name, PdfError, Stream

    contents = page.get("/Contents")
    streams = list(contents) if isinstance(contents, Array) else [contents]
    resources = page.get("/Resources")
    forms = resources.get("/XObject") if isinstance(resources, Dictionary) else None
    streams += [form for _, form in forms.items()] if isinstance(forms, Dictionary) else []
    try:
        for stream in streams:
            if not isinstance(stream, Stream):
                return False
            filters = stream.get("/Filter")
            is_flate = filters in (Name.FlateDecode, Array([Name.FlateDecode]))
            if is_flate and (packed := stream.read_raw_bytes()) and not _inflates(packed):
                return False
            if not is_flate and stream.get("/Subtype") != Name.Image:
                stream.read_bytes()
    except PdfError:
        return False
    return True
