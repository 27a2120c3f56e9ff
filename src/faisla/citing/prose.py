"""A judgment's clean words as one string to search, with the way back to its text as extracted."""

from bisect import bisect_right
from itertools import accumulate

from faisla.judgment import Footnote, Judgment, Mention, Sentence
from faisla.judgment.omissions import blank_furniture
from faisla.reading.wording import printed_span


class Prose:
    """`text` has a line for each sentence, and after those a line for each footnote."""

    def __init__(self, judgment: Judgment) -> None:
        self.judgment = judgment
        self.lines: list[Sentence | Footnote] = [*judgment.sentences, *judgment.footnotes]
        self.text = "\n".join([line.text for line in self.lines])
        self.starts = list(accumulate([len(line.text) + 1 for line in self.lines], initial=0))
        self.blanked = blank_furniture(judgment)
        """The text as extracted, with line breaks in place of its furniture."""

    def line_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def mention(self, start: int, end: int) -> Mention:
        """A span of `text`, within one line, as the record keeps it."""
        at = self.line_at(start)
        line, start, end = self.lines[at], start - self.starts[at], end - self.starts[at]
        if isinstance(line, Sentence):
            return Mention(*printed_span(self.blanked, line, start, end), at)
        return Mention(*printed_span(self.judgment.text, line, start, end), line.sentence)
