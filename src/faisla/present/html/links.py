"""The links within a judgment's words: from a mark to its footnote, from a case to its entry."""

import zlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from faisla.judgment import Authority, Footnote, Judgment, Mention, Sentence
from faisla.reading.wording import clean_offset


class Link(NamedTuple):
    """A span of a clean reading. A footnote's mark stands between words, so its span is empty."""

    start: int
    end: int
    note: int | None = None
    authority: str | None = None


class Links(NamedTuple):
    """By the index of the sentence or footnote that has them."""

    in_sentences: dict[int, list[Link]]
    in_notes: dict[int, list[Link]]


def anchor(authority: Authority) -> str:
    """Its entry's id, which holds though a correction adds other authorities to the list."""
    return f"a{zlib.crc32(ascii([authority.name, *authority.citations]).encode()):x}"


def find_links(judgment: Judgment, text: str) -> Links:
    """`text` is the judgment's, with its furniture blanked."""
    links, notes = Links(defaultdict(list), defaultdict(list)), judgment.footnotes
    for index, note in enumerate(notes):
        if note.sentence is not None:
            links.in_sentences[note.sentence].append(Link(note.offset, note.offset, note=index))
    starts = [note.start for note in notes]
    for authority in judgment.authorities:
        entry = anchor(authority)
        for mention in authority.mentions:
            at = bisect_right(starts, mention.start) - 1
            if at >= 0 and mention.start < notes[at].end:
                links.in_notes[at].append(_link(judgment.text, notes[at], mention, entry))
            elif (at := mention.sentence) is not None:  # type: ignore[assignment]
                links.in_sentences[at].append(_link(text, judgment.sentences[at], mention, entry))
    return links


def _link(text: str, line: Sentence | Footnote, mention: Mention, authority: str) -> Link:
    whole = Sentence(line.text, line.start, line.end)
    first, last = (clean_offset(text, whole, at) for at in (mention.start + 1, mention.end))
    return Link(max(first - 1, 0), last, authority=authority)


def pieces(words: str, links: list[Link]) -> Iterator[tuple[str, Link | None]]:
    """The words cut at their links. Links do not nest: a mark within a name follows the name."""
    done = 0
    for link in sorted(links, key=lambda link: (link.start, link.end)):
        start, end = max(link.start, done), max(link.end, done)
        yield words[done:start], None
        if start < end or link.note is not None:
            yield words[start:end], link
        done = end
    yield words[done:], None
