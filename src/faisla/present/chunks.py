"""Chunks for a retrieval system: passages in one voice, each with what is needed to cite it."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, BinaryIO

from faisla.judgment import Judgment, Sentence
from faisla.judgment.omissions import blank_furniture, omissions
from faisla.present.records import to_json
from faisla.reading.wording import printed_span

LIMIT = 1500
"""Characters: about 350 tokens, which leaves room for the case's line in a window of 512."""


def write_chunks(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    for judgment in judgments:
        out.writelines(to_json(chunk) + b"\n" for chunk in chunks(judgment))


def chunks(judgment: Judgment, limit: int = LIMIT) -> Iterator[dict[str, Any]]:
    """The whole judgment in order, in passages of at most `limit` characters."""
    if limit < 1:
        raise ValueError(f"a chunk's limit must be at least 1, not {limit}")
    key, case = judgment.key, judgment.case
    about = {"source": judgment.source, "key": key, "title": judgment.title, "case": case.line}
    about |= {"court": case.court, "date": case.date}
    seen: Counter[str] = Counter()
    for passage in _passages(judgment, limit):
        first, text = passage[0], " ".join(sentence.text for sentence in passage)
        opinion = judgment.opinion_of(first)
        # The id follows the words, so that one id never stands for two texts.
        name = f"{key}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:12]}"
        seen[name] += 1
        yield {
            "id": name if seen[name] == 1 else f"{name}-{seen[name]}",
            "text": text,
            "role": first.role,
            "quoted": first.quoted,
            "headnote": first.headnote,
            "opinion": first.opinion,
            "author": opinion.author,
            "stance": opinion.stance,
            "holding": max((s.holding for s in passage if s.holding is not None), default=None),
            "paragraph": first.paragraph,
            "page": first.page,
            "start": first.start,
            "end": passage[-1].end,
            **about,
        }


def _passages(judgment: Judgment, limit: int) -> Iterator[list[Sentence]]:
    text = blank_furniture(judgment)
    for run in _runs(judgment):
        passage: list[Sentence] = []
        length = -1
        for piece in (piece for sentence in run for piece in _pieces(sentence, text, limit)):
            if passage and length + 1 + len(piece.text) > limit:
                yield passage
                passage, length = [], -1
            passage.append(piece)
            length += 1 + len(piece.text)
        if passage:
            yield passage


def _runs(judgment: Judgment) -> Iterator[list[Sentence]]:
    """Neighbours in one paragraph with one voice. What `--role` left out parts them too."""
    gaps, stretch, voices = omissions(judgment), 0, []
    for at, s in enumerate(judgment.sentences):
        stretch += at in gaps
        voices.append((stretch, s.role, s.quoted, s.headnote, s.opinion, s.paragraph))
    for _, run in groupby(zip(voices, judgment.sentences, strict=True), lambda pair: pair[0]):
        yield [sentence for _, sentence in run]


def _pieces(sentence: Sentence, text: str, limit: int) -> Iterator[Sentence]:
    """A sentence, cut between words if it is over the limit."""
    if len(sentence.text) <= limit:
        yield sentence
        return
    start = sentence.start
    for words in re.finditer(rf"\S.{{0,{limit - 1}}}(?<! )(?= |$)|\S{{{limit}}}", sentence.text):
        piece = replace(sentence, text=words[0], start=start)
        piece.start, piece.end = printed_span(text, piece, 0, len(piece.text))
        start = piece.end
        yield piece
