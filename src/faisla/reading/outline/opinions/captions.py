"""The captions that a court repeats above each opinion, and above its joint order."""

from faisla.patterns import regex
from faisla.reading.draft import Span
from faisla.reading.outline.caption import HEADING, PROSE

_NEW_CAPTION = regex(r"IN\s+THE\s+(?:SUPREME|HIGH)\s+COURT")
_REPORTABLE = regex(r"(?i:(?:non.?)?reportable\s+)?\Z")  # It stands above the court's name.


def repeated_captions(lines: str, start: int) -> list[Span]:
    """Each runs to the end of its heading."""
    found, passed = [], start
    for court in _NEW_CAPTION.finditer(lines, start):
        if court.start() < passed:
            continue
        prose = PROSE.search(lines, court.end())
        passed = prose.start() if prose else len(lines)
        if heading := HEADING.search(lines, court.end(), passed):
            above = _REPORTABLE.search(lines, max(start, court.start() - 60), court.start())
            found.append(((above or court).start(), heading.end()))
    return found
