"""From a file to clean sentences: extract the text, cut its furniture, find its outline."""

import re
import sys
from bisect import bisect_left, bisect_right
from contextlib import nullcontext
from pathlib import Path

from faisla.errors import InputError, naming
from faisla.files import StrPath
from faisla.judgment import Judgment, Opinion, Sentence
from faisla.reading.draft import Draft, Extracted
from faisla.reading.formats import SUFFIXES, extract
from faisla.reading.furniture import without_furniture
from faisla.reading.language import is_english, is_soup
from faisla.reading.limits import MAX_BYTES, MAX_CHARACTERS
from faisla.reading.outline import Outline, outline
from faisla.reading.outline.paragraphs import number_paragraphs
from faisla.reading.outline.title import find_title
from faisla.reading.wording import Wording

__all__ = ["MAX_BYTES", "SUFFIXES", "read_bytes", "read_document", "read_text"]

_TOO_LARGE = f"it is larger than the limit of {MAX_BYTES >> 20} MB"


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes, or standard input's for "-"."""
    with naming(path):
        if path != "-" and Path(path).stat().st_size > MAX_BYTES:
            raise InputError(path, _TOO_LARGE)
        data = bytearray()
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            while chunk := file.read(2**20):  # A pipe has no size to check beforehand.
                data += chunk
                if len(data) > MAX_BYTES:
                    raise InputError(path, _TOO_LARGE)
    return bytes(data)


def read_document(data: bytes, source: str, presplit: bool = False) -> Judgment:
    """Read the bytes of a file in any format we know. `presplit` takes each line for a sentence."""
    if len(data) > MAX_BYTES:
        raise InputError(source, _TOO_LARGE)
    extracted = extract(data, source)
    _check(extracted.text, source)
    judgment = _by_lines(extracted.text, source) if presplit else _read(extracted, source)
    if not judgment.sentences:
        cause = "it holds only page furniture" if extracted.text.strip() else "it is empty"
        raise InputError(source, cause)
    return judgment


def read_text(text: str, source: str | None = None) -> Judgment:
    """Clean running text and split it into sentences."""
    _check(text, source or "text")
    return _read(Extracted(text), source)


def _check(text: str, source: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(source, f"its text is over {MAX_CHARACTERS:,} characters long")
    if is_soup(text):
        raise InputError(source, "its text is symbol soup, not words")
    if not is_english(text):
        raise InputError(source, "it is mostly not in English")


def _by_lines(text: str, source: str) -> Judgment:
    lines = enumerate(re.finditer(r"\S(?:[^\r\n]*\S)?", text))
    sentences = [Sentence(" ".join(line[0].split()), *line.span(), block=n) for n, line in lines]
    return Judgment(text, sentences, source)


def _read(extracted: Extracted, source: str | None) -> Judgment:
    draft = without_furniture(extracted)
    found = outline(draft.text)
    sentences = _sentences(extracted, draft, found)
    starts = [start for block in found.blocks for start, _ in block]

    def between(start: int, end: int) -> list[Sentence]:
        return sentences[bisect_left(starts, start) : bisect_left(starts, end)]

    def is_set_in(offset: int) -> bool:
        index = bisect_left(extracted.quotations, (offset + 1, 0)) - 1
        return index >= 0 and offset < extracted.quotations[index][1]

    for sentence in between(*found.headnote):
        sentence.headnote = True
    ends = [part.start for part in found.parts[1:]] + [len(draft.text)]
    for number, (part, end) in enumerate(zip(found.parts, ends, strict=True), 1):
        for sentence in between(part.start, end):
            sentence.opinion = number
        number_paragraphs(between(part.body, end), is_set_in)
    return Judgment(
        extracted.text,
        sentences,
        source,
        title=find_title(found.lines[: max(found.parts[0].body, 400)]),
        opinions=[Opinion(part.author) for part in found.parts],
        removed=draft.removed(extracted.text),
    )


def _sentences(extracted: Extracted, draft: Draft, found: Outline) -> list[Sentence]:
    feeds = [feed.start() for feed in re.finditer("\f", extracted.text)]
    has_pages = extracted.paged or bool(feeds)
    clean, origin = Wording(draft.text).clean, draft.origin
    sentences = []
    for number, block in enumerate(found.blocks):
        for start, end in block:
            sentence = Sentence(clean(start, end), origin(start), origin(end - 1) + 1, block=number)
            if has_pages:
                sentence.page = bisect_right(feeds, sentence.start) + 1
            sentences.append(sentence)
    return sentences
