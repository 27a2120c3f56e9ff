"""The two places that say which case a judgment is: its caption, and where it is signed."""

import re
from itertools import takewhile

from faisla.citing.prose import Prose
from faisla.patterns import regex
from faisla.reading.outline.caption import find_caption_end

_HEAD, _FOOT, _TAIL = 5000, 2500, 1500
_LONGEST_CAPTION = 200_000
_NOTES_ABOVE = 3  # A publisher may put a sentence or two over the caption.
_PLAIN = (
    dict.fromkeys("\t\xa0", " ")
    | dict.fromkeys("\r\f\v", "\n")
    | dict.fromkeys("−‐‑\xad\ufffe", "-")
)
_WIDE_GAP = regex(r"   +")
# Indian Kanoon's first line, which a PDF wraps anywhere: "Alpha vs Beta on 2 May, 2031".
_TITLE = regex(
    r"(?P<title>[^\n]{2,200}?(?:\n[^\n]{0,200}?){0,2}?)\son\s"
    r"(?P<date>\d\d?\s[A-Z][a-z]+,\s\d{4})\b(?![.,])"
)
# The list that follows it, up to the next of its labels or the court's own first line.
_EQUIVALENTS = regex(r"Equivalent citations?:((?:[^\n]*\n(?=[^\n]{0,25}\d))*[^\n]*)")
# The Supreme Court's archive has such a list too, a citation a line, and then its headnote.
_CITATION = regex(r"(?m)^CITATION:((?:[^\n:]*\n(?!.*:)){0,20}[^\n:]*)")
_TO_HEADNOTE = regex(r"(?s)BENCH:.{0,1500}?(?=\b(?:ACT|HEADNOTE):)")
# The word "Judgment" in a page's header seems to end the caption, which has not yet begun.
_HEADING = regex(r"\s*IN\s+THE\s+HIGH\s+COURT|\s*In\s+The\s+High\s+Court")
# Where a judge signs. A record of proceedings, or a list of exhibits, may follow for pages.
_SIGNING = regex(
    r"J(?:(?<=[.…_,]J)|(?<=[.…_,][ C]J))I?\.?\s{1,200}[(\[]"  # ......J. (A. Zeta)
    r"|JUDGE *\n|Information Commissioner *[(\n]"
)


CLAUSE = regex(r"(?: [a-z]+,?){4} ")
"""Four words in lower case, which running text has and a heading or a signature has not."""


class Ends:
    """Each part has no empty lines, and two spaces for a gap between columns."""

    def __init__(self, prose: Prose) -> None:
        text, blanked = prose.judgment.text, prose.blanked
        end = _caption_end(prose)
        if archived := _TO_HEADNOTE.search(text, 0, _FOOT):
            end = archived.end()
        elif _HEADING.match(text, end, end + 100):
            end = 0
        self.opening = _tidy(text[:1000])
        title = _TITLE.match(self.opening)
        self.title = title if title and (" vs" in title[0] or "\n" not in title[0]) else None
        """A publisher's line with the `title` and the `date`."""
        title_line = self.title[0] if self.title else ""
        self.caption = _tidy(blanked[:end]).removeprefix(title_line)
        """Without that line, and without page furniture."""
        shown = end or _FOOT
        head = text[: min(shown, _HEAD)] + text[max(shown - _FOOT, _HEAD) : shown]
        self.head = _tidy(head).removeprefix(title_line)
        """The caption as printed, stamps and all; of a long one, the first and the last page.

        Where none was found, it is the first page.
        """
        self.byline = _tidy(blanked[end : end + 300])
        """The first lines after the caption."""
        self.tails = [_tidy(blanked[max(stop - _TAIL, end) : stop]) for stop in _stops(prose)]
        """The last lines of each opinion."""
        kanoon, archive = _EQUIVALENTS.search(self.head), _CITATION.search(self.head)
        self.equivalents = " ".join(kanoon[1].split()) if kanoon else ""
        self.equivalents += re.sub(r"\n|  ", "; ", archive[1]) if archive else ""
        """A publisher's list of the places where the judgment is reported."""


def _caption_end(prose: Prose) -> int:
    sentences = prose.judgment.sentences
    for at, sentence in enumerate(sentences[:_NOTES_ABOVE]):
        if sentence.caption:
            return max(each.end for each in takewhile(lambda s: s.caption, sentences[at:]))
    # Sentences that came already split, or from an older saved file, are not marked.
    lines = prose.blanked[:_LONGEST_CAPTION].replace("\r", " ")
    starts = [0, *(sentence.start for sentence in sentences[1:2])]
    return next((end for start in starts if (end := find_caption_end(lines, start)) > start), 0)


def _stops(prose: Prose) -> list[int]:
    """Where each opinion ends, and the last signature if much follows that."""
    stops = {sentence.opinion: sentence.end for sentence in prose.judgment.sentences}
    last = max(stops.values(), default=0)
    signed = [line.end() for line in _SIGNING.finditer(prose.blanked, max(last - 10 * _TAIL, 0))]
    early = [at + 200 for at in signed[-1:] if at < last - _TAIL // 2]
    return sorted({*stops.values(), *early})


def _tidy(text: str) -> str:
    for odd, plain in _PLAIN.items():  # `translate` is slow on a text that is not all ASCII.
        text = text.replace(odd, plain)
    lines = map(str.strip, text.split("\n"))
    return _WIDE_GAP.sub("  ", "\n".join(filter(None, lines)))
