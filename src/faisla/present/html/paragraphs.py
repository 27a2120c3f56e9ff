"""Sentences arranged as the page shows them: in opinions, paragraphs and quotations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from faisla.judgment import Judgment, Sentence
from faisla.patterns import regex

_SHORT_LINE = 50
# The dots that lead to a page's number in a table of contents: "A. Facts ........ 4".
_LEADER = regex(r"\.{5,}")


class Paragraph(NamedTuple):
    first: int
    """The index of its first sentence in the judgment."""
    sentences: list[Sentence]
    opens: bool
    """A numbered paragraph, an opinion or the headnote begins or ends here."""
    turns_page: bool
    runs_on: bool
    """The court made no break before it: the page does, where a quotation begins or ends."""
    follows: str | None
    """The role of the sentence before it. A role is named where it changes."""


class Part(NamedTuple):
    """An opinion, a reporter's headnote, or the cause title above several opinions."""

    heading: str | None
    byline: str | None
    """Whose words they are, where the judgment has more than one voice."""
    is_headnote: bool
    paragraphs: list[Paragraph]


def parts_of(judgment: Judgment, text: str) -> Iterator[Part]:
    """`text` is the judgment's, with its furniture blanked."""
    shown = (
        _with_its_lines(s, text) if s.role in ("PREAMBLE", "NONE") and not s.headnote else s
        for s in judgment.sentences
    )
    are_several = len(judgment.opinions) > 1

    def voice(sentence: Sentence) -> tuple[int, bool, bool]:
        is_title = are_several and sentence.caption and sentence.opinion == 1
        return sentence.opinion, sentence.headnote, is_title and not sentence.headnote

    first, has_headnote = 0, False
    for (number, is_headnote, is_title), group in groupby(shown, voice):
        sentences, opinion = list(group), judgment.opinions[number - 1]
        heading = byline = None
        if is_headnote:
            heading = "Headnote: the reporter’s words, not the court’s"
        elif not is_title and (are_several or not opinion.may_bind):
            byline = opinion.byline or f"Opinion {number}"
            kind = "Order" if opinion.stance == "court" else "Opinion"
            heading = f"{kind} of {byline}" if opinion.byline else byline
        elif not is_title and has_headnote:
            heading = "The court’s words"
        yield Part(heading, byline, is_headnote, list(_paragraphs(sentences, first)))
        first, has_headnote = first + len(sentences), has_headnote or is_headnote


def _paragraphs(sentences: Iterable[Sentence], first: int) -> Iterator[Paragraph]:
    before = None
    for (block, number, _), group in groupby(sentences, lambda s: (s.block, s.paragraph, s.quoted)):
        own = list(group)
        opens = before is None or before[-1].paragraph != number
        turns_page = before is None or before[0].page != own[0].page
        last = before[-1] if before and not opens else None
        runs_on = last is not None and last.block == block
        yield Paragraph(first, own, opens, turns_page, runs_on, last.role if last else None)
        first, before = first + len(own), own


def _with_its_lines(sentence: Sentence, text: str) -> Sentence:
    """A cause title or a table of contents is one "sentence", but reads only in its lines."""
    lines = [" ".join(line.split()) for line in text[sentence.start : sentence.end].splitlines()]
    lines = list(filter(None, lines))
    is_list = len(_LEADER.sub("", sentence.text)) < _SHORT_LINE * len(lines)
    is_same = " ".join(lines) == sentence.text
    return replace(sentence, text="\n".join(lines)) if is_list and is_same else sentence
