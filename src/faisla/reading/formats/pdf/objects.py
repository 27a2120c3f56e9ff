"""What a PDF page draws, and changes to that in memory before it is read."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium_c

from faisla.reading.formats.printed.page import Box, around
from faisla.reading.pdfium import get_box, get_matrix, unchecked

Handle = Any  # PDFium's pointer to an object. pypdfium2's wrappers cost ten times as much.

_OUTLINES = 400  # Curves and strokes: those of a line of letters, and more than a table's rules.

_get_object = unchecked(pdfium_c.FPDFText_GetTextObject)
_get_drawn = unchecked(pdfium_c.FPDFPage_GetObject)
_get_type = unchecked(pdfium_c.FPDFPageObj_GetType)


def _outermost(page: pypdfium2.PdfPage) -> Iterator[Handle]:
    raw = page.raw
    return (_get_drawn(raw, n) for n in range(pdfium_c.FPDFPage_CountObjects(raw)))


def _within(outermost: Handle) -> Iterator[tuple[Handle, int]]:
    """An object with its type, or all those that a form holds."""
    stack = [outermost]
    while stack:
        kind = _get_type(handle := stack.pop())
        if kind == pdfium_c.FPDF_PAGEOBJ_FORM:
            count = pdfium_c.FPDFFormObj_CountObjects(handle)
            stack += [pdfium_c.FPDFFormObj_GetObject(handle, n) for n in range(count)]
        else:
            yield handle, kind


def is_blank(page: pypdfium2.PdfPage) -> bool:
    return not pdfium_c.FPDFPage_CountObjects(page)


def pictures(page: pypdfium2.PdfPage) -> dict[tuple[int, ...], float]:
    """What could show print, each with its share of the page: wide images, or letters as curves.

    The key is the same wherever the same picture is drawn.
    """
    width, height = page.get_size()
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    found: dict[tuple[int, ...], float] = defaultdict(float)
    outlines = 0
    for outermost in _outermost(page):
        lengths = []
        for handle, kind in _within(outermost):
            if kind == pdfium_c.FPDF_PAGEOBJ_IMAGE:
                lengths.append(pdfium_c.FPDFImageObj_GetImageDataRaw(handle, None, 0))
            elif kind == pdfium_c.FPDF_PAGEOBJ_PATH:
                segments = pdfium_c.FPDFPath_CountSegments(handle)
                outlines += segments if segments > 8 else 0
        # Only an outermost object is measured in the page's units.
        if lengths and pdfium_c.FPDFPageObj_GetBounds(outermost, left, bottom, right, top):
            sides = right.value - left.value, top.value - bottom.value
            if max(sides) > width / 4:
                found[tuple(lengths)] += sides[0] * sides[1] / max(width * height, 1)
    if outlines > _OUTLINES:
        found[(-outlines,)] = 0
    return found


def hide_text(page: pypdfium2.PdfPage) -> None:
    for outermost in _outermost(page):
        for handle, kind in _within(outermost):
            if kind == pdfium_c.FPDF_PAGEOBJ_TEXT:
                pdfium_c.FPDFPageObj_SetIsActive(handle, False)


def turn_upright(page: pypdfium2.PdfPage, quarter_turns: int) -> pypdfium2.PdfMatrix:
    """Turn all that is drawn clockwise, and give the way back."""
    bounds = page.get_bbox()
    turn = pypdfium2.PdfMatrix().rotate(90 * quarter_turns)
    left, bottom, right, top = turn.on_rect(*bounds)
    for handle in _outermost(page):
        pdfium_c.FPDFPageObj_Transform(handle, *turn.translate(-left, -bottom).get())
    page.set_mediabox(0, 0, right - left, top - bottom)
    page.set_cropbox(0, 0, right - left, top - bottom)
    page.set_rotation(0)  # This makes PDFium read the boxes again.
    return pypdfium2.PdfMatrix().translate(left, bottom).rotate(-90 * quarter_turns)


def drop_doubled_text(textpage: pypdfium2.PdfTextPage) -> bool:
    """Hide text that lies on other text, if much does. What is visible, and on top, is kept."""
    pieces = _level_pieces(textpage)
    pieces.reverse()
    pieces.sort(key=lambda piece: _is_invisible(piece[0]))
    taken: dict[int, list[Box]] = defaultdict(list)  # By height, in steps of a point.
    doubles, doubled_width, whole_width = [], 0.0, 0.0
    for handle, box in pieces:
        width, height = box.right - box.left, box.top - box.bottom
        shared = sum(
            max(min(box.right, other.right) - max(box.left, other.left), 0)
            for other in taken[round(box.bottom + height / 2)]
            if other.top - other.bottom < 1.6 * height  # A watermark hides nothing.
        )
        whole_width += width
        if shared > 0.55 * width:
            doubles.append(handle)
            doubled_width += width
        else:
            for y in range(round(box.bottom + height / 6), round(box.top - height / 6) + 1):
                taken[y].append(box)
    if doubled_width < whole_width / 8:
        return False
    for handle in doubles:
        pdfium_c.FPDFPageObj_SetIsActive(handle, False)
    return bool(doubles)


def _is_invisible(handle: Handle) -> bool:
    mode = pdfium_c.FPDFTextObj_GetTextRenderMode(handle)
    return bool(mode == pdfium_c.FPDF_TEXTRENDERMODE_INVISIBLE)


def _level_pieces(textpage: pypdfium2.PdfTextPage) -> list[tuple[Handle, Box]]:
    """Each level text object, with the box around its characters."""
    raw, rect, matrix = textpage.raw, pdfium_c.FS_RECTF(), pdfium_c.FS_MATRIX()
    to_rect, to_matrix = ctypes.byref(rect), ctypes.byref(matrix)
    pieces: dict[bytes, tuple[Handle, list[Box]]] = {}  # By the bytes of the pointer.
    for index in range(textpage.count_chars()):
        handle = _get_object(raw, index)
        get_matrix(raw, index, to_matrix)
        get_box(raw, index, to_rect)
        if handle and abs(matrix.b) < 0.2 * matrix.a and 0 < rect.top - rect.bottom < 100:
            _, boxes = pieces.setdefault(bytes(handle), (handle, []))
            boxes.append(Box(rect.left, rect.bottom, rect.right, rect.top))
    return [(handle, around(boxes)) for handle, boxes in pieces.values()]
