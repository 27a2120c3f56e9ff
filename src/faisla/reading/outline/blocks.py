"""Which line ends close a paragraph, a heading or an item, and which merely wrap."""

from collections.abc import Iterator

from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.lexicon import FUNCTION_WORDS, NUMBERED_THINGS, STARTERS
from faisla.reading.outline.stops import CLOSERS, LABEL, ONLY_LABELS, ends_sentence

_ITEM = regex(rf"[\"'“‘„]?{LABEL}")
_YEAR = regex(r"(?:19|20)\d\d\b")
_BARE_NUMBER = regex(r"\d{1,3} +([A-Z][a-z]*)")
_OPENS_CITATION = regex(r"[\d.) ]*(?:In|See|Mrs?\.|Ms\.|Shri|Sri|Smt\.) ")
_INITIAL = regex(r"[A-Z]\. ?[A-Z]|v\.")
_LEADS_ON = regex(r"(?:[:;] ?[-–—]*|[a-z,.] ?[–—]|--|, ?-|[;,] +(?:and|or|but),?| of-)$")
_ASIDE = regex(r"[(\[][^()\[\]]{3,60}[)\]]\.?")
_LOWER_WORDS = regex(r" [a-z]{2,},? [a-z]")

_OPENS_PROSE = regex(r"(?:\d{1,3} +)?[\"'“‘„]?[A-Z].{0,150}? [a-z]{2,},? [a-z]|\d{1,3}$")
_WANTS_A_NUMBER = FUNCTION_WORDS | NUMBERED_THINGS

_UNWRAPPED = 160  # No page is wider, so a longer line is a whole paragraph.
_HEADING = 130


def split_blocks(lines: str, flat: str, start: int, end: int) -> Iterator[Span]:
    """The blocks in a stretch of text. `flat` is `lines` with spaces for line ends."""
    last, last_end, width, gap = "", start, 0, False
    fresh = position = start  # `fresh` is where the last line that begins a sentence begins.
    for raw in lines[start:end].split("\n"):
        line_start = position
        position += len(raw) + 1
        line = raw.strip()
        if not line:
            gap = True
            continue
        if not last:
            start = fresh = line_start + raw.index(line[0])
        elif not (line[0].islower() and line[:2].isalpha()) or (
            line[0] in "ivxl" and _ITEM.match(line)
        ):
            line_start += raw.index(line[0])
            opening = flat[fresh:last_end] if last_end - fresh < 2 * _HEADING else ""
            if not ONLY_LABELS.fullmatch(opening):
                closed = _is_closed(flat, last, last_end)
                short = len(last) < 0.8 * max(width, len(line))
                apart = gap or short or len(last) > _UNWRAPPED
                # An "and" between two items may stand on a line of its own.
                above = flat[max(last_end - 12, 0) : last_end] if last in ("and", "or") else last
                if _breaks(above, line, closed, apart):
                    yield start, last_end
                    start = fresh = line_start
                elif opening and _is_heading(opening, line, gap, apart):
                    if start < fresh:
                        yield start, fresh
                    yield fresh, last_end
                    start = fresh = line_start
                elif closed:
                    fresh = line_start
        width, last, gap = len(last), line, False
        last_end = position - 1 - len(raw) + len(raw.rstrip())
    if last:
        yield start, last_end


def _is_closed(flat: str, line: str, end: int) -> bool:
    bare = line.rstrip(CLOSERS)
    if not bare or bare[-1] not in ".?!।":
        return False
    return ends_sentence(flat, end - len(line) + len(bare) - 1, end)


def _breaks(last: str, line: str, closed: bool, apart: bool) -> bool:
    item = _ITEM.match(line)
    if closed:
        return apart or (item is not None and not _INITIAL.match(line))
    if _LEADS_ON.search(last[-12:]):
        if item:
            return apart or not _INITIAL.match(line)
        introduces = last.rstrip("-–— ")[-1:] != ";" and not last[-1].isalpha()
        return introduces and (
            line[0] in '"“‘„' or (apart and ":" in last[-4:] and bool(_LOWER_WORDS.search(line)))
        )
    if apart and last[-1] in '"”’…' and last.rstrip(CLOSERS)[-1:] in (".", "…"):
        return True
    if apart and (bare := _BARE_NUMBER.match(line)) and bare[1] in STARTERS:
        return last[-1] in '"”’'
    if apart and _ASIDE.fullmatch(last) and _LOWER_WORDS.search(line):
        return line[0].isupper() or item is not None
    # A number after an unfinished line is most often a wrapped "Section\n302. The ...".
    return (
        item is not None
        and apart
        and not (_INITIAL.match(line) or _YEAR.match(line))
        and last.rpartition(" ")[2].lower() not in _WANTS_A_NUMBER
        and not line[item.end() :].lstrip()[:1].islower()
        and (last[-1] not in ".-" or last.endswith("/-"))
    )


def _is_heading(opening: str, line: str, gap: bool, apart: bool) -> bool:
    """Whether the words since the last sentence's end are a heading over `line`."""
    item = _ITEM.match(line)
    if not (apart or item) or (item and _INITIAL.match(line)):
        return False
    heading = opening.split()
    if len(" ".join(heading)) > _HEADING or heading[-1].lower() in _WANTS_A_NUMBER:
        return False
    if heading[-1][-1] in ",-&/." or _OPENS_CITATION.match(opening):
        return False
    if item:
        return (
            line[0].isdigit()
            and not _YEAR.match(line)
            and not line[item.end() :].lstrip()[:1].islower()
        )
    if not _OPENS_PROSE.match(line):
        return False
    long_words = [word for word in heading if len(word) > 3]
    titled = bool(long_words) and not any(word.islower() for word in long_words)
    return titled or (len(opening) < 0.6 * len(line) and (gap or len(heading) < 7))
