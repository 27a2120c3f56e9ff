"""From extracted text to sentences, each with its page, paragraph and opinion."""

import re
from bisect import bisect_left, bisect_right

from faisla.judgment import Judgment, Sentence
from faisla.reading.draft import Draft, Extracted, Span
from faisla.reading.footnotes import list_footnotes
from faisla.reading.furniture import without_furniture
from faisla.reading.layout import add_layout
from faisla.reading.outline import Outline, outline
from faisla.reading.outline.opinions.credits import credit
from faisla.reading.outline.paragraphs import number_paragraphs
from faisla.reading.outline.quotations import mark_quotations
from faisla.reading.wording import Wording


def split(text: str) -> list[Span]:
    """The spans of a text's sentences, in order. Only white space lies outside them."""
    return [span for block in outline(Draft(text).text).blocks for span in block]


def read_sentences(texts: list[str], source: str | None = None) -> Judgment:
    """Take sentences as they are already split."""
    judgment = one_a_line(texts, source)
    mark_quotations(judgment.sentences)
    return judgment


def one_a_line(texts: list[str], source: str | None = None) -> Judgment:
    """The sentences as a text with a line for each, and their places in it."""
    sentences, start = [], 0
    for block, text in enumerate(texts):
        sentences.append(Sentence(" ".join(text.split()), start, start + len(text), block=block))
        start += len(text) + 1
    return Judgment("\n".join(texts), sentences, source)


def by_lines(text: str, source: str) -> Judgment:
    """Take each line for a sentence, and clean nothing."""
    lines = enumerate(re.finditer(r"\S(?:[^\r\n]*\S)?", text))
    sentences = [Sentence(" ".join(line[0].split()), *line.span(), block=n) for n, line in lines]
    mark_quotations(sentences)
    return Judgment(text, sentences, source)


def clean_and_split(extracted: Extracted, source: str | None) -> Judgment:
    draft = without_furniture(extracted)
    found = outline(draft.text)
    sentences = _sentences(extracted, draft, found)
    starts = [start for block in found.blocks for start, _ in block]

    def between(start: int, end: int) -> list[Sentence]:
        return sentences[bisect_left(starts, start) : bisect_left(starts, end)]

    add_layout(sentences, extracted.settings)
    for caption in found.captions:
        for sentence in between(*caption):
            sentence.caption = True
    for sentence in between(*found.headnote):
        sentence.headnote = True
    bodies = []
    ends = [part.start for part in found.parts[1:]] + [len(draft.text)]
    for number, (part, end) in enumerate(zip(found.parts, ends, strict=True), 1):
        for sentence in between(part.start, end):
            sentence.opinion = number
        bodies.append(body := between(part.body, end))
        number_paragraphs(body, mark_quotations(body))
    judgment = Judgment(
        extracted.text,
        sentences,
        source,
        opinions=credit(found.parts, bodies, found.lines[: found.parts[0].body]),
        removed=draft.removed(extracted.text),
    )
    judgment.footnotes = list_footnotes(judgment)
    return judgment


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
