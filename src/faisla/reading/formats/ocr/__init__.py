"""Reading a picture of print, whichever way up it lies."""

import io
from collections.abc import Callable
from itertools import chain
from math import cos, radians, sin
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image, ImageSequence

from faisla.errors import InputError
from faisla.judgment import ReadingWarning
from faisla.reading.draft import Extracted
from faisla.reading.formats.ocr.picture import evened, ink_of, likely_turns, shows_print
from faisla.reading.formats.ocr.tesseract import Seen, read_lines
from faisla.reading.formats.printed.columns import (
    by_column,
    find_gutter,
    is_from_a_report,
    mark_side_notes,
)
from faisla.reading.formats.printed.layout import lay_out
from faisla.reading.formats.printed.page import Box, Line, Page, Word, around

PIXELS = 3000  # Along the longer side: about 250 dpi for A4.
_SURE = 75  # Tesseract's confidence is about 95 in clean print, and 40 in print upside down.
_GUESSED = 50
_FEW_WORDS = 6  # What OCR makes of a signature or a seal.
_SMALLEST = 400  # Pixels along the longer side of a pasted picture that may hold a line of print.

Locate = Callable[[float, float], tuple[float, float]]
"""From a picture's pixel to its place on the PDF's page."""


class Reading(NamedTuple):
    page: Page
    fault: str | None
    """What could not be read, to follow "page 3 has"."""
    words_seen: int = 0
    """Those that could not be read included."""


def read_picture(picture: Image.Image, points: float, locate: Locate, source: str) -> Reading:
    """Read an evened picture, each of whose pixels measures `points`."""
    tries = []
    for turn in likely_turns(picture):
        turned = picture.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
        lines = read_lines(turned, source)
        tries.append((_sure_letters(lines), turn, turned, lines))
        if lines and _confidence(lines) > _SURE:
            break
    _, turn, turned, lines = max(tries, key=lambda each: each[0])

    def place(x: float, y: float) -> tuple[float, float]:
        x, y, angle = x - turned.width / 2, y - turned.height / 2, radians(turn)
        x, y = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
        return locate(x + picture.width / 2, y + picture.height / 2)

    if gutter := find_gutter(_page(lines, turned, points, place)):
        lines = read_lines(turned, source, in_columns=True)
    kept = [words for line in lines if (words := _legible(line))]
    page = _page(kept, turned, points, place)
    if gutter:
        page = by_column(page, gutter)
    elif is_from_a_report(page):
        mark_side_notes(page)
    return Reading(page, _fault(lines, kept), sum(map(len, lines)))


def read_pasted(data: bytes, source: str) -> Extracted:
    """The print in a picture that was pasted into a document."""
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "TIFF", "BMP", "GIF"]) as file:
            frames = ImageSequence.Iterator(file) if file.format == "TIFF" else [file]
            pictures = [_on_paper(frame) for frame in frames if max(frame.size) >= _SMALLEST]
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(source, "it is damaged, or is no PNG, JPEG, TIFF, BMP or GIF") from error
    readings = [
        read_picture(picture, 72 / 250, lambda x, y: (x, y), source)
        for picture in map(evened, pictures)
        if shows_print(ink_of(picture))
    ]
    extracted = lay_out([reading.page for reading in readings] or [Page("", [], 0, 0)])
    faults = [ReadingWarning(None, f"a picture has {r.fault}") for r in readings if r.fault]
    text = (extracted.layout or "").replace("\f", "\n")
    return Extracted(text, None, extracted.furniture, warnings=faults)


def _on_paper(frame: Image.Image) -> Image.Image:
    """In grey, on white where it is transparent, and in a size that Tesseract reads well."""
    paper = Image.new("RGBA", frame.size, "white")
    grey = Image.alpha_composite(paper, frame.convert("RGBA")).convert("L")
    scale = min(PIXELS / max(grey.size), 2.5)
    return grey.resize([max(round(side * scale), 1) for side in grey.size])


def _confidence(lines: list[list[Seen]]) -> float:
    words = list(chain.from_iterable(lines))
    return fmean([word.confidence for word in words], [len(word.text) for word in words])


def _sure_letters(lines: list[list[Seen]]) -> int:
    return sum(len(word.text) for line in lines for word in line if word.confidence > _SURE)


def _legible(line: list[Seen]) -> list[Seen]:
    """A line without the guesses that OCR makes of a seal, handwriting or another script."""
    if _confidence([line]) > _GUESSED:
        return line
    sure = [word for word in line if word.confidence > _SURE]
    return sure if sum(len(word.text) > 2 for word in sure) > 1 + len(line) / 5 else []


def _fault(lines: list[list[Seen]], kept: list[list[Seen]]) -> str | None:
    if not kept:
        return "no text that OCR can read"
    # The dots on which a judge signs are flat, and no loss.
    flat = median(word.bottom - word.top for line in kept for word in line) / 2
    found, read = (
        sum(word.bottom - word.top > flat for line in each for word in line)
        for each in (lines, kept)
    )
    if found - read >= _FEW_WORDS:
        return "words that OCR cannot read, which are left out"
    return "print that OCR reads poorly" if _confidence(kept) < _SURE + 5 else None


def _page(lines: list[list[Seen]], picture: Image.Image, points: float, place: Locate) -> Page:
    """All lines get one size, since OCR's measure of each is too rough to tell a watermark by."""
    height = picture.height * points
    tallest = [max(word.bottom - word.top for word in line) for line in lines]
    size = 1.1 * median(tallest or [0]) * points
    page = Page("", [], picture.width * points, height, scanned=True)
    for line in lines:
        start = position = len(page.text)
        for text, left, top, right, bottom, _ in line:
            edges = left, picture.height - bottom, right, picture.height - top
            box = Box(*(edge * points for edge in edges))
            corners = [place(x, y) for x in (left, right) for y in (top, bottom)]
            there = around(Box(x - 1, y - 1, x + 1, y + 1) for x, y in corners)
            page.words.append(Word(position, position + len(text), box, there))
            position += len(text) + 1
        baseline = height - median(word.bottom for word in line) * points
        page.lines.append(Line(start, position - 1, line[0].left * points, baseline, size))
        page.text += " ".join(word.text for word in line) + "\r\n"
    return page
