"""How each sentence stands on the page, from how its lines or its block are set."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from faisla.judgment import Sentence
from faisla.reading.draft import Setting


def add_layout(sentences: Sequence[Sentence], settings: Sequence[Setting]) -> None:
    if not settings:
        return
    starts, ends = [each.start for each in settings], [each.end for each in settings]
    for sentence in sentences:
        lines = settings[bisect_right(ends, sentence.start) : bisect_left(starts, sentence.end)]
        if not lines:
            continue
        # A paragraph's first line may be indented or hang, so the second speaks for the rest.
        usual = lines[len(lines) > 1]
        sentence.indent, sentence.size, sentence.spacing = usual.indent, usual.size, usual.spacing
        italic = quoted = 0
        for line in lines:
            if line.italic or line.blockquote:
                shared = min(line.end, sentence.end) - max(line.start, sentence.start)
                italic += shared * line.italic
                quoted += shared * line.blockquote
        half = (sentence.end - sentence.start) / 2
        sentence.italic, sentence.blockquote = italic > half, quoted > half
