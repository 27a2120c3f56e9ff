"""Where each opinion begins: at a byline, a repeated caption, or the court's joint order."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from faisla.reading.draft import Span
from faisla.reading.outline.caption import has_prose
from faisla.reading.outline.opinions.bylines import find_bylines
from faisla.reading.outline.opinions.captions import repeated_captions
from faisla.reading.outline.opinions.endings import has_ended
from faisla.reading.outline.opinions.joint import (
    JOINTLY,
    LONGEST_BARE_ORDER,
    LONGEST_ORDER,
    find_joint_order,
)
from faisla.reading.outline.opinions.judges import find_signers, surname
from faisla.reading.outline.opinions.signs import ANSWERS
from faisla.reading.outline.opinions.unnamed import find_unnamed

_CONTENTS = 20_000  # So many characters may stand between a caption and its byline.
_SIGNATURES = 3000  # And so many below the first signature, footnotes and all.


@dataclass(slots=True)
class Part:
    """One opinion, from its caption or its byline on."""

    start: int
    byline_end: int
    author: str | None = None
    byline: str = ""
    is_joint: bool = False
    """It is the court's order after the opinions."""

    @property
    def body(self) -> int:
        """Where its own words begin. "27. ZETA, J.-" is part of paragraph 27."""
        return self.byline_end - len(self.byline) * self.byline.lstrip()[:1].isdigit()


class Opening(NamedTuple):
    """What stands above an opinion's first word."""

    start: int
    end: int
    author: str | None = None
    caption: int | None = None
    """Where a caption is repeated above it."""
    is_joint: bool = False

    @property
    def top(self) -> int:
        return self.caption or self.start


def find_openings(lines: str, caption_end: int) -> list[Opening]:
    """In order. The first opinion may have none."""
    captions = repeated_captions(lines, caption_end)
    openings = _at_bylines(lines, caption_end, captions)
    first = openings[:1] if openings and is_first(lines, caption_end, openings[0]) else []
    later, start = openings[len(first) :], first[0].end if first else caption_end
    later = sorted([*later, *_at_captions(lines, start, later, captions)], key=lambda it: it.start)
    later = _with_joint_order(lines, start, later, captions)
    end = later[0].top if later else len(lines)
    if at := find_unnamed(lines, start, end, is_outvoted=bool(later) and later[0].is_joint):
        rest = [Opening(at, at), *later]
        later = rest if later else _with_joint_order(lines, start, rest, captions)
    return first + later


def is_first(lines: str, caption_end: int, opening: Opening) -> bool:
    """Counsel's names or a table of contents may stand between the caption and the byline."""
    if opening.author is None:
        return False
    if not has_prose(lines, caption_end, opening.start):
        return True
    follows_one = ANSWERS.match(lines, opening.end) or has_ended(lines, opening.top)
    return opening.top - caption_end < 4000 and not follows_one


def _at_bylines(lines: str, position: int, captions: list[Span]) -> list[Opening]:
    openings = []
    for start, end, author in find_bylines(lines, position):
        floor = max(position, start - _CONTENTS)
        above = (top for top, heading_end in captions if floor <= top and heading_end <= start)
        openings.append(Opening(start, end, author, next(above, None)))
        position = end
    return openings


def _at_captions(
    lines: str, start: int, known: list[Opening], captions: list[Span]
) -> Iterator[Opening]:
    """Under a caption and no byline, an opinion answers a colleague or has other signatures."""
    tops = sorted([*(top for top, _ in captions), *(opening.top for opening in known), len(lines)])
    for top, end in captions:
        if top < start or any(opening.top <= top < opening.end for opening in known):
            continue
        above = _signers(lines, start, top)
        below = _signers(lines, end, tops[bisect_right(tops, top)])
        # A judge who concurs may sign the leading opinion too.
        is_another = above and below and (above.isdisjoint(below) or len(below) == 1 < len(above))
        if is_another or ANSWERS.match(lines, end):
            yield Opening(end, end, None, top)


def _signers(lines: str, start: int, end: int) -> set[str]:
    closing = " ".join(lines[max(start, end - _SIGNATURES) : end].split())
    return set(map(surname, find_signers(closing)))


def _with_joint_order(
    lines: str, start: int, later: list[Opening], captions: list[Span]
) -> list[Opening]:
    """The `later` opinions and any order below them. The first opinion begins at `start`."""
    last = later[-1].end if later else start
    if len(later) > 1 and JOINTLY.match(lines, last) and len(lines) - last < LONGEST_BARE_ORDER:
        return [*later[:-1], later[-1]._replace(author=None, is_joint=True)]  # One writes for all.
    for top, end in captions if later else []:
        if top >= last and len(lines) - end < 2 * LONGEST_ORDER:
            return [*later, Opening(end, end, None, top, is_joint=True)]
    heading = find_joint_order(lines, last, 1 + len(later))
    return [*later, Opening(*heading, is_joint=True)] if heading else later
